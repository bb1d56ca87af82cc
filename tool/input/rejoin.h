/* The inclusive figures of rows of instructions that are being joined.  */

#ifndef DYNCOUNT_TOOL_INPUT_REJOIN_H
#define DYNCOUNT_TOOL_INPUT_REJOIN_H

#include "report/rows/rows.h"

/* What becomes of the rows of one report as they are added to another.  */
struct rejoining
{
  struct report *report;  /* The other.  */
  struct hash_set frames; /* By stack, the move of its last frame's row.  */
  struct move *moves;
};

/* Begin to add the rows of SOURCE to REPORT.  This uses its scratch arena.  */
struct rejoining rejoin_start (struct report *report,
                               const struct report *source);

/* Return the row whose function is charged for FROM: a caller's if the view
   skips its frame.  STACK is the report's copy of the stack of FROM.  */
const struct row *rejoin_owner (const struct rejoining *rejoining,
                                const struct row *from,
                                const struct stack *stack);

/* Record that FROM, likewise, has been added to the row TO.  */
void rejoin_add (struct rejoining *rejoining, const struct row *from,
                 const struct stack *stack, struct row *to);

/* Take back what has thereby been counted twice.  */
void rejoin_finish (const struct rejoining *rejoining);

#endif
