/* Folded stacks of a difference.  */

#ifndef DYNCOUNT_TOOL_EXPORT_FOLDED_H
#define DYNCOUNT_TOOL_EXPORT_FOLDED_H

#include "report/support/sink.h"
#include "tool/diff/changes.h"

/* Print a line with the old and the new weight for each change of GROUPS,
   which has an element for each group.  LISTINGS are the two sides.  */
void folded_print_changes (struct sink *sink,
                           const struct listing *const listings[SIDES],
                           const struct change_group *groups);

#endif
