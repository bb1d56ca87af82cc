/* From the instructions under each stack to the rows of functions, with their
   own and their inclusive figures.  */

#ifndef DYNCOUNT_REPORT_READ_COST_TREE_H
#define DYNCOUNT_REPORT_READ_COST_TREE_H

#include "report/read/store-stacks.h"

/* All zero but for REPORT, it is empty.  */
struct cost_tree
{
  struct report *report;
  struct hash_set functions, branches, tallies;
  struct cost_branch *roots;
};

/* Learn which counters the frames of UNIT have.  */
void cost_tree_add_unit (struct cost_tree *tree, struct unit_reader *unit);

/* Add COUNT instructions of UNIT's COUNTER, which ran under STACK.  THREAD is
   the context of their thread, if rows are split so.  */
void cost_tree_add (struct cost_tree *tree, struct unit_reader *unit,
                    uint32_t counter, const struct numbered_stack *stack,
                    const char *thread, uint64_t count);

/* Add it all to the rows of the report.  */
void cost_tree_finish (struct cost_tree *tree);

#endif
