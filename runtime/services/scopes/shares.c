/* Memory scopes that go on in the threads which were started inside them.

   A new thread begins with copies of its creator's open scopes, which measure
   in its own slots but count no call.  So they nest with the scopes that it
   enters, and pass on to the threads that it starts.  Before its meters move,
   it closes the copies whose originals have closed.  */

#include "runtime/services/scopes/shares.h"

#include "runtime/memory.h"
#include "runtime/services/scopes/fibres.h"
#include "runtime/services/scopes/watches.h"
#include "runtime/services/services.h"
#include "runtime/store.h"

/* What a scope and its copies have in common.  It is used again once that has
   closed.  */
struct share
{
  uint64_t serial; /* Rises when the scope closes.  */
  struct share *next_unused;
};

uintptr_t shares_closed;

/* Any thread may add to this list, but only the holder of the lock takes.  */
static struct share *unused_shares;

/* Return a share, or null.  Needs the lock.  */
static struct share *
take_share (void)
{
  struct share *share = __atomic_load_n (&unused_shares, __ATOMIC_ACQUIRE);

  while (share
         && !__atomic_compare_exchange_n (&unused_shares, &share,
                                          share->next_unused, false,
                                          __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE))
    continue;
  return share ? share : allocate (sizeof *share);
}

void
share_close (const struct scope *scope)
{
  struct share *share = scope->share;

  slot_write (&share->serial, scope->start + 1);
  __atomic_add_fetch (&shares_closed, 1, __ATOMIC_RELEASE);
  share->next_unused = __atomic_load_n (&unused_shares, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n (&unused_shares, &share->next_unused,
                                       share, false, __ATOMIC_RELEASE,
                                       __ATOMIC_RELAXED))
    continue;
}

static bool
is_stale (const struct scope *scope)
{
  return (scope->flags & SCOPE_IS_INHERITED)
         && slot_read (&scope->share->serial) != scope->start;
}

void
close_stale_scopes (struct scope_state *state)
{
  struct scope_stack *stack = current_stack (state, METER_MEMORY);
  const struct reading at = last_reading (state, METER_MEMORY);
  const struct scope *const last = stack->top;
  const struct scope *scope = stack->bottom + 1;

  state->fibre->shares_seen
      = __atomic_load_n (&shares_closed, __ATOMIC_ACQUIRE);
  while (scope <= last && (scope->flags & SCOPE_IS_INHERITED)
         && !is_stale (scope))
    scope++;
  if (scope > last || !is_stale (scope))
    return;

  /* The scopes inside it go on, perhaps with another rank.  */
  while (stack->top >= scope)
    watches_pop (stack, METER_MEMORY, at);
  for (; scope <= last; scope++)
    if (!is_stale (scope))
      {
        stack->top[1] = *scope;
        watches_push (stack, METER_MEMORY, at);
      }
  state->fibre->has_inherited
      = open_count (stack) > 0
        && (stack->bottom[1].flags & SCOPE_IS_INHERITED);
}

/* Give SCOPE a share, unless it has one.  Needs the lock.  */
static bool
share_scope (struct scope *scope)
{
  if (scope->flags & (SCOPE_IS_SHARED | SCOPE_IS_INHERITED))
    return true;
  if (!(scope->share = take_share ()))
    return false;
  scope->start = slot_read (&scope->share->serial);
  scope->flags |= SCOPE_IS_SHARED;
  scope->tag = ~scope->cookie;
  return true;
}

/* Give HEIR copies of the memory scopes of STATE.  Needs the lock.  */
static bool
copy_scopes (const struct scope_state *state, struct fibre *heir)
{
  const struct scope_stack *stack = current_stack (state, METER_MEMORY);
  struct scope_stack *copies = &heir->stacks[METER_MEMORY];

  if (!stack_reserve (copies, open_count (stack)))
    return false;
  for (size_t i = 1; i <= open_count (stack); i++)
    {
      const struct scope *scope = &stack->bottom[i];

      if (!share_scope (&stack->bottom[i]))
        return false;
      /* A copy is never left, nor found to be abandoned.  */
      copies->bottom[i] = (struct scope){ .slots = scope->slots,
                                          .frame = UINTPTR_MAX,
                                          .names = scope->names,
                                          .start = scope->start,
                                          .flags = SCOPE_IS_INHERITED,
                                          .share = scope->share };
    }
  copies->stopped_count = open_count (stack);
  heir->home = state->thread;
  heir->has_inherited = true;
  /* Have it check them once in any case.  */
  heir->shares_seen = __atomic_load_n (&shares_closed, __ATOMIC_RELAXED) - 1;
  return true;
}

static void *
run_heir (void *argument)
{
  struct fibre *heir = argument;
  struct guard guard;

  if (guard_enter (&guard))
    {
      struct scope_state *state = state_begin ();

      /* A signal handler may have entered a scope already.  */
      if (state && state->own_fibre)
        {
          fibre_stop (state);
          fibre_give_back (state->own_fibre);
        }
      if (state)
        state->own_fibre = heir;
      else
        store_flag (PROCESS_EVENTS_LOST);
      guard_leave (&guard);
    }
  return heir->start.routine (heir->start.argument);
}

void
scopes_bequeath (struct thread_start *start)
{
  struct scope_state *state
      = may_have_scopes () ? claim_fibre (CALLERS_FRAME (), 0) : NULL;
  struct guard guard;

  if (!state)
    return;
  if (may_have_stale_scopes (state->fibre))
    close_stale_scopes (state);
  if (open_count (current_stack (state, METER_MEMORY)) > 0
      && guard_enter (&guard))
    {
      struct fibre *heir = fibre_take ();

      if (heir && copy_scopes (state, heir))
        {
          heir->start = *start;
          *start = (struct thread_start){ run_heir, heir };
        }
      else
        store_flag (PROCESS_EVENTS_LOST);
      guard_leave (&guard);
    }
  release (state);
}

void
scopes_revoke (struct thread_start start)
{
  struct guard guard;

  if (start.routine == run_heir && guard_enter (&guard))
    {
      fibre_give_back (start.argument);
      guard_leave (&guard);
    }
}
