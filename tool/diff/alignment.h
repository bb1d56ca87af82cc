/* Pairing rows that have one outline, such as the loops of a function.  */

#ifndef DYNCOUNT_TOOL_DIFF_ALIGNMENT_H
#define DYNCOUNT_TOOL_DIFF_ALIGNMENT_H

#include "tool/diff/outlines.h"
#include "tool/diff/pairs.h"

/* The rows of one side.  */
struct lineup
{
  struct outline **outlines;
  size_t count;
};

/* Pair as many rows of the two LINEUPS as can be, and put the pairs, which lie
   in ARENA, at the head of *PAIRS.  The outline of a row that is paired is
   left with a null row.  The lineups are used up.  */
void align_rows (struct arena *arena, struct lineup lineups[SIDES],
                 struct row_pair **pairs);

#endif
