/* The program of hazards.c, frames.c, jumps.c and tail-calls.c, which has code
   that inserted instructions could break.  Each of the last three shows what
   it computes.  No two functions have the same name.  */

#include "support.h"

#define SHOW(expression) show (#expression, (long)(expression))

void try_frames (void);
void try_jumps (void);
void try_tail_calls (void);

/* No unwind table describes the middle of these.  */
void try_long_jumps (void);

/* These are in uncounted.c.  */
void show (const char *name, long value); /* Prints at exit.  */
long plain_step (long value);
long plain_call (long (*function) (long), long value);
long plain_sum (long count, ...);

/* Call FUNCTION, and $ROUNDS times more.  If $STEP is set, interrupt those at
   each instruction to call HANDLER and to unwind the stack.  Return false if
   the unwinder ever lost its way.  */
int step_through (void (*function) (void), void (*handler) (void));
