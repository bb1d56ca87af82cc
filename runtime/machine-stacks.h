/* Telling on which machine stack the calling code runs: the thread's own, or
   that of a fibre.  */

#ifndef DYNCOUNT_RUNTIME_MACHINE_STACKS_H
#define DYNCOUNT_RUNTIME_MACHINE_STACKS_H

#include <stdbool.h>
#include <stdint.h>

/* The addresses from LOW, for SIZE bytes.  */
struct extent
{
  uintptr_t low, size;
};

static inline bool
extent_holds (struct extent extent, uintptr_t address)
{
  return address - extent.low < extent.size;
}

enum stack_kind
{
  STACK_OWN,
  STACK_FIBRE, /* The upper end of its extent identifies it.  */
  STACK_SIGNAL,
  STACK_UNKNOWN
};

struct machine_stack
{
  enum stack_kind kind;
  struct extent extent; /* As much of it as is known.  */
};

/* Call this at start-up.  */
void machine_stacks_configure (void);

/* Return the stack that holds FRAME, which is that of a caller.  LAST is the
   extent of the fibre on which the thread was last seen, or empty.  */
struct machine_stack machine_stack_of (uintptr_t frame, struct extent last);

/* Take note that a fibre is to run on STACK, which may be an array on the
   thread's own.  Return true if it is.  */
bool machine_stacks_carve (struct extent stack);

/* Return true if FRAME is in the last quarter of the thread's own stack.  */
bool is_stack_running_out (uintptr_t frame);

bool is_on_signal_stack (void);

#endif
