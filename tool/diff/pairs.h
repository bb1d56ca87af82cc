/* The two reports that are compared, and pairs of their rows.  */

#ifndef DYNCOUNT_TOOL_DIFF_PAIRS_H
#define DYNCOUNT_TOOL_DIFF_PAIRS_H

#include "report/rows/rows.h"

enum side
{
  OLD,
  NEW,
  SIDES
};

/* One of the two may be null.  */
struct row_pair
{
  const struct row *rows[SIDES];
  struct row_pair *next;
};

/* Put a pair of ROWS at the head of *PAIRS.  */
static inline void
push_pair (struct arena *arena, struct row_pair **pairs,
           const struct row *const rows[SIDES])
{
  struct row_pair *pair = arena_take (arena, sizeof *pair);

  *pair = (struct row_pair){ { rows[OLD], rows[NEW] }, *pairs };
  *pairs = pair;
}

#endif
