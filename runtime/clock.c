/* Calibrating the processor's counter.  */

#include "runtime/clock.h"

#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "abi/clock.h"

#if defined __x86_64__ && defined __LP64__
#define COUNTER_SOURCE "tsc\n"
#elif defined __aarch64__
#define COUNTER_SOURCE "arch_sys_counter\n"
#endif

/* musl's name for it on 32-bit targets.  */
#ifndef SYS_clock_gettime
#define SYS_clock_gettime SYS_clock_gettime32
#endif

/* In nanoseconds.  The rate is measured over a span whose ends are each known
   within READING_LIMIT, and is used for at most a quarter of that span.  */
enum
{
  READING_LIMIT = 250,
  SHORTEST_SPAN = 2000000,
  LONGEST_SPAN = 1000000000,
  REACH_LIMIT = 4000000
};

/* Two rates must agree within 1 part in this.  */
enum
{
  RATE_TOLERANCE = 1000
};

static bool is_real, has_counter;

static bool
kernel_uses_counter (void)
{
  bool is_used = false;
#ifdef COUNTER_SOURCE
  char source[sizeof COUNTER_SOURCE] = "";
  const int fd = open (
      "/sys/devices/system/clocksource/clocksource0/current_clocksource",
      O_RDONLY | O_CLOEXEC);

  if (fd < 0)
    return false;
  is_used = read (fd, source, sizeof source - 1) > 0
            && strcmp (source, COUNTER_SOURCE) == 0;
  close (fd);
#endif
  return is_used;
}

void
clock_configure (void)
{
  /* The kernel's struct timespec, whatever libc's is.  */
  long kernel[2] = { 0 };

  /* A program that replaces clock_gettime means its own to be used.  */
  const uint64_t before = nanoseconds (CLOCK_MONOTONIC);
  syscall (SYS_clock_gettime, CLOCK_MONOTONIC, kernel);
  const uint64_t now = in_nanoseconds (
      (struct timespec){ .tv_sec = kernel[0], .tv_nsec = kernel[1] });
  is_real = before <= now && now <= nanoseconds (CLOCK_MONOTONIC);
  has_counter = is_real && kernel_uses_counter ();
}

bool
clock_is_real (void)
{
  return is_real;
}

uint64_t
clock_set (struct clock *clock)
{
  const uint64_t before = nanoseconds (CLOCK_MONOTONIC);

  if (!has_counter)
    return before;
  clock->reach = 0;
  if (clock->first_time != 0 && before - clock->first_time < SHORTEST_SPAN)
    return before;

  const uint64_t ticks = read_ticks ();
  const uint64_t after = nanoseconds (CLOCK_MONOTONIC);
  if (after - before > READING_LIMIT)
    return after;

  const uint64_t now = before + (after - before) / 2,
                 span = now - clock->first_time;
  const uint64_t rate = clock->first_time != 0 && span <= LONGEST_SPAN
                                && ticks > clock->first_ticks
                            ? (span << 32) / (ticks - clock->first_ticks)
                            : 0;
  /* The counter may have gone on while the machine slept.  */
  const bool has_jumped
      = clock->rate != 0
        && (rate > clock->rate ? rate - clock->rate : clock->rate - rate)
               > clock->rate / RATE_TOLERANCE;
  if (rate == 0 || has_jumped)
    {
      *clock = (struct clock){ .first_time = now, .first_ticks = ticks };
      return now;
    }
  clock->ticks = ticks;
  clock->time = now;
  clock->rate = rate;
  clock->reach = ((span / 4 < REACH_LIMIT ? span / 4 : REACH_LIMIT) << 32)
                 / clock->rate;
  return now;
}
