/* Starting and stopping the stopwatches of the current fibre's scopes.  Timers
   and memory scopes differ only in the meters that they read.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_WATCHES_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_WATCHES_H

#include "abi/slot.h"
#include "runtime/services/scopes/state.h"

/* What the current fibre has open of one counter or family.  */
struct nesting
{
  struct index_key key;      /* The number is the hash of its name.  */
  const uint64_t *outermost; /* For a family, the slots of that scope.  */
  uintptr_t depth; /* For a counter, its scopes within their family's first. */
};

enum direction
{
  STARTING = -1,
  STOPPING = 1
};

/* Which of the scopes around a scope are of its kind.  */
enum rank
{
  WITHIN_COUNTER,
  WITHIN_FAMILY,
  OUTERMOST
};

/* Return METER as it stands, without reading the clock.  */
ALWAYS_INLINE struct reading
last_reading (const struct scope_state *state, enum meter meter)
{
  const struct thread_record *record = state->record;

  if (meter == METER_TIME)
    return (struct reading){ state->time.now, record->overhead };
  return (struct reading){ slot_read (&record->meters.heap_bytes),
                           slot_read (&record->meters.allocations) };
}

/* Return null until watches_prepare has seen SLOTS.  */
ALWAYS_INLINE struct nesting *
family_of (const uint64_t *slots)
{
  return slot_pointer (&slots[SCOPE_FAMILY_NESTING]);
}

/* Start or stop, AT a reading of METER, the stopwatches of TOP.  Do the
   reverse for the one that the scope around it has for itself.  */
ALWAYS_INLINE void
switch_watches (const struct scope *top, enum meter meter, struct reading at,
                enum direction direction, enum rank rank)
{
  const uint64_t amount = (uint64_t)direction * (2 * at.amount - 1);
  const uint64_t extra = (uint64_t)direction * (2 * at.extra - 1);
  uint64_t *slots = top->slots, *around = top[-1].slots;

  watch_add (&slots[SCOPE_SELF], amount);
  watch_subtract (&around[SCOPE_SELF], amount);
  if (rank == OUTERMOST)
    watch_add (&slots[SCOPE_FAMILY], amount);
  if (rank != WITHIN_COUNTER)
    {
      watch_add (&slots[SCOPE_TOTAL], amount);
      watch_add (
          &slots[meter == METER_TIME ? TIMER_OVERHEAD : ALLOCATIONS_TOTAL],
          extra);
    }
  if (meter == METER_MEMORY)
    {
      watch_add (&slots[ALLOCATIONS_SELF], extra);
      watch_subtract (&around[ALLOCATIONS_SELF], extra);
    }
}

/* Make room in STACK for COUNT scopes in all.  Return false if memory ran out.
   Needs the lock.  */
bool stack_reserve (struct scope_stack *stack, size_t count);

/* Make SLOTS, which are the thread's, ready for a scope with these NAMES.
   Return false if memory ran out.  Needs the lock.  */
bool watches_prepare (struct scope_state *state, enum meter meter,
                      uint64_t *slots, uint64_t names);

/* Make the scope above the top of STACK the top, and start it.  */
void watches_push (struct scope_stack *stack, enum meter meter,
                   struct reading at);

/* Stop the top scope of STACK, and leave it just above the top.  */
void watches_pop (struct scope_stack *stack, enum meter meter,
                  struct reading at);

/* Return true if a scope of the same counter is open around SCOPE, the top. */
bool is_recursive (const struct scope *scope);

#endif
