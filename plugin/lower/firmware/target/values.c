/* The routine that adds to a distribution.  abi/slot-layouts.h explains its
   buckets, octaves and rooms.  */

#include "plugin/lower/firmware/target/processor.h"
#include "plugin/lower/firmware/target/routines.h"

/* Count an event in this PART of the OCTAVE, if it has or can take a room.  */
INLINE void
add_to_room (volatile uint64_t *slots, unsigned octave, unsigned part)
{
  const unsigned rank = octave ^ NEGATIVE_OCTAVES;
  const size_t room = rank % OCTAVE_ROOMS;
  volatile uint8_t *owner = (volatile uint8_t *)&slots[FIXED_RANKS] + room;
  volatile uint32_t *counts
      = (volatile uint32_t *)&slots[FIXED_PARTS] + room * OCTAVE_PARTS;

  if (rank > *owner)
    {
      *owner = (uint8_t)rank;
      for (unsigned i = 0; i < OCTAVE_PARTS; i++)
        counts[i] = 0;
    }
  if (rank == *owner)
    counts[part]++;
}

INLINE void
raise_to (volatile uint64_t *slot, uint64_t rank)
{
  if (rank > *slot)
    *slot = rank;
}

/* Add VALUE to the sum at SLOTS, of 128 bits.  Do it atomically if possible,
   since unprivileged code and other cores get past the masking.  */
INLINE void
add_to_sum (volatile uint64_t *slots, uint64_t value, unsigned is_negative)
{
#if defined __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4                                \
    && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  if (!avoids_atomics ())
    {
      volatile uint32_t *word = (volatile uint32_t *)&slots[VALUES_SUM_LOW];
      uint32_t carry = 0;

      for (unsigned i = 0; i < 4; i++)
        {
          const uint32_t amount = (uint32_t)value + carry;

          carry = amount < carry;
          if (amount != 0)
            carry = __atomic_add_fetch (&word[i], amount, __ATOMIC_RELAXED)
                    < amount;
          value = value >> 32 | (uint64_t)-is_negative << 32;
        }
      return;
    }
#endif

  const uint64_t sum = slots[VALUES_SUM_LOW] + value;
  slots[VALUES_SUM_LOW] = sum;
  slots[VALUES_SUM_HIGH] += (uint64_t)(sum < value) - is_negative;
}

void
add_value (volatile uint64_t *slots, uint64_t value, unsigned sign)
{
  if (value <= EXACT_MAX)
    {
      bump (&slots[FIXED_BUCKETS + value]);
      return;
    }

  const uint64_t sign_bit = (uint64_t)(sign == VALUE_SIGNED) << 63;
  const unsigned is_negative = (value & sign_bit) != 0;
  uint64_t top = is_negative ? -value : value;
  unsigned octave = (is_negative ? NEGATIVE_OCTAVES : POSITIVE_OCTAVES) + 4;

  /* Leave the five highest bits of the magnitude in TOP.  */
  for (; top / OCTAVE_PARTS > 1; top >>= 1)
    octave++;
  for (; top < OCTAVE_PARTS; top <<= 1)
    octave--;

  const uintptr_t state = mask_interrupts ();
  add_to_sum (slots, value, is_negative);
  raise_to (&slots[VALUES_MAX_RANK], value ^ sign_bit);
  raise_to (&slots[VALUES_MIN_RANK_INVERTED], ~(value ^ sign_bit));
  add_to_room (slots, octave, (unsigned)top - OCTAVE_PARTS);
  bump (&slots[FIXED_BUCKETS + bucket_of_octave (octave)]);
  restore_interrupts (state);
}
