/* The scopes of a signal handler that has interrupted a change to its thread's
   scopes.  They cannot join the stack, which is half changed, so each is added
   to its stopwatches in one go when it ends.  */

#include "runtime/services/scopes/detours.h"

#include "abi/clock.h"
#include "runtime/services/histograms.h"
#include "runtime/services/scopes/watches.h"

static struct reading
read_meter (enum meter meter)
{
  return meter == METER_TIME
             ? (struct reading){ nanoseconds (CLOCK_MONOTONIC), 0 }
             : last_reading (this_state, meter);
}

void
detour_enter (enum meter meter, uint64_t *slots, uintptr_t cookie)
{
  struct scope_state *state = this_state;

  /* Entries that a handler left by longjmp are overwritten in time.  */
  if (state->busy)
    state->detours[state->detour_count++ % DETOUR_LIMIT]
        = (struct detour){ slots, cookie, read_meter (meter) };
}

/* Add AMOUNT to the stopwatch at SLOT, unless it runs and so has it.  */
static void
add_unless_running (uint64_t *slot, uint64_t amount)
{
  if (!(slot_read (slot) & 1))
    watch_add (slot, 2 * amount);
}

void
detour_leave (enum meter meter, uintptr_t cookie)
{
  struct scope_state *state = this_state;
  struct detour *detour
      = &state->detours[(state->detour_count - 1) % DETOUR_LIMIT];

  if (!state->busy || detour->cookie != cookie)
    return;

  const struct reading now = read_meter (meter);
  const uint64_t amount = now.amount - detour->start.amount;
  const uint64_t extra = now.extra - detour->start.extra;
  uint64_t *slots = detour->slots;

  detour->cookie = 0;
  BARRIER ();
  state->detour_count--;
  add_unless_running (&slots[SCOPE_TOTAL], amount);
  add_unless_running (&slots[SCOPE_SELF], amount);
  add_unless_running (&slots[SCOPE_FAMILY], amount);
  if (meter == METER_MEMORY)
    {
      add_unless_running (&slots[ALLOCATIONS_TOTAL], extra);
      add_unless_running (&slots[ALLOCATIONS_SELF], extra);
    }
  else if (!histogram_add_quickly (&slots[TIMER_VALUES], amount,
                                   UNSIGNED_VALUE))
    histogram_add_slowly (&slots[TIMER_VALUES], amount, UNSIGNED_VALUE, slots);
}
