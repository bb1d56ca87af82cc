/* Summing the slabs of a store's threads.  */

#ifndef DYNCOUNT_REPORT_READ_SLAB_SUMS_H
#define DYNCOUNT_REPORT_READ_SLAB_SUMS_H

#include "report/read/snapshot.h"

/* Some slots, summed over threads.  */
struct slot_sums
{
  size_t slot_count, copy_count;
  uint8_t *roles;
  uint64_t *slots;
  uint64_t *baselines; /* Null if there are none.  */
};

/* Start SUMS, for so many slots of ROLE_COUNT.  */
void sums_start (struct slot_sums *sums, struct arena *arena, size_t count);

/* Add a BASELINE.  Call this before sums_add for the same thread, or a reset
   in between could make the baseline exceed the slots.  */
void sums_add_baseline (struct slot_sums *sums, struct arena *arena,
                        const uint64_t *baseline);

/* Add the SLOTS of the thread of SNAPSHOT that has this number.  */
void sums_add (struct slot_sums *sums, const struct snapshot *snapshot,
               uint32_t thread, const uint64_t *slots);

/* Subtract the baselines.  */
void sums_finish (const struct slot_sums *sums,
                  const struct snapshot *snapshot);

/* Check the slabs of SNAPSHOT, and set its threads and its units' slots.  */
void slabs_sum (struct snapshot *snapshot);

#endif
