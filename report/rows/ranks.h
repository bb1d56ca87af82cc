/* The figure by which the rows of a listing are sorted, cut and drawn.  */

#ifndef DYNCOUNT_REPORT_ROWS_RANKS_H
#define DYNCOUNT_REPORT_ROWS_RANKS_H

#include "report/rows/figures.h"

/* Return the figure that ranks the rows of GROUP in VIEW, or FIGURE_NONE if
   they lack its field.  */
enum figure ranking_figure (const struct report_view *view, enum group group);

/* Return that figure of ROW, or 0 if it has none.  A row of no listing goes by
   row_cost.  */
struct wide row_rank (const struct row *row);

/* The same, moved into the range of the type.  */
uint64_t row_weight (const struct row *row);

/* Return the part of ROW's weight that no other row's includes.  If weights do
   not add up, return that part of its cost.  */
uint64_t row_own_weight (const struct row *row);

/* Return true if nothing has happened in ROW.  */
static inline bool
row_is_idle (const struct row *row)
{
  return row->count == 0 && row_cost (row) == 0 && !row_has_only_sum (row)
         && row_amount (row, FIGURE_HEAP_PEAK) == 0
         && row_amount (row, FIGURE_HEAP_LIVE) == 0
         && row_amount (row, FIGURE_INCLUSIVE) == 0;
}

#endif
