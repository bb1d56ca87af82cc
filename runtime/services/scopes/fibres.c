/* Moving between fibres.

   The runtime learns of a switch only when a scope begins or ends, or the heap
   is asked, at an address outside the thread's window.  That is soon enough:
   the memory meters have not moved meanwhile, and the timers of a fibre that
   starts again are given the time for which it was stopped.  */

#include "runtime/services/scopes/fibres.h"

#include <ucontext.h>

#include "runtime/forks.h"
#include "runtime/memory.h"
#include "runtime/services/scopes/timekeeping.h"
#include "runtime/services/scopes/watches.h"
#include "runtime/services/services.h"
#include "runtime/store.h"
#include "runtime/unwinding.h"

/* The thread's slots for the same site as those in the key.  The key's number
   is the thread that has those.  */
struct adoption
{
  struct index_key key;
  uint64_t *slots;
};

/* Stands in where a thread has no current fibre.  */
static struct scope no_scope = { .frame = UINTPTR_MAX };
static struct fibre no_fibre
    = { .stacks = { { &no_scope, &no_scope, &no_scope, 0 },
                    { &no_scope, &no_scope, &no_scope, 0 } } };
static struct scope_state no_state = { .fibre = &no_fibre };

THREAD_LOCAL struct scope_state *this_state = &no_state;
bool scopes_may_move;

/* If set, the own fibre for the state that the thread has yet to begin.  */
static THREAD_LOCAL struct fibre *waiting_fibre;

static struct fibre *all_fibres, *unused_fibres;
static struct index *fibres_by_top;

/* Set once code without unwind tables has entered a scope on a fibre.  */
static bool are_fibres_unknown;

static struct fibre *
new_fibre (void)
{
  struct fibre *fibre = allocate (sizeof *fibre);

  if (!fibre)
    return NULL;
  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    fibre->stacks[meter] = no_fibre.stacks[meter];
  fibre->next = all_fibres;
  __atomic_store_n (&all_fibres, fibre, __ATOMIC_RELEASE);
  return fibre;
}

struct fibre *
fibre_take (void)
{
  struct fibre *fibre = unused_fibres ? unused_fibres : new_fibre ();

  if (fibre)
    {
      unused_fibres = fibre->next_unused;
      fibre->is_threads_own = true;
    }
  return fibre;
}

void
fibre_give_back (struct fibre *fibre)
{
  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    fibre->stacks[meter].stopped_count = 0;
  fibre->has_inherited = false;
  fibre->next_unused = unused_fibres;
  unused_fibres = fibre;
}

void
fibres_visit (void (*visit) (struct fibre *fibre))
{
  for (struct fibre *fibre = all_fibres; fibre; fibre = fibre->next)
    visit (fibre);
}

/* Return the fibre whose stack ends at TOP, or null if memory ran out.  */
static struct fibre *
fibre_at (uintptr_t top)
{
  struct fibre *fibre = index_find (fibres_by_top, NULL, top);

  if (fibre || !(fibre = new_fibre ()))
    return fibre;
  fibre->key.number = top;
  __atomic_store_n (&scopes_may_move, true, __ATOMIC_RELAXED);
  return index_add (&fibres_by_top, fibre, index_hash_key) ? fibre : NULL;
}

/* Return the slots of STATE's thread for the site that has SLOTS in HOME, or
   null.  */
static uint64_t *
adopt (struct scope_state *state, const struct thread *home,
       const uint64_t *slots)
{
  struct adoption *known = index_find (state->adopted, slots, (uintptr_t)home);

  if (known)
    return known->slots;

  uint64_t *own = thread_adopt (home, slots);
  if (!own)
    own = nodes_adopt (home, slots);
  if (own && (known = allocate (sizeof *known)))
    {
      *known = (struct adoption){ { slots, (uintptr_t)home }, own };
      index_add (&state->adopted, known, index_hash_key);
    }
  return own;
}

/* STATE may be another thread's.  That cannot be using its current fibre, if
   the caller runs on it or that thread is gone.  */
void
fibre_stop (struct scope_state *state)
{
  struct fibre *fibre = state->fibre;

  __atomic_store_n (&state->window.size, 0, __ATOMIC_RELAXED);
  if (fibre == &no_fibre)
    return;
  __atomic_store_n (&state->fibre, &no_fibre, __ATOMIC_RELAXED);
  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    {
      struct scope_stack *stack = &fibre->stacks[meter];
      const struct reading at = last_reading (state, meter);

      stack->stopped_count = open_count (stack);
      while (stack->top > stack->bottom)
        {
          if (meter == METER_TIME)
            stack->top->start -= at.amount;
          watches_pop (stack, meter, at);
        }
    }
  fibre->stopped_at = state->record->meters.clock;
  fibre->runner = NULL;
}

/* Return the nanoseconds from MOMENT to the thread's last reading.  */
static uint64_t
time_since (const struct scope_state *state, uint64_t moment)
{
  const uint64_t real = state->record->meters.clock;

  return real > moment ? real - moment : 0;
}

