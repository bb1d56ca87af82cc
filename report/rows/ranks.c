/* The figure by which the rows of a listing are sorted, cut and drawn.  */

#include "report/rows/ranks.h"

enum figure
ranking_figure (const struct report_view *view, enum group group)
{
  if (view->field)
    return figure_named (group, view->field);
  if (group_table[group].rank)
    return group_table[group].rank;
  /* Programs rely on the order of loops by their visits.  */
  return group_has_cost (group)
                 || (group == GROUP_LOOPS && view->format == FORMAT_TEXT)
             ? group_table[group].sum
             : FIGURE_COUNT;
}

static struct wide
value_of (const struct row *row, enum figure figure)
{
  struct wide value = { 0 };

  row_figure (row, figure, &value);
  return value;
}

static uint64_t
clamp (struct wide value)
{
  return wide_is_negative (value) ? 0 : value.high ? UINT64_MAX : value.low;
}

struct wide
row_rank (const struct row *row)
{
  return row->ranked_by ? value_of (row, row->ranked_by)
                        : wide_unsigned (row_cost (row));
}

uint64_t
row_weight (const struct row *row)
{
  return clamp (row_rank (row));
}

uint64_t
row_own_weight (const struct row *row)
{
  enum figure own = figure_own_part (row->ranked_by);

  if (!own)
    own = group_table[row->key.group].self;
  return clamp (value_of (row, own ? own : FIGURE_COUNT));
}
