/* The routines at the two ends of a timed scope.

   A meter holds the time that its scopes have been given so far: all scopes,
   those of one counter, or those of one family.  A scope that ends is given
   its duration, less what the meter has gained since it began.  That yields
   self time, and totals in which recursion counts once, without a stack.  */

#include "plugin/lower/firmware/target/processor.h"
#include "plugin/lower/firmware/target/routines.h"

/* The clock may itself call functions that are timed.  */
HELPER (uint64_t, read_clock, (void))
{
  timers.is_in_clock = 1;

  const uint64_t now = program_clock ();
  timers.is_in_clock = 0;
  return now;
}

void
enter (volatile uint64_t *slots, struct timed_call *call, uint64_t *counter,
       uint64_t *family, unsigned place)
{
  const uintptr_t state = mask_interrupts ();

  call->epoch = 0;
  if (timers.awaited == (uintptr_t)counter && place == TIMER_IN_SCOPE)
    timers.awaited = 0;
  else
    {
      bump (&slots[SCOPE_CALLS]);
      if (!timers.is_in_clock)
        {
          call->epoch = epochs[EPOCH_RESETS] + 1;
          call->awaited = timers.awaited;
          if (place == TIMER_AROUND_CALL)
            timers.awaited = (uintptr_t)counter;
          call->self = timers.self_meter;
          call->counter = *counter;
          call->family = *family;
          call->start = read_clock ();
        }
    }
  restore_interrupts (state);
}

/* Add DURATION to SLOT and METER, less what METER has gained since START.  */
HELPER (void, give,
        (volatile uint64_t * slot, volatile uint64_t *meter, uint64_t start,
         uint64_t duration))
{
  const uint64_t within = *meter - start;

  if (duration > within)
    {
      *meter += duration - within;
      *slot += duration - within;
    }
}

/* A call that began before the last reset adds nothing.  */
void
leave (volatile uint64_t *slots, struct timed_call *call, uint64_t *counter,
       uint64_t *family)
{
  const uintptr_t state = mask_interrupts ();

  if (call->epoch != 0)
    timers.awaited = call->awaited;
  if (call->epoch == epochs[EPOCH_RESETS] + 1)
    {
      const uint64_t end = read_clock ();
      const uint64_t duration = end > call->start ? end - call->start : 0;

      give (&slots[SCOPE_TOTAL], counter, call->counter, duration);
      give (&slots[SCOPE_FAMILY], family, call->family, duration);
      give (&slots[SCOPE_SELF], &timers.self_meter, call->self, duration);
      add_value (&slots[FIXED_TIMER_VALUES], duration, VALUE_UNSIGNED);
    }
  call->epoch = 0;
  restore_interrupts (state);
}
