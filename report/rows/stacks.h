/* The stacks of a report, and what its view makes of them.  A null pointer is
   the empty stack.  */

#ifndef DYNCOUNT_REPORT_ROWS_STACKS_H
#define DYNCOUNT_REPORT_ROWS_STACKS_H

#include "report/rows/rows.h"

/* Frames are told apart by their names alone.  */
struct stack
{
  struct pair_key key;
  const struct stack *parent;
  const char *name; /* Of its last frame.  */
  /* That name without what tells it from namesakes: f for "f(int) (a.cc)".  */
  const char *function;
  size_t depth;
  size_t length;            /* Of its text.  */
  const char *text;         /* Null until a row has it.  */
  const struct stack *kept; /* It without the frames that the view skips.  */
  bool is_within;           /* It has a frame that the view asks for.  */
};

/* Return PARENT with one more frame, whose NAME is interned.  */
const struct stack *report_stack (struct report *report,
                                  const struct stack *parent,
                                  const char *name);

/* Return REPORT's copy of STACK, which is another report's.  */
const struct stack *adopt_stack (struct report *report,
                                 const struct stack *stack);

/* Return true if REPORT's view takes the events under STACK.  */
static inline bool
stack_is_wanted (const struct report *report, const struct stack *stack)
{
  return !report->view.stacks.needs_frame || (stack && stack->is_within);
}

/* Return true if the instructions of the last frame of STACK go to a caller,
   because the view skips that frame.  */
static inline bool
stack_charges_caller (const struct stack *stack)
{
  return stack && stack->kept && stack->parent
         && stack->kept == stack->parent->kept;
}

/* Return true if ROW, a line's instructions under STACK, takes part in
   inclusive figures.  Where lines are split by whole stacks, as in a baseline,
   the first line of each function holds the figure of its frame.  */
static inline bool
line_keeps_inclusive (const struct report *report, const struct row *row,
                      const struct stack *stack)
{
  return report->view.stacks.splits_lines && row->key.stack == stack;
}

/* Return the row that takes the events of GROUP which have no stack at all, if
   the view needs a frame.  It is not among the rows; a note gives its count.
 */
struct row *stackless_row (struct report *report, enum group group);

static inline uint64_t
stackless_count (const struct report *report, enum group group)
{
  return report->stackless[group] ? report->stackless[group]->count : 0;
}

/* Return STACK as the view shows it.  */
const struct stack *stack_in_view (struct report *report,
                                   const struct stack *stack);

/* Return the frames of STACK joined by ';', interned, or null if it has none.
 */
const char *stack_text (struct report *report, const struct stack *stack);

/* Return the names of the frames of STACK, outermost first.  They last until
   the next call to a function of this file for REPORT.  */
const char **stack_frames (struct report *report, const struct stack *stack);

static inline size_t
stack_depth (const struct stack *stack)
{
  return stack ? stack->depth : 0;
}

/* Return true if ROW is named after the last frame of its stack.  */
static inline bool
row_is_its_frame (const struct row *row)
{
  return row->key.stack
         && (row->key.stack->function == row->key.name
             || row->key.stack->name == row->key.name);
}

#endif
