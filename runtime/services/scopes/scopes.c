/* The services that open and close timers and memory scopes.  */

#include "runtime/services/services.h"

#include "runtime/services/histograms.h"
#include "runtime/services/scopes/closing.h"
#include "runtime/services/scopes/detours.h"
#include "runtime/services/scopes/fibres.h"
#include "runtime/services/scopes/requests.h"
#include "runtime/services/scopes/timekeeping.h"
#include "runtime/services/scopes/watches.h"
#include "runtime/store.h"

#define CALLER() ((uintptr_t)__builtin_return_address (0))

/* Return METER at the start of a scope.  The clock is read last, so that the
   scope does not measure the work of entering it.  */
ALWAYS_INLINE struct reading
read_at_start (struct scope_state *state, enum meter meter)
{
  if (meter == METER_TIME)
    time_read (state, EDGE_START);
  return last_reading (state, meter);
}

/* Return true if the top scope times the call that is now entering a scope
   with these NAMES and FLAGS.  */
ALWAYS_INLINE bool
is_awaited (const struct scope_stack *stack, enum meter meter, uint64_t names,
            uint32_t flags)
{
  return meter == METER_TIME && !(flags & SCOPE_AWAITS_CALLEE)
         && (stack->top->flags & SCOPE_AWAITS_CALLEE)
         && stack->top->names >> 32 == names >> 32;
}

/* Write a new scope just above the top of STACK, and return it.  */
ALWAYS_INLINE struct scope *
place_scope (struct scope_stack *stack, uint64_t *slots, uintptr_t cookie,
             uint64_t names, uintptr_t frame, uint32_t flags)
{
  struct scope *scope = stack->top + 1;

  scope->slots = slots;
  scope->tag = scope->cookie = cookie;
  scope->frame = frame;
  scope->names = names;
  scope->flags = flags;
  scope->tail_calls = 0;
  return scope;
}

/* Make ready for one more scope, with these SLOTS and NAMES.  */
static bool
prepare (struct scope_state *state, enum meter meter, uint64_t *slots,
         uint64_t names)
{
  struct scope_stack *stack = current_stack (state, meter);
  struct guard guard;

  if (stack->top != stack->last && family_of (slots))
    return true;
  time_pause (state);
  if (!guard_enter (&guard))
    return false;

  const bool is_ready = stack_reserve (stack, open_count (stack) + 1)
                        && watches_prepare (state, meter, slots, names);
  guard_leave (&guard);
  time_resume (state);
  if (!is_ready)
    store_flag (PROCESS_EVENTS_LOST);
  return is_ready;
}

static __attribute__ ((noinline)) void
enter_slowly (uint64_t *slots, uintptr_t cookie, uint64_t names,
              uintptr_t frame, uintptr_t caller, enum meter meter,
              uint32_t flags)
{
  struct scope_state *state = claim_fibre (frame, caller);

  if (!state)
    {
      slot_add (&slots[SCOPE_CALLS], 1);
      detour_enter (meter, slots, cookie);
      return;
    }

  struct scope_stack *stack = current_stack (state, meter);
  close_abandoned (state, meter, cookie, frame);
  if (state->last_abandoned == cookie)
    state->last_abandoned = 0;
  if (is_awaited (stack, meter, names, flags))
    stack->top->flags &= ~(uint32_t)SCOPE_AWAITS_CALLEE;
  else if (meter == METER_TIME && !(flags & SCOPE_AWAITS_CALLEE)
           && state->jumped_call >> 32 == names >> 32)
    state->jumped_call = 0;
  else
    {
      slot_add (&slots[SCOPE_CALLS], 1);
      if (prepare (state, meter, slots, names))
        {
          struct scope *scope
              = place_scope (stack, slots, cookie, names, frame, flags);
          if (family_of (slots)->outermost)
            scope->tag = ~cookie;

          const struct reading at = read_at_start (state, meter);
          scope->start = at.amount;
          watches_push (stack, meter, at);
        }
    }
  release (state);
}

