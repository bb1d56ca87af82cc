/* The order of rows.  */

#include "report/rows/order.h"

#include <string.h>

#include "report/rows/ranks.h"
#include "report/support/sort.h"

/* Null comes first.  */
static int
compare_strings (const char *a, const char *b)
{
  return a == b ? 0 : !a ? -1 : !b ? 1 : strcmp (a, b);
}

int
order_by_name (const struct row *a, const struct row *b)
{
  int order = compare_strings (a->key.name, b->key.name);

  if (order == 0)
    order = compare_strings (a->key.context, b->key.context);
  if (order == 0)
    order = compare_strings (a->place.file, b->place.file);
  if (order == 0)
    order = (a->place.line > b->place.line) - (a->place.line < b->place.line);
  if (order == 0)
    order = compare_strings (a->key.symbol, b->key.symbol);
  if (order == 0)
    order = compare_strings (a->key.local_to, b->key.local_to);
  if (order == 0)
    order = compare_strings (a->key.context_local_to, b->key.context_local_to);
  if (order == 0)
    order = compare_strings (a->key.line_path, b->key.line_path);
  return order;
}

static int
compare_names (const void *a, const void *b)
{
  const struct row *first = a, *second = b;

  return first->key.name != second->key.name
             ? strcmp (first->key.name, second->key.name)
             : order_by_name (first, second);
}

static uint64_t
lightest_first (const void *row)
{
  return row_weight (row);
}

static uint64_t
heaviest_first (const void *row)
{
  return ~row_weight (row);
}

/* Rows of equal weight may differ in rank at the ends of its range.  */
static int
compare_ranks (const struct row *a, const struct row *b)
{
  if (!figure_table[a->ranked_by].derive && !figure_table[b->ranked_by].derive)
    return 0;

  const struct wide first = row_rank (a), second = row_rank (b);
  return wide_less (second, first) - wide_less (first, second);
}

static int
compare_ascending (const void *a, const void *b)
{
  const int order = compare_ranks (a, b);
  return order != 0 ? order : compare_names (a, b);
}

static int
compare_descending (const void *a, const void *b)
{
  const int order = compare_ranks (b, a);
  return order != 0 ? order : compare_names (a, b);
}

void
order_rows (struct arena *arena, const struct row **rows, size_t count,
            enum report_sort sort)
{
  if (sort == SORT_ASCENDING)
    sort_items (arena, rows, count, lightest_first, compare_ascending);
  else if (sort == SORT_DESCENDING)
    sort_items (arena, rows, count, heaviest_first, compare_descending);
  else
    sort_items (arena, rows, count, NULL, compare_names);
}

size_t
order_busy_rows (const struct row **rows, size_t count, size_t top)
{
  size_t busy = 0;

  if (top == 0 || count <= top)
    return count;
  for (size_t i = 0; i < count; i++)
    if (!row_is_idle (rows[i]))
      {
        const struct row *row = rows[i];
        rows[i] = rows[busy];
        rows[busy++] = row;
      }
  return busy > 0 ? busy : count;
}

/* Put the TOP heaviest of COUNT rows first.  Candidates gather behind the best
   so far and are sorted in with them, so most rows cost one comparison.  */
static void
select_heaviest (struct arena *arena, const struct row **rows, size_t count,
                 size_t top)
{
  uint64_t least = 0;

  for (size_t i = 0, kept = 0, batch = 2 * top; i < count; i++)
    {
      const struct row *row = rows[i];

      if (row_weight (row) >= least)
        {
          rows[i] = rows[kept];
          rows[kept++] = row;
        }
      if (kept == batch || i + 1 == count)
        {
          order_rows (arena, rows, kept, SORT_DESCENDING);
          least = row_weight (rows[top - 1]);
          kept = top;
          batch *= 2;
        }
    }
}

size_t
order_top_rows (struct arena *arena, const struct row **rows, size_t count,
                const struct report_view *view)
{
  count = order_busy_rows (rows, count, view->top);
  if (view->top != 0 && view->top < count)
    {
      select_heaviest (arena, rows, count, view->top);
      count = view->top;
    }
  order_rows (arena, rows, count, view->sort);
  return count;
}