static void
start_scopes (struct scope_state *state, struct fibre *fibre, enum meter meter)
{
  struct scope_stack *stack = &fibre->stacks[meter];
  struct reading at = last_reading (state, meter);
  const uint64_t stopped = at.amount - time_since (state, fibre->stopped_at);

  if (meter == METER_TIME)
    at.amount
        -= time_since (state, fibre->stopped_at > this_process->reset_clock
                                  ? fibre->stopped_at
                                  : this_process->reset_clock);
  for (size_t i = 1; i <= stack->stopped_count; i++)
    {
      struct scope scope = stack->bottom[i];

      if (fibre->home != state->thread)
        scope.slots = adopt (state, fibre->home, scope.slots);
      if (!scope.slots
          || !watches_prepare (state, meter, scope.slots, scope.names))
        {
          store_flag (PROCESS_EVENTS_LOST);
          continue;
        }
      if (meter == METER_TIME)
        scope.start += stopped;
      stack->top[1] = scope;
      watches_push (stack, meter, at);
    }
  stack->stopped_count = 0;
}

void
fibre_start (struct scope_state *state, struct fibre *fibre)
{
  if (fibre->runner)
    fibre_stop (fibre->runner);
  if (fibre->stacks[METER_TIME].stopped_count > 0
      && !(this_process->flags & PROCESS_TIMERS_OVERLAP))
    store_flag (PROCESS_TIMERS_OVERLAP);
  for (enum meter meter = 0; meter < METER_COUNT; meter++)
    start_scopes (state, fibre, meter);
  fibre->home = state->thread;
  fibre->runner = state;
  state->fibre = fibre;
}

struct scope_state *
state_begin (void)
{
  if (this_state != &no_state)
    return this_state;
  if (!thread_begin ())
    return NULL;

  struct scope_state *state = this_thread->scopes;
  if (!state)
    {
      if (!(state = allocate (sizeof *state)))
        return NULL;
      state->fibre = &no_fibre;
      state->thread = this_thread;
      state->record = this_thread->record;
      this_thread->scopes = state;
    }
  state->own_fibre = waiting_fibre;
  waiting_fibre = NULL;
  return this_state = state;
}

struct fibre *
own_fibre (void)
{
  return waiting_fibre ? waiting_fibre : this_state->own_fibre;
}

void
state_restart (struct fibre *own)
{
  this_state = &no_state;
  waiting_fibre = own;
}

/* Return the fibre that runs on STACK, or null if memory ran out.  */
static struct fibre *
fibre_on (struct scope_state *state, struct machine_stack stack)
{
  /* A handler's scopes nest in those that it interrupts.  But a fibre that the
     thread has left unnoticed may be running elsewhere by now.  */
  if (stack.kind == STACK_FIBRE
      || (stack.kind == STACK_SIGNAL && state->fibre != &no_fibre
          && !state->fibre->is_threads_own))
    return fibre_at (stack.extent.low + stack.extent.size);
  if (!state->own_fibre)
    state->own_fibre = fibre_take ();
  return state->own_fibre;
}

static struct machine_stack
identify_stack (const struct scope_state *state, uintptr_t frame,
                uintptr_t caller)
{
  struct machine_stack stack = machine_stack_of (
      frame,
      state->fibre->is_threads_own ? (struct extent){ 0 } : state->window);

  if (stack.kind == STACK_FIBRE && caller && !has_unwind_table (caller))
    are_fibres_unknown = true;
  if (stack.kind == STACK_FIBRE && are_fibres_unknown)
    stack.kind = STACK_UNKNOWN;
  if (stack.kind == STACK_UNKNOWN)
    store_flag (PROCESS_FIBRES_MIXED);
  return stack;
}

/* Make the fibre that holds FRAME current.  Needs the lock.  */
static bool
switch_fibres (struct scope_state *state, uintptr_t frame, uintptr_t caller)
{
  const struct machine_stack stack = identify_stack (state, frame, caller);
  struct fibre *fibre = fibre_on (state, stack);

  if (!fibre)
    return false;
  if (fibre != state->fibre)
    {
      fibre_stop (state);
      fibre_start (state, fibre);
    }
  state->window = stack.extent;
  return true;
}

struct scope_state *
claim_fibre (uintptr_t frame, uintptr_t caller)
{
  struct scope_state *state = this_state;
  struct guard guard;

  if (extent_holds (state->window, frame))
    return claim (state, frame) ? state : NULL;
  if (state->busy || (!this_process && !forks_store_is_due ())
      || !guard_enter (&guard))
    return NULL;
  if ((state = state_begin ()))
    time_pause (state);
  if (state && switch_fibres (state, frame, caller))
    state->busy = frame;
  else
    {
      store_flag (PROCESS_EVENTS_LOST);
      state = NULL;
    }
  guard_leave (&guard);
  if (state)
    time_resume (state);
  return state;
}

void
scopes_make_context (const void *context)
{
  const stack_t *stack = &((const ucontext_t *)context)->uc_stack;
  struct guard guard;

  if (!guard_enter (&guard))
    return;
  if (machine_stacks_carve (
          (struct extent){ (uintptr_t)stack->ss_sp, stack->ss_size })
      && this_state->thread)
    this_state->window.size = 0;
  guard_leave (&guard);
}
