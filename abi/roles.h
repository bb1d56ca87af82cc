/* The roles that a slot can have, and how each is summed over threads, reset
   and subtracted.  Only its thread adds to a slot, so a reset leaves it alone
   and records a baseline, which readers subtract.  */

#ifndef DYNCOUNT_ABI_ROLES_H
#define DYNCOUNT_ABI_ROLES_H

#include <stdbool.h>
#include <stddef.h>

#include "abi/slot.h"

enum slot_role
{
  ROLE_COUNT,
  /* With the next slot, a sum of 128 bits in two's complement.  */
  ROLE_WIDE_SUM,
  /* The greatest value so far.  */
  ROLE_GREATEST,
  /* Stopwatches over the thread's meters.  */
  ROLE_CLOCK_WATCH,
  ROLE_HEAP_WATCH,
  ROLE_ALLOCATION_WATCH,
  ROLE_OVERHEAD_WATCH,
  /* Private to the runtime, or seen to with the slot before.  */
  ROLE_SKIPPED
};

static inline bool
role_is_watch (enum slot_role role)
{
  return role >= ROLE_CLOCK_WATCH && role <= ROLE_OVERHEAD_WATCH;
}

/* What a thread's stopwatches measure.  */
struct meters
{
  uint64_t clock;      /* CLOCK_MONOTONIC, in nanoseconds.  */
  uint64_t heap_bytes; /* Asked of the heap so far.  */

  /* Version 1 of the store ends here.  */

  uint64_t allocations; /* The number of those requests.  */
};

#define METERS_1_SIZE offsetof (struct meters, allocations)

/* What they all read at one moment.  */
struct readings
{
  uint64_t time; /* The clock, less the overhead.  */
  uint64_t overhead, heap_bytes, allocations;
};

/* A stopwatch is one word, so that a reader never sees half an update.  It
   holds twice the amount so far; while it runs, less twice the meter's
   reading at the start, plus one.  Return the amount of one with this ROLE
   when the meters read NOW.  */
static inline uint64_t
stopwatch_read (enum slot_role role, uint64_t stopwatch,
                const struct readings *now)
{
  const uint64_t meter = role == ROLE_CLOCK_WATCH      ? now->time
                         : role == ROLE_OVERHEAD_WATCH ? now->overhead
                         : role == ROLE_HEAP_WATCH     ? now->heap_bytes
                                                       : now->allocations;
  const uint64_t twice = stopwatch & 1 ? stopwatch - 1 + 2 * meter : stopwatch;

  return (int64_t)twice < 0 ? 0 : twice / 2;
}

/* Add SLOT, of a slab or a baseline, to SUM.  */
static inline void
role_add (enum slot_role role, uint64_t *sum, const uint64_t *slot,
          const struct readings *now)
{
  const uint64_t value = slot_read (slot);

  if (role == ROLE_COUNT)
    *sum += value;
  else if (role == ROLE_WIDE_SUM)
    sum[1] += slot_read (&slot[1]) + __builtin_add_overflow (*sum, value, sum);
  else if (role == ROLE_GREATEST)
    *sum = value > *sum ? value : *sum;
  else if (role != ROLE_SKIPPED)
    *sum += stopwatch_read (role, value, now);
}

/* Take the sum of the baselines from SUM, that of the slabs.  */
static inline void
role_subtract (enum slot_role role, uint64_t *sum, const uint64_t *baseline)
{
  if (role == ROLE_WIDE_SUM)
    sum[1] -= baseline[1] + __builtin_sub_overflow (*sum, *baseline, sum);
  else if (role != ROLE_GREATEST && role != ROLE_SKIPPED)
    *sum = *sum > *baseline ? *sum - *baseline : 0;
}

/* Start SLOT again from zero, by setting its BASELINE.  */
static inline void
role_reset (enum slot_role role, uint64_t *slot, uint64_t *baseline,
            const struct readings *now)
{
  uint64_t value = slot_read (slot);

  /* An extreme cannot be subtracted.  Its thread only ever overwrites it, so
     clearing it can lose no more than an event in flight.  */
  if (role == ROLE_GREATEST && value != 0)
    slot_write (slot, value = 0);
  if (role_is_watch (role))
    value = 2 * stopwatch_read (role, value, now);
  /* Writing only what differs leaves untouched pages untouched.  */
  if (*baseline != value)
    slot_write (baseline, value);
}

#endif
