/* What becomes of open scopes at a fork, at a report and when a thread ends.
 */

#include "runtime/services/services.h"

#include "abi/clock.h"
#include "runtime/services/scopes/fibres.h"
#include "runtime/services/scopes/shares.h"
#include "runtime/services/scopes/timekeeping.h"
#include "runtime/services/scopes/watches.h"
#include "runtime/store.h"

/* Whether any fibre has a timer that was open at the fork.  */
static bool has_forked_timers;

/* Stop FIBRE without a write to its slots, which are the parent's.  */
static void
carry_into_child (struct fibre *fibre)
{
  struct scope_stack *timers = &fibre->stacks[METER_TIME];

  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    {
      struct scope_stack *stack = &fibre->stacks[meter];

      if (fibre->runner)
        stack->stopped_count = open_count (stack);
      stack->top = stack->bottom;
      /* The other threads are gone.  */
      if (fibre->is_threads_own && fibre != own_fibre ())
        stack->stopped_count = 0;
      scopes_may_move |= stack->stopped_count > 0;
    }
  fibre->runner = NULL;
  if (timers->stopped_count == 0)
    return;
  has_forked_timers = true;
  fibre->stopped_at = nanoseconds (CLOCK_MONOTONIC);
  for (size_t i = 1; i <= timers->stopped_count; i++)
    {
      timers->bottom[i].flags |= SCOPE_IS_FORKED;
      timers->bottom[i].tag = ~timers->bottom[i].cookie;
    }
}

/* The scopes start again when the child first needs them, so that one which
   only calls exec makes no store.  */
void
scopes_forked (void)
{
  has_forked_timers = false;
  fibres_visit (carry_into_child);
  state_restart (own_fibre ());
}

bool
scopes_have_forked_timers (void)
{
  return has_forked_timers;
}

static void
catch_up (struct fibre *fibre)
{
  if (fibre->stacks[METER_TIME].stopped_count > 0)
    {
      fibre_start (this_state, fibre);
      fibre_stop (this_state);
    }
}

void
scopes_settle (void)
{
  struct scope_state *state
      = scopes_may_move && !this_state->busy ? state_begin () : NULL;

  if (!state)
    return;

  struct fibre *current = state->fibre;
  time_pause (state);
  fibre_stop (state);
  fibres_visit (catch_up);
  if (current->home)
    fibre_start (state, current);
}

/* Close the scopes on the own stack of STATE's thread, at the last readings of
   its meters.  Those of other fibres may go on elsewhere.  */
void
scopes_thread_gone (struct scope_state *state)
{
  struct fibre *own = state->own_fibre;

  fibre_stop (state);
  state->busy = 0;
  if (!own)
    return;

  const struct scope_stack *stack = &own->stacks[METER_MEMORY];
  for (size_t i = 1; i <= stack->stopped_count; i++)
    if (stack->bottom[i].flags & SCOPE_IS_SHARED)
      share_close (&stack->bottom[i]);
  fibre_give_back (own);
  state->own_fibre = NULL;
}
