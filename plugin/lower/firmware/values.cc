/* The routine that adds to a distribution.  */

#include "plugin/lower/firmware/bodies.h"
#include "plugin/lower/firmware/interrupts.h"
#include "plugin/lower/firmware/unit.h"

/* Count an event in this PART of the OCTAVE, if it has or can take a room.  */
static void
write_add_part (function_writer &w, expression slots, expression octave,
                expression part)
{
  const expression rank = w.let (octave ^ NEGATIVE_OCTAVES);
  const expression room = rank & (OCTAVE_ROOMS - 1);
  const expression owner
      = slots.address_at (FIXED_RANKS).at (room, unsigned_char_type_node);
  const auto count = [&] (expression index) {
    return slots.address_at (FIXED_PARTS)
        .at (binary (MULT_EXPR, room, OCTAVE_PARTS) + index, uint32_type_node);
  };

  w.when (rank > owner, [&] {
    const expression i = w.let (0);

    w.set (owner, rank);
    w.repeat_while (i < OCTAVE_PARTS, [&] {
      w.set (count (i), 0);
      w.add (i, 1);
    });
  });
  w.when (rank == owner, [&] { w.add (count (part), 1); });
}

static void
write_raise (function_writer &w, expression slot, expression rank)
{
  w.when (rank > slot, [&] { w.set (slot, rank); });
}

/* Add VALUE, which has no exact bucket.  */
static void
write_add_inexact (function_writer &w, expression slots, expression value,
                   expression is_signed)
{
  const expression sign = w.let (is_signed.as (uint64_type_node) << 63);
  const expression is_negative = w.let ((value & sign) != 0);
  const expression top = w.let (value); /* To be its five highest bits.  */
  const expression octave = w.let (POSITIVE_OCTAVES + 4);
  const expression bucket = w.let (FIRST_WIDE_BUCKET - EXACT_OCTAVES);

  w.when (is_negative, [&] {
    w.set (top, wide (0) - value);
    w.set (octave, NEGATIVE_OCTAVES + 4);
    w.set (bucket, FIRST_NEGATIVE_BUCKET - NEGATIVE_OCTAVES);
  });
  w.repeat_while (top > 2 * OCTAVE_PARTS - 1, [&] {
    w.set (top, top >> 1);
    w.add (octave, 1);
  });
  w.repeat_while (top < OCTAVE_PARTS, [&] {
    w.add (top, top);
    w.add (octave, -1);
  });
  with_interrupts_masked (w, [&] {
    const expression sum = w.let (slots.at (VALUES_SUM_LOW) + value);

    w.set (slots.at (VALUES_SUM_LOW), sum);
    w.add (slots.at (VALUES_SUM_HIGH),
           (sum < value).as (uint64_type_node) - is_negative);
    write_raise (w, slots.at (VALUES_MAX_RANK), value ^ sign);
    write_raise (w, slots.at (VALUES_MIN_RANK_INVERTED),
                 value ^ sign ^ wide (UINT64_MAX));
    write_add_part (w, slots, octave, top - OCTAVE_PARTS);
    w.run (call_routine (
        ROUTINE_BUMP,
        { slots.address_at (bucket + octave + FIXED_BUCKETS).value }));
  });
}

void
write_add_value (function_writer &w)
{
  const expression slots = w.parameter (0), value = w.parameter (1);

  w.when (
      value > EXACT_MAX,
      [&] { write_add_inexact (w, slots, value, w.parameter (2)); },
      [&] {
        w.run (call_routine (
            ROUTINE_BUMP, { slots.address_at (value + FIXED_BUCKETS).value }));
      });
}
