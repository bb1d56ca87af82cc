/* Adding a value to a distribution whose buckets are made as they are used. */

#ifndef DYNCOUNT_RUNTIME_SERVICES_HISTOGRAMS_H
#define DYNCOUNT_RUNTIME_SERVICES_HISTOGRAMS_H

#include "abi/slot.h"
#include "abi/store.h"

#define TOP_BIT (UINT64_C (1) << 63)

enum signedness
{
  UNSIGNED_VALUE,
  SIGNED_VALUE
};

/* Only this thread writes SLOT, so it can read it plainly.  But a signal
   handler may raise it further before the write.  */
static inline void
raise_to (uint64_t *slot, uint64_t value)
{
  if (__builtin_expect (*slot < value, 0))
    for (uint64_t old; (old = slot_read (slot)) < value;)
      slot_replace (slot, old, value);
}

/* Add the value that is LOW and HIGH when widened to 128 bits.  */
static inline void
add_to_sum (uint64_t *slots, uint64_t low, uint64_t high)
{
#ifdef __x86_64__
  __asm__("addq %2, %0\n\tadcq %3, %1"
          : "+m"(slots[VALUES_SUM_LOW]), "+m"(slots[VALUES_SUM_HIGH])
          : "r"(low), "er"(high));
#else
  const uint64_t carry = slot_read (&slots[VALUES_SUM_LOW]) + low < low;
  slot_add (&slots[VALUES_SUM_LOW], low);
  slot_add (&slots[VALUES_SUM_HIGH], high + carry);
#endif
}

static inline void
add_to_extremes (uint64_t *slots, uint64_t rank)
{
  raise_to (&slots[VALUES_MAX_RANK], rank);
  /* Otherwise GCC derives the inverse from the value, with a long constant. */
  __asm__("" : "+r"(rank));
  raise_to (&slots[VALUES_MIN_RANK_INVERTED], ~rank);
}

/* Add VALUE to the distribution at SLOTS, making the octave that it needs. The
   slots of its site start at SITE.  */
void histogram_add_slowly (uint64_t *slots, uint64_t value,
                           enum signedness type, const uint64_t *site);

/* Return the counts of the octave FIRST + INDEX of the distribution at SLOTS,
   or null.  */
static inline uint64_t *
octave_counts (const uint64_t *slots, ptrdiff_t first, size_t index)
{
  uint64_t *const *directory = slot_pointer (&slots[VALUES_DIRECTORY]);
  return __builtin_expect (directory != NULL, 1)
             ? directory[first + (ptrdiff_t)index]
             : NULL;
}

/* As highest_bit, in one instruction where GCC would take three.  */
static inline size_t
top_bit_index (uint64_t value)
{
  size_t bit = highest_bit (value);

#ifdef __x86_64__
  __asm__("bsrq %1, %0" : "=c"(bit) : "r"(value));
#endif
  return bit;
}

/* These add VALUE and return true, if the distribution at SLOTS has the octave
   for it.  */

static inline __attribute__ ((always_inline)) bool
add_large (uint64_t *slots, uint64_t value, enum signedness type)
{
  const size_t bit = top_bit_index (value);
  uint64_t *counts = octave_counts (slots, POSITIVE_OCTAVES, bit);

  if (!counts)
    return false;
  add_to_sum (slots, value, 0);
  /* VALUE has at least six bits, so one shift does the work of octave_part. */
  slot_add (&counts[(value >> (bit - 4)) - OCTAVE_PARTS], 1);
  add_to_extremes (slots, type == SIGNED_VALUE ? value ^ TOP_BIT : value);
  return true;
}

static inline __attribute__ ((always_inline)) bool
add_negative (uint64_t *slots, uint64_t value)
{
  uint64_t *counts
      = octave_counts (slots, NEGATIVE_OCTAVES, top_bit_index (-value));

  if (!counts)
    return false;
  add_to_sum (slots, value, UINT64_MAX);
  slot_add (&counts[octave_part (-value)], 1);
  add_to_extremes (slots, value ^ TOP_BIT);
  return true;
}

static inline __attribute__ ((always_inline)) bool
histogram_add_quickly (uint64_t *slots, uint64_t value, enum signedness type)
{
  if (type == SIGNED_VALUE ? (int64_t)value > EXACT_MAX : value > EXACT_MAX)
    return add_large (slots, value, type);
  if (type == SIGNED_VALUE && (int64_t)value < 0)
    return add_negative (slots, value);

  uint64_t *counts = octave_counts (slots, 0, (size_t)value / OCTAVE_PARTS);
  if (counts)
    slot_add (&counts[value % OCTAVE_PARTS], 1);
  return counts;
}

/* Start every octave again from zero.  Needs the lock.  */
void histograms_reset (void);

#endif
