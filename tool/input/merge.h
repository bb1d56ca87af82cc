/* Making reports, and adding one to another.  */

#ifndef DYNCOUNT_TOOL_INPUT_MERGE_H
#define DYNCOUNT_TOOL_INPUT_MERGE_H

#include "report/report.h"
#include "report/rows/figures.h"

/* Where reports from `new_report' go when memory runs out; main sets it.  */
extern struct escape last_resort;

struct report *new_report (const struct report_view *view);

/* Add ROW, whose strings are REPORT's, under the key that it has.  */
struct row *merge_row (struct report *report, const struct row *row);

typedef enum report_context context_chooser (const struct row *row,
                                             const void *data);

/* Add the rows, notes and processes of OTHER to REPORT.  Each row gets, as far
   as it can, the context that CHOOSE gives it, or REPORT's if that is null. */
void merge_report (struct report *report, const struct report *other,
                   context_chooser *choose, const void *data);

/* Return a new report with the view of REPORT, and its rows in the contexts
   that CHOOSE gives them, or as they are if that is null.  */
struct report *copy_report (const struct report *report,
                            context_chooser *choose, const void *data);

/* Return STACK, one of REPORT's, with the frames named by their functions
   alone.  What tells a frame from its namesakes depends on which of them the
   program has.  */
const struct stack *stack_of_functions (struct report *report,
                                        const struct stack *stack);

/* Return the row of REPORT that has the key of ROW, from another.  */
struct row *find_counterpart (struct report *report, const struct row *row);

#endif