/* The usual scope is the outermost of its family, in a frame of its own.  */
ALWAYS_INLINE void
enter (enum meter meter, uint32_t flags, uint64_t *slots, uintptr_t cookie,
       uint64_t names)
{
  const uintptr_t frame = CALLERS_FRAME ();
  struct scope_state *state = this_state;

  if (meter == METER_MEMORY && request_count > 0)
    close_abandoned_requests (0, frame);
  if (extent_holds (state->window, frame) && claim (state, frame))
    {
      struct scope_stack *stack = current_stack (state, meter);
      struct nesting *family = family_of (slots);

      if (__builtin_expect (family && !family->outermost
                                && stack->top != stack->last
                                && stack->top->frame > frame
                                && !is_awaited (stack, meter, names, flags),
                            1))
        {
          struct scope *scope
              = place_scope (stack, slots, cookie, names, frame, flags);

          slot_add (&slots[SCOPE_CALLS], 1);
          family->outermost = slots;
          BARRIER ();
          stack->top = scope;

          const struct reading at = read_at_start (state, meter);
          scope->start = at.amount;
          switch_watches (scope, meter, at, STARTING, OUTERMOST);
          release (state);
          return;
        }
      release (state);
    }
  enter_slowly (slots, cookie, names, frame, CALLER (), meter, flags);
}

static __attribute__ ((noinline, cold)) void
add_duration_slowly (struct scope_state *state, uint64_t *slots,
                     uint64_t duration)
{
  histogram_add_slowly (&slots[TIMER_VALUES], duration, UNSIGNED_VALUE, slots);
  time_resume (state);
}

/* Record that SCOPE has come to its end at NOW.  One that was left in some
   other way has no duration that is known.  */
ALWAYS_INLINE void
add_duration (struct scope_state *state, const struct scope *scope,
              uint64_t now)
{
  const uint64_t duration = now - scope->start;

  if (!histogram_add_quickly (&scope->slots[TIMER_VALUES], duration,
                              UNSIGNED_VALUE))
    add_duration_slowly (state, scope->slots, duration);
}

/* Close the scope with this COOKIE, if it is open, and all within it.  */
static __attribute__ ((noinline)) void
leave_slowly (uintptr_t cookie, uintptr_t frame, enum meter meter)
{
  struct scope_state *state
      = may_have_scopes () ? claim_fibre (frame, 0) : NULL;

  if (!state)
    {
      detour_leave (meter, cookie);
      return;
    }

  const struct scope *scope
      = find_scope (current_stack (state, meter), cookie, frame);
  if (scope)
    {
      const struct reading at = read_at_stop (state, meter);

      close_inside (state, meter, scope - 1, at);
      if (meter == METER_TIME && !(scope->flags & SCOPE_IS_FORKED))
        add_duration (state, scope, at.amount);
    }
  /* It had not been left after all, but was on a stack of its own.  */
  else if (cookie == state->last_abandoned)
    store_flag (PROCESS_FIBRES_MIXED);
  release (state);
}

/* Close the scope with this COOKIE.  If it is on top, this cannot be a signal
   handler that interrupted a change to the stack, so it need not claim that.
 */
ALWAYS_INLINE void
leave (enum meter meter, uintptr_t cookie)
{
  struct scope_state *state = this_state;
  struct scope_stack *stack = current_stack (state, meter);
  struct scope *top = stack->top;

  if (__builtin_expect (top->tag != cookie, 0))
    {
      leave_slowly (cookie, CALLERS_FRAME (), meter);
      return;
    }
  state->busy = CALLERS_FRAME ();
  BARRIER ();

  const struct reading at = read_at_stop (state, meter);
  switch_watches (top, meter, at, STOPPING, OUTERMOST);
  family_of (top->slots)->outermost = NULL;
  stack->top = top - 1;
  if (meter == METER_TIME)
    add_duration (state, top, at.amount);
  release (state);
}

void
scopes_enter_timer (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_TIME, 0, slots, (uintptr_t)cookie, names);
}

void
scopes_enter_call (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_TIME, SCOPE_AWAITS_CALLEE, slots, (uintptr_t)cookie, names);
}

void
scopes_enter_memory (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_MEMORY, 0, slots, (uintptr_t)cookie, names);
}

void
scopes_leave_time (const void *cookie)
{
  leave (METER_TIME, (uintptr_t)cookie);
}

void
scopes_leave_memory (const void *cookie)
{
  leave (METER_MEMORY, (uintptr_t)cookie);
  if (request_count > 0)
    close_requests_inside (
        open_count (current_stack (this_state, METER_MEMORY)),
        CALLERS_FRAME ());
}
