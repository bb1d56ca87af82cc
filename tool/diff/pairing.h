/* Which row of a new report answers to which of an old one, though they may
   be of different builds, in different directories.  */

#ifndef DYNCOUNT_TOOL_DIFF_PAIRING_H
#define DYNCOUNT_TOOL_DIFF_PAIRING_H

#include "report/rows/listing.h"
#include "tool/diff/pairs.h"

/* Return a list, in ARENA, that has each row of the LISTINGS once.  Rows of a
   line context that cannot be paired singly are there as their sums.  */
struct row_pair *pair_rows (struct arena *arena,
                            const struct listing *const listings[SIDES]);

#endif
