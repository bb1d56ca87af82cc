/* The clock of timers: CLOCK_MONOTONIC, carried forward for a few milliseconds
   at a time by the processor's counter, which is quicker to read.  So times
   are in nanoseconds wherever they are read, and nothing waits to calibrate.
 */

#ifndef DYNCOUNT_RUNTIME_CLOCK_H
#define DYNCOUNT_RUNTIME_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* All zero, it is not calibrated.  It belongs to one thread.  */
struct clock
{
  uint64_t ticks, time;             /* When it was last set.  */
  uint64_t rate;                    /* Nanoseconds a tick, times 2^32.  */
  uint64_t reach;                   /* For so many ticks after that.  */
  uint64_t first_ticks, first_time; /* From which the rate is measured.  */
};

/* Find out whether the kernel trusts the counter.  */
void clock_configure (void);

/* Set CLOCK, and return the time.  */
uint64_t clock_set (struct clock *clock);

/* Return true unless the program has put a clock of its own in the place of
   CLOCK_MONOTONIC.  */
bool clock_is_real (void);

/* Read the counter once all earlier instructions have finished.  A bare
   reading may overtake them, and so miss the loads that a timed function is
   still waiting for.  */
static inline uint64_t
read_ticks (void)
{
  uint64_t ticks = 0;

#if defined __x86_64__
  uint64_t high;
  __asm__ volatile("lfence\n\trdtsc" : "=a"(ticks), "=d"(high) : : "memory");
  ticks |= high << 32;
#elif defined __aarch64__
  __asm__ volatile("dsb nshld\n\tisb\n\tmrs %0, cntvct_el0\n\tisb"
                   : "=r"(ticks)
                   :
                   : "memory");
#endif
  return ticks;
}

/* Set *TIME and return true, unless CLOCK needs to be set.  The time may be a
   little before that of the last call.  */
static inline bool
clock_read (const struct clock *clock, uint64_t *time)
{
  if (clock->reach == 0)
    return false;

  const uint64_t ticks = read_ticks () - clock->ticks;
  *time = clock->time + (ticks * clock->rate >> 32);
  return ticks < clock->reach;
}

#endif
