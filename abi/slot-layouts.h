/* The slots of the shapes in shapes.def, by name, for the code that writes and
   reads them.  All slots start at zero.  */

#ifndef DYNCOUNT_ABI_SLOT_LAYOUTS_H
#define DYNCOUNT_ABI_SLOT_LAYOUTS_H

#include <stddef.h>
#include <stdint.h>

/* A histogram has a bucket for each value from 0 to EXACT_MAX, then one for
   each bit length of a greater value (33 to 63, 64 to 127, ...), then one
   for each bit length of a negative value's magnitude (-1, -3 to -2, ...).  */
enum
{
  EXACT_MAX = 32,
  FIRST_WIDE_BUCKET = EXACT_MAX + 1,
  FIRST_WIDE_BITS = 6,
  FIRST_NEGATIVE_BUCKET = FIRST_WIDE_BUCKET + 64 - FIRST_WIDE_BITS + 1,
  BUCKET_COUNT = FIRST_NEGATIVE_BUCKET + 64
};

/* The slots of a distribution.  A value that has an exact bucket touches
   nothing else, so the sum and the extremes are those of the others.  The
   extremes hold ranks: an unsigned value, or a signed one with its top bit
   flipped.  */
enum values_slot
{
  VALUES_SUM_LOW, /* With the next, 128 bits in two's complement.  */
  VALUES_SUM_HIGH,
  VALUES_MAX_RANK,
  VALUES_MIN_RANK_INVERTED,
  VALUES_BUCKETS,
  VALUES_SLOT_COUNT = VALUES_BUCKETS + BUCKET_COUNT,

  /* Since 0.2.0, the buckets are in records of their own.  */
  VALUES_DIRECTORY = VALUES_BUCKETS, /* Private to the runtime.  */
  FINE_VALUES_SLOT_COUNT
};

/* Those buckets come in octaves of 16.  The first three hold the values from 0
   to EXACT_MAX.  Each of the others divides one of the wider buckets above by
   the four bits that follow the highest of the value's magnitude.  */
enum
{
  OCTAVE_PARTS = 16,
  EXACT_OCTAVES = 3,
  /* These are added to the number of the highest bit.  */
  POSITIVE_OCTAVES = EXACT_OCTAVES - (FIRST_WIDE_BITS - 1),
  NEGATIVE_OCTAVES = 64,
  OCTAVE_LIMIT = 128
};

static inline unsigned
highest_bit (uint64_t value)
{
  return 63 ^ (unsigned)__builtin_clzll (value);
}

static inline unsigned
octave_part (uint64_t magnitude)
{
  return (magnitude << __builtin_clzll (magnitude) >> 59) % OCTAVE_PARTS;
}

/* Return the bucket that OCTAVE divides, unless it is an exact one.  */
static inline size_t
bucket_of_octave (size_t octave)
{
  return octave < NEGATIVE_OCTAVES
             ? octave - EXACT_OCTAVES + FIRST_WIDE_BUCKET
             : octave - NEGATIVE_OCTAVES + FIRST_NEGATIVE_BUCKET;
}

/* Freestanding code has no records, so a distribution has all its buckets
   among its slots, and room for a few octaves.  The rank of an octave is its
   number with NEGATIVE_OCTAVES flipped, and chooses its room.  Of those that
   need one room, the highest in rank has it.  */
enum
{
  OCTAVE_ROOMS = 8,
  FIXED_RANKS = VALUES_BUCKETS, /* A byte for each room.  */
  FIXED_PARTS,                  /* A uint32_t for each part of each room.  */
  FIXED_BUCKETS = FIXED_PARTS + OCTAVE_ROOMS * OCTAVE_PARTS / 2,
  FIXED_UNSIGNED_SLOT_COUNT = FIXED_BUCKETS + FIRST_NEGATIVE_BUCKET,
  FIXED_SIGNED_SLOT_COUNT = FIXED_BUCKETS + BUCKET_COUNT
};

/* The slots of a tally by key.  The keys are in records of their own.  */
enum keys_slot
{
  KEYS_OVERFLOW, /* Events whose key found no room.  */
  KEYS_INDEX,    /* Private to the runtime.  */
  KEYS_SLOT_COUNT
};

/* A tally of targets goes on with a cache that counted code reads.  Bits of a
   target's address choose its way, which only the first to come gets.  */
enum
{
  TARGET_WAYS = 32,
  TARGETS_SLOT_COUNT = KEYS_SLOT_COUNT + 2 * TARGET_WAYS,
  /* Leaves the offset in bytes of the way.  */
  TARGET_WAY_MASK = (TARGET_WAYS - 1) * 2 * sizeof (uint64_t)
};

enum way_slot
{
  WAY_TARGET,
  WAY_DISTANCE /* In bytes, from the site's slots to the count of its key.  */
};

/* The most distinct keys that one thread keeps for one site.  */
#define KEY_LIMIT (UINT32_C (1) << 20)

/* The slots of a timed or a memory scope.  Three are stopwatches over the
   thread's meter, which reads nanoseconds or bytes.  */
enum scope_slot
{
  SCOPE_CALLS,
  SCOPE_TOTAL,  /* Runs while it is the outermost scope of its counter.  */
  SCOPE_SELF,   /* Runs while it is the innermost scope of all.  */
  SCOPE_FAMILY, /* Runs while it is the outermost scope of its family.  */
  SCOPE_COUNTER_NESTING, /* This and the next are private to the runtime.  */
  SCOPE_FAMILY_NESTING,
  SCOPE_SLOT_COUNT
};

/* A timer goes on with the distribution of its finished calls, and a stopwatch
   over its thread's overhead that runs when SCOPE_TOTAL does.  */
enum
{
  TIMER_VALUES = SCOPE_SLOT_COUNT,
  TIMER_OVERHEAD = TIMER_VALUES + FINE_VALUES_SLOT_COUNT,
  TIMER_SLOT_COUNT
};

/* In freestanding code, the three are plain sums of the finished calls.  */
enum
{
  TASK_TIMER_OVERHEAD = SCOPE_FAMILY + 1,
  TASK_TIMER_SETBACKS, /* Calls during which the clock went backwards.  */
  TASK_TIMER_DOUBTS,   /* Calls whose task could not be told.  */
  TASK_TIMER_VALUES,
  TASK_TIMER_SLOT_COUNT = TASK_TIMER_VALUES + FIXED_UNSIGNED_SLOT_COUNT,

  /* Those of 0.2.0 lack the three slots above.  */
  FIXED_TIMER_VALUES = SCOPE_FAMILY + 1,
  FIXED_TIMER_SLOT_COUNT = FIXED_TIMER_VALUES + FIXED_UNSIGNED_SLOT_COUNT
};

/* A memory scope may go on with two stopwatches over the number of
   allocations, which run when SCOPE_TOTAL and SCOPE_SELF do.  */
enum allocations_slot
{
  ALLOCATIONS_TOTAL = SCOPE_SLOT_COUNT,
  ALLOCATIONS_SELF,
  ALLOCATIONS_SLOT_COUNT
};

#endif
