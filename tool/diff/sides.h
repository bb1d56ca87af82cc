/* What every comparison takes from its two reports, beside their rows.  */

#ifndef DYNCOUNT_TOOL_DIFF_SIDES_H
#define DYNCOUNT_TOOL_DIFF_SIDES_H

#include "tool/diff/pairs.h"

/* Set DIVISORS to the counts of the row NAME in REPORTS, which were read from
   PATHS, and note them in NEW.  If NAME is null they are 1.  */
void find_divisors (const char *name, struct report *const reports[SIDES],
                    char *const paths[SIDES], uint64_t divisors[SIDES]);

/* Give REPORT the notes of OLD, and one more if they were built differently.
 */
void adopt_old_notes (const struct report *old, struct report *report);

#endif
