/* Whether a new reading can vouch for what an old one measured.

   Work that is missing from a report looks like work that was saved.  So a
   gate passes only if the run was whole, and if all that it is asked to judge
   is still being counted.  */

#ifndef DYNCOUNT_TOOL_DIFF_VOUCH_H
#define DYNCOUNT_TOOL_DIFF_VOUCH_H

#include "tool/diff/pairing.h"
#include "tool/input/filter.h"

struct comparison
{
  const struct listing *listings[SIDES]; /* With no row hidden.  */
  const char *paths[SIDES];              /* For messages.  */
  const struct row_pair *pairs;          /* From pair_rows.  */
  /* It says which rows are judged.  Its `reading' was set to each side while
     that was read.  Its limits on counts are not applied.  */
  struct filter *filter;
};

/* Return null if the sides of COMPARISON can be judged.  Otherwise return a
   sentence with the first cause, which the caller frees; the command should
   then exit with EXIT_TROUBLE.  Call this before the filter sees other rows.
 */
char *find_doubt (const struct comparison *comparison);

#endif
