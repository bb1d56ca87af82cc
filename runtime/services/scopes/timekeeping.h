/* A thread's time, which leaves out what its timers cost.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_TIMEKEEPING_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_TIMEKEEPING_H

#include "abi/slot.h"
#include "runtime/services/scopes/state.h"

/* Move the thread's time on to the moment REAL, less COST, but never back.
   Return the new time.  */
ALWAYS_INLINE uint64_t
time_advance (struct scope_state *state, uint64_t real, uint64_t cost)
{
  struct thread_record *record = state->record;
  const int64_t passed = (int64_t)(real - record->meters.clock - cost);
  const uint64_t now = state->time.now + (passed > 0 ? (uint64_t)passed : 0);

  state->time.now = now;
  slot_write (&record->meters.clock, real);
  slot_write (&record->overhead, real - now);
  return now;
}

uint64_t time_read_slowly (struct scope_state *state, enum edge edge);

/* Return the thread's time, at this EDGE of a timer.  */
ALWAYS_INLINE uint64_t
time_read (struct scope_state *state, enum edge edge)
{
  uint64_t real;

  return __builtin_expect (clock_read (&state->time.clock, &real), 1)
             ? time_advance (state, real, state->time.costs[edge])
             : time_read_slowly (state, edge);
}

/* What the thread does between these two calls is overhead.  */
void time_pause (struct scope_state *state);
void time_resume (struct scope_state *state);

#endif
