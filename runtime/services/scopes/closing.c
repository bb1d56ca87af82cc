/* Closing scopes other than the innermost.

   A scope that was left by longjmp is closed as soon as that shows: at
   setjmp's return, when a scope outside it ends, or when a new one begins
   above it on the machine stack.  */

#include "runtime/services/scopes/closing.h"

#include "runtime/services/scopes/frames.h"
#include "runtime/services/scopes/shares.h"

enum
{
  /* A signal handler on a stack of its own leaves at most so many scopes.  */
  SIGNAL_SCOPE_LIMIT = 32
};

struct scope *
find_scope (const struct scope_stack *stack, uintptr_t cookie, uintptr_t frame)
{
  for (struct scope *scope = stack->top; scope > stack->bottom; scope--)
    if (scope->cookie == cookie)
      return scope;
    /* Outer scopes have higher frames, so the cookie cannot be further out. */
    else if (stack->top - scope > SIGNAL_SCOPE_LIMIT && scope->frame > frame
             && scope->frame > cookie)
      break;
  return NULL;
}

void
close_inside (struct scope_state *state, enum meter meter,
              const struct scope *survivor, struct reading at)
{
  struct scope_stack *stack = current_stack (state, meter);

  while (stack->top > survivor)
    {
      if (stack->top->flags & SCOPE_IS_SHARED)
        share_close (stack->top);
      watches_pop (stack, meter, at);
    }
}

void
close_abandoned (struct scope_state *state, enum meter meter, uintptr_t cookie,
                 uintptr_t frame)
{
  const struct scope *top = current_stack (state, meter)->top, *survivor = top;

  /* Scopes that are inlined into one function share their frame.  */
  for (const struct scope *scope = top; scope->frame <= frame; scope--)
    if (frame_was_left (scope->frame, scope->cookie, frame)
        || scope->cookie == cookie)
      survivor = scope - 1;
  if (survivor != top && !is_on_signal_stack ())
    {
      state->last_abandoned = survivor[1].cookie;
      close_inside (state, meter, survivor, read_at_stop (state, meter));
    }
}
