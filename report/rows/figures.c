/* The figures of a row.  */

#include "report/rows/figures.h"

#include <string.h>

const struct figure_info figure_table[FIGURE_LIMIT] = {
#define DEF_FIGURE(ID, ...) [FIGURE_##ID] = { __VA_ARGS__ },
#define DEF_DERIVED_FIGURE(ID, FUNCTION, ...)                                 \
  DEF_FIGURE (ID, .derive = (FUNCTION), __VA_ARGS__)
#include "abi/figures.def"
};

struct figure_list
figures_in (enum group group, enum figure_format format)
{
  const enum figure first
      = format & (IN_TEXT | IN_HTML) ? FIGURE_NONE : group_table[group].sum;
  struct figure_list list = { { FIGURE_NONE } };
  size_t count = 0;

  if (figure_table[first].formats & format)
    list.figures[count++] = first;
  for (enum figure figure = FIGURE_COUNT; figure < FIGURE_LIMIT; figure++)
    if (figure != first && (figure_table[figure].groups >> group & 1)
        && (figure_table[figure].formats & format))
      list.figures[count++] = figure;
  return list;
}

void
figure_list_add (struct figure_list *list, enum figure figure)
{
  enum figure *slot = list->figures;

  while (*slot && *slot != figure)
    slot++;
  if (figure != FIGURE_COUNT)
    *slot = figure;
}

bool
figure_is_field (enum figure figure)
{
  return figure == FIGURE_COUNT
         || ((figure_table[figure].formats & IN_JSON)
             && !figure_table[figure].needs_family);
}

enum figure
figure_named (enum group group, const char *name)
{
  for (enum figure figure = FIGURE_COUNT; figure < FIGURE_LIMIT; figure++)
    if ((figure == FIGURE_COUNT || (figure_table[figure].groups >> group & 1))
        && figure_is_field (figure)
        && strcmp (name, figure_table[figure].name) == 0)
      return figure;
  return FIGURE_NONE;
}

bool
row_figure (const struct row *row, enum figure figure, struct wide *value)
{
  if (figure_table[figure].derive)
    return figure_table[figure].derive (row, value);
  *value = wide_unsigned (row_amount (row, figure));
  return !(row->flags & figure_table[figure].absent_if);
}

bool
figure_overflows (const struct row *row, enum figure figure, struct wide value)
{
  const bool is_signed = figure == FIGURE_SUM && !(row->flags & ROW_UNSIGNED);

  return wide_less (value, wide_signed (INT64_MIN))
         || wide_less (wide_unsigned (is_signed ? INT64_MAX : UINT64_MAX),
                       value);
}

struct numeral
numeral_in_unit (enum figure_unit unit, struct wide value)
{
  return unit == UNIT_NANOSECONDS ? numeral_time (value.low)
         : unit == UNIT_BYTES     ? numeral_bytes (value.low)
                                  : numeral_grouped (value);
}

const char *
figure_text (struct arena *arena, const struct row *row, enum figure figure)
{
  const struct figure_info *info = &figure_table[figure];
  struct wide value;

  if ((info->derive && row->count == 0
       && !(figure == FIGURE_SUM && row_has_only_sum (row)))
      || !row_figure (row, figure, &value)
      || (info->hides_zero && value.low == 0))
    return NULL;
  if (info->is_mean && info->unit == UNIT_NUMBER)
    return numeral_keep (arena, numeral_mean (value, row->count));
  if (info->is_mean)
    wide_divide (&value, row->count);
  return numeral_keep (arena, numeral_in_unit (info->unit, value));
}

void
row_add_amount (struct arena *arena, struct row *row, enum figure figure,
                uint64_t amount)
{
  if (figure == FIGURE_COUNT)
    row->count += amount;
  else if (amount != 0)
    {
      if (!row->amounts)
        row->amounts = arena_array (arena, FIGURE_LIMIT, sizeof (uint64_t));
      if (figure_table[figure].merge == MERGE_SUM)
        row->amounts[figure] += amount;
      else if (amount > row->amounts[figure])
        row->amounts[figure] = amount;
    }
}

void
row_add_amounts (struct arena *arena, struct row *row, const struct row *other)
{
  row->count += other->count;
  row->flags
      |= other->flags
         & (ROW_LACKS_ALLOCATIONS | ROW_LACKS_OVERHEAD | ROW_LACKS_INCLUSIVE);
  if (other->amounts)
    for (enum figure figure = FIGURE_COUNT + 1; figure < FIGURE_LIMIT;
         figure++)
      row_add_amount (arena, row, figure, other->amounts[figure]);
}

void
report_spread_lack (struct report *report)
{
  struct row *const first = report->rows[GROUP_INSTRUCTIONS];
  const struct row *lacking = first;

  while (lacking && !(lacking->flags & ROW_LACKS_INCLUSIVE))
    lacking = lacking->next;
  for (struct row *row = first; row && lacking; row = row->next)
    {
      row->flags |= ROW_LACKS_INCLUSIVE;
      if (row->amounts)
        row->amounts[FIGURE_INCLUSIVE] = 0;
    }
}

void
row_count_once (struct row *row, enum figure figure, enum figure part,
                uint64_t least)
{
  if (row->amounts && part != FIGURE_NONE)
    row->amounts[figure]
        = row->amounts[part] > least ? row->amounts[part] : least;
}
