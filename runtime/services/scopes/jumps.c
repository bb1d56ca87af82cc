/* The services for code that does not return through its scopes: tail calls,
   longjmp, a child of vfork, and a thread that exits.  */

#include "runtime/services/services.h"

#include "runtime/services/scopes/closing.h"
#include "runtime/services/scopes/fibres.h"
#include "runtime/services/scopes/frames.h"
#include "runtime/services/scopes/requests.h"
#include "runtime/store.h"

/* So many scopes in a row keep their frames across a tail call.  */
enum
{
  TAIL_CALL_LIMIT = 256
};

/* The value of scopes_mark has the number of open timers, memory scopes and
   requests, in fields of these widths.  */
enum
{
  MARK_SCOPE_BITS = 28,
  MARK_REQUEST_BITS = 8
};

/* Return TAIL_CALL_JUMPS if the scope with this COOKIE is closed.  It is kept
   open, unless it ends a long chain and its counter's total does not need it.
 */
static enum tail_call
before_tail_call (enum meter meter, uintptr_t cookie, uintptr_t frame)
{
  struct scope_state *state
      = may_have_scopes () ? claim_fibre (frame, 0) : NULL;

  if (!state)
    return TAIL_CALL_RETURNS;

  const struct scope_stack *stack = current_stack (state, meter);
  struct scope *scope = find_scope (stack, cookie, frame);
  enum tail_call result = TAIL_CALL_JUMPS;
  if (scope)
    {
      /* Scopes that are inlined into one function come here innermost first.
       */
      const struct scope *caller = scope - 1;
      while (caller->tail_calls == 0
             && caller->frame <= frame + UNPOPPED_LIMIT)
        caller--;
      scope->tail_calls = caller->tail_calls + 1;
      if (scope->tail_calls > TAIL_CALL_LIMIT && scope == stack->top
          && is_recursive (scope))
        {
          if (scope->flags & SCOPE_AWAITS_CALLEE)
            state->jumped_call = scope->names;
          close_inside (state, meter, scope - 1, read_at_stop (state, meter));
          if (!(this_process->flags & PROCESS_TAIL_CALLS_CUT))
            store_flag (PROCESS_TAIL_CALLS_CUT);
        }
      else
        result = TAIL_CALL_RETURNS;
    }
  release (state);
  return result;
}

uint64_t
scopes_tail_time (const void *cookie)
{
  return before_tail_call (METER_TIME, (uintptr_t)cookie, CALLERS_FRAME ());
}

uint64_t
scopes_tail_memory (const void *cookie)
{
  return before_tail_call (METER_MEMORY, (uintptr_t)cookie, CALLERS_FRAME ());
}

/* Return the scopes in STACK that its own fibre has entered.  */
static size_t
entered_count (const struct scope_stack *stack)
{
  size_t inherited = 0;

  while (inherited < open_count (stack)
         && (stack->bottom[inherited + 1].flags & SCOPE_IS_INHERITED))
    inherited++;
  return open_count (stack) - inherited;
}

uint64_t
scopes_mark (void)
{
  struct scope_state *state
      = may_have_scopes () ? claim_fibre (CALLERS_FRAME (), 0) : NULL;
  uint64_t mark = 0;

  /* In a handler that finds the thread busy, nothing is to be closed.  */
  if (!state && this_state->busy)
    return UINT64_MAX;
  for (enum meter meter = 0; state && meter < METER_COUNT; meter++)
    mark |= (uint64_t)entered_count (current_stack (state, meter))
            << meter * MARK_SCOPE_BITS;
  if (state)
    release (state);
  return mark << MARK_REQUEST_BITS | request_count;
}

static void
unwind (uint64_t mark, uintptr_t frame)
{
  struct scope_state *state
      = may_have_scopes () ? claim_fibre (frame, 0) : NULL;

  if (request_count > (uint8_t)mark)
    request_count = (uint8_t)mark;
  if (!state)
    return;
  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    {
      const struct scope_stack *stack = current_stack (state, meter);
      const size_t count = entered_count (stack);
      const size_t kept
          = (mark >> MARK_REQUEST_BITS >> meter * MARK_SCOPE_BITS)
            % (1 << MARK_SCOPE_BITS);

      if (count > kept)
        close_inside (state, meter, stack->top - (count - kept),
                      read_at_stop (state, meter));
    }
  release (state);
}

void
scopes_unwind (uint64_t mark)
{
  unwind (mark, CALLERS_FRAME ());
}

void
scopes_end_thread (void)
{
  if (this_state->thread)
    unwind (0, CALLERS_FRAME ());
}
