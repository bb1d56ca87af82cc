/* The share that each stack has in a row of cost.  Such rows are joined by
   function, but a JSON report keeps their parts, so that it can still say what
   happened under a frame.  */

#ifndef DYNCOUNT_REPORT_ROWS_PARTS_H
#define DYNCOUNT_REPORT_ROWS_PARTS_H

#include "report/rows/rows.h"

struct row_part
{
  struct pair_key key;
  const struct stack *stack;
  uint64_t count;
  uint64_t bytes; /* Of outside calls.  */
  struct row_part *next;
};

/* Return true if the rows of REPORT are to get parts as they are read.  */
static inline bool
report_wants_parts (const struct report *report)
{
  const struct report_view *view = &report->view;

  return (view->format == FORMAT_JSON || view->stacks.keeps_parts)
         && view->context == CONTEXT_AS_BUILT && !view->stacks.judge
         && !view->stacks.depth && !view->stacks.is_preferred;
}

/* Return the part that STACK has in ROW, a new one if need be.  */
struct row_part *row_part (struct report *report, struct row *row,
                           const struct stack *stack);

/* Return true if the parts of each row of cost add up to it.  They do not
   after a subtraction, or if some input had none.  */
bool parts_are_whole (const struct report *report);

#endif
