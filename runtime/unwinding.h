/* Following the chain of calls up the machine stack.  */

#ifndef DYNCOUNT_RUNTIME_UNWINDING_H
#define DYNCOUNT_RUNTIME_UNWINDING_H

#include <stdbool.h>
#include <stdint.h>

enum walk_end
{
  WALK_ARRIVED,   /* A frame reaches the goal.  */
  WALK_ENDED,     /* The stack ends, or no unwind table covers a caller.  */
  WALK_AT_SIGNAL, /* A signal handler was called from there.  */
  WALK_STUCK      /* An unwind table has a rule that is not supported.  */
};

struct walk
{
  enum walk_end end;
  uintptr_t top; /* The upper end of the last frame.  */
};

/* Follow the callers until one's frame extends above GOAL.  This may run in a
   signal handler.  */
struct walk walk_stack (uintptr_t goal);

/* Return true if an unwind table covers the code at PC.  */
bool has_unwind_table (uintptr_t pc);

#endif
