/* The distribution of a row's values.  */

#include "report/rows/distribution.h"

#include <string.h>

#define TOP_BIT (UINT64_C (1) << 63)

static unsigned
bit_length (uint64_t value)
{
  return 64 - (unsigned)__builtin_clzll (value);
}

/* Return the greatest value of this many BITS, from 1 to 64.  */
static uint64_t
all_ones (size_t bits)
{
  return UINT64_MAX >> (64 - bits);
}

struct wide
bucket_high (size_t bucket)
{
  if (bucket < ZERO_BUCKET)
    return wide_negate (wide_unsigned (TOP_BIT >> bucket));
  bucket -= ZERO_BUCKET;
  return wide_unsigned (
      bucket <= EXACT_MAX
          ? bucket
          : all_ones (bucket - FIRST_WIDE_BUCKET + FIRST_WIDE_BITS));
}

struct wide
bucket_low (size_t bucket)
{
  return bucket == 0 ? wide_signed (INT64_MIN)
                     : wide_add (bucket_high (bucket - 1), wide_unsigned (1));
}

size_t
bucket_of (struct wide value)
{
  if (wide_is_negative (value))
    return ZERO_BUCKET - bit_length (-value.low);
  if (value.low <= EXACT_MAX)
    return ZERO_BUCKET + (size_t)value.low;
  return ZERO_BUCKET + FIRST_WIDE_BUCKET - FIRST_WIDE_BITS
         + bit_length (value.low);
}

static bool
holds (size_t bucket, struct wide value)
{
  return !wide_less (value, bucket_low (bucket))
         && !wide_less (bucket_high (bucket), value);
}

void
distribution_settle (struct distribution *d)
{
  size_t first = BUCKET_COUNT, last = 0;

  d->count = 0;
  for (size_t i = 0; i < BUCKET_COUNT; i++)
    if (d->buckets[i] != 0)
      {
        d->count += d->buckets[i];
        first = first < i ? first : i;
        last = i;
      }
  if (d->count == 0)
    {
      memset (d, 0, sizeof *d);
      return;
    }
  if (!holds (first, d->min))
    d->min = bucket_low (first);
  if (!holds (last, d->max) || wide_less (d->max, d->min))
    d->max = bucket_high (last);
}

static struct wide
value_of_rank (uint64_t rank, bool is_signed)
{
  return is_signed ? wide_signed ((int64_t)(rank ^ TOP_BIT))
                   : wide_unsigned (rank);
}

static bool
is_exact (size_t bucket)
{
  return bucket >= ZERO_BUCKET && bucket <= ZERO_BUCKET + EXACT_MAX;
}

/* Return the least magnitude in this PART of those whose highest is BIT.  */
static uint64_t
part_start (unsigned bit, size_t part)
{
  return (uint64_t)(OCTAVE_PARTS + part) << 59 >> (63 - bit);
}

struct fine_bucket
fine_bucket (const struct octave *octave, size_t place)
{
  const bool is_negative = octave->bucket < ZERO_BUCKET;
  const size_t part = is_negative ? OCTAVE_PARTS - 1 - place : place;
  const unsigned bit
      = highest_bit (wide_magnitude (bucket_high (octave->bucket)).low);
  const uint64_t least = part_start (bit, part);
  const uint64_t most = least + (bit > 4 ? all_ones (bit - 4) : 0);

  if (is_negative)
    return (struct fine_bucket){ .low = wide_negate (wide_unsigned (
                                     most < TOP_BIT ? most : TOP_BIT)),
                                 .high = wide_negate (wide_unsigned (least)),
                                 .count = octave->parts[part] };
  return (struct fine_bucket){ .low = wide_unsigned (
                                   least > EXACT_MAX ? least : EXACT_MAX + 1),
                               .high = wide_unsigned (most),
                               .count = octave->parts[part] };
}

/* Return the octave of D for BUCKET.  Without an ARENA, it may be null.  */
static struct octave *
octave_of (struct distribution *d, struct arena *arena, size_t bucket)
{
  struct octave **link = &d->octaves;

  while (*link && (*link)->bucket < bucket)
    link = &(*link)->next;
  if (*link && (*link)->bucket == bucket)
    return *link;
  if (!arena)
    return NULL;

  struct octave *octave = arena_take (arena, sizeof *octave);
  octave->bucket = bucket;
  octave->next = *link;
  return *link = octave;
}

void
distribution_add_part (struct distribution *d, struct arena *arena,
                       struct wide value, uint64_t count)
{
  if (!is_exact (bucket_of (value)))
    octave_of (d, arena, bucket_of (value))
        ->parts[octave_part (wide_magnitude (value).low)]
        += count;
}

static void
add_value (struct distribution *d, struct arena *arena, struct wide value,
           uint64_t count)
{
  d->buckets[bucket_of (value)] += count;
  distribution_add_part (d, arena, value, count);
}

void
distribution_add_stored (struct distribution *d, struct arena *arena,
                         uint64_t octave, size_t part, uint64_t count)
{
  uint64_t value = octave * OCTAVE_PARTS + part;

  if (octave >= NEGATIVE_OCTAVES)
    {
      value = part_start (octave % 64, part);
      add_value (
          d, arena,
          wide_negate (wide_unsigned (value < TOP_BIT ? value : TOP_BIT)),
          count);
      return;
    }
  if (octave >= EXACT_OCTAVES)
    value = part_start ((unsigned)(octave - (uint64_t)POSITIVE_OCTAVES) % 64,
                        part)
            | 1;
  add_value (d, arena, wide_unsigned (value), count);
}

void
distribution_add_slots (struct distribution *d, const uint64_t *buckets,
                        bool is_signed)
{
  for (size_t i = 0; i < FIRST_NEGATIVE_BUCKET; i++)
    d->buckets[ZERO_BUCKET + i] += buckets[i];
  for (size_t i = 0; is_signed && i < ZERO_BUCKET; i++)
    d->buckets[ZERO_BUCKET - 1 - i] += buckets[FIRST_NEGATIVE_BUCKET + i];
}

void
distribution_finish (struct distribution *d, const uint64_t *slots,
                     bool is_signed)
{
  const uint64_t *buckets = &d->buckets[ZERO_BUCKET];

  d->sum = (struct wide){ slots[VALUES_SUM_LOW], slots[VALUES_SUM_HIGH] };
  for (uint64_t value = 1; value <= EXACT_MAX; value++)
    if (buckets[value] != 0)
      d->sum = wide_add (
          d->sum, wide_multiply (wide_unsigned (buckets[value]), value));
  d->min = value_of_rank (~slots[VALUES_MIN_RANK_INVERTED], is_signed);
  d->max = value_of_rank (slots[VALUES_MAX_RANK], is_signed);
  distribution_settle (d);
}

/* Set *VALUE to the middle of the part of BUCKET that has its RANKth value. */
static bool
search_octave (const struct distribution *d, size_t bucket, uint64_t rank,
               struct wide *value)
{
  const struct octave *octave
      = octave_of ((struct distribution *)d, NULL, bucket);
  uint64_t seen = 0;

  for (size_t i = 0; octave && i < OCTAVE_PARTS; i++)
    {
      const struct fine_bucket part = fine_bucket (octave, i);
      const struct wide low = wide_less (part.low, d->min) ? d->min : part.low;
      const struct wide high
          = wide_less (d->max, part.high) ? d->max : part.high;

      if (seen < rank)
        *value = wide_add (low,
                           wide_unsigned (wide_subtract (high, low).low / 2));
      seen += part.count;
    }
  return seen == d->buckets[bucket];
}

bool
distribution_percentile (const struct distribution *d, unsigned thousandths,
                         struct wide *value)
{
  uint64_t rank = d->count / 1000 * thousandths
                  + (d->count % 1000 * thousandths + 999) / 1000;
  size_t bucket = 0;

  if (d->count == 0)
    return false;
  for (; bucket < BUCKET_COUNT - 1 && d->buckets[bucket] < rank; bucket++)
    rank -= d->buckets[bucket];
  *value = bucket_low (bucket);
  return is_exact (bucket) || search_octave (d, bucket, rank, value);
}

/* Make room in D's count and extremes for COUNT values from MIN to MAX.  */
static void
widen (struct distribution *d, uint64_t count, struct wide min,
       struct wide max)
{
  if (count == 0)
    return;
  if (d->count == 0 || wide_less (min, d->min))
    d->min = min;
  if (d->count == 0 || wide_less (d->max, max))
    d->max = max;
  d->count += count;
}

void
distribution_add_evenly (struct distribution *d, struct arena *arena,
                         uint64_t count, uint64_t sum)
{
  const uint64_t greater = sum % count;
  const struct wide low = wide_unsigned (sum / count);
  const struct wide high = wide_unsigned (low.low + (greater != 0));

  widen (d, count, low, high);
  add_value (d, arena, low, count - greater);
  add_value (d, arena, high, greater);
  d->sum = wide_add (d->sum, wide_unsigned (sum));
}

void
distribution_add (struct distribution *d, struct arena *arena,
                  const struct distribution *other)
{
  widen (d, other->count, other->min, other->max);
  d->sum = wide_add (d->sum, other->sum);
  for (size_t i = 0; i < BUCKET_COUNT; i++)
    d->buckets[i] += other->buckets[i];
  for (const struct octave *from = other->octaves; from; from = from->next)
    {
      struct octave *to = octave_of (d, arena, from->bucket);
      for (size_t i = 0; i < OCTAVE_PARTS; i++)
        to->parts[i] += from->parts[i];
    }
}

/* Take COUNT values out of OCTAVE: those that EARLIER has, unless it is null,
   and then the least.  */
static void
subtract_octave (struct octave *octave, const struct octave *earlier,
                 uint64_t count)
{
  for (size_t i = 0; i < 2 * (size_t)OCTAVE_PARTS; i++)
    {
      uint64_t *part = &octave->parts[i % OCTAVE_PARTS];
      const uint64_t before = *part;

      reduce (part, i >= OCTAVE_PARTS ? count
                    : earlier         ? earlier->parts[i]
                                      : 0);
      reduce (&count, before - *part);
    }
}

void
distribution_subtract (struct distribution *d,
                       const struct distribution *earlier)
{
  const struct wide sum = wide_subtract (d->sum, earlier->sum);
  const bool has_more = d->count >= earlier->count;
  uint64_t owed = 0;

  for (size_t i = 0; i < BUCKET_COUNT; i++)
    {
      struct octave *octave = octave_of (d, NULL, i);
      const struct octave *from
          = octave_of ((struct distribution *)earlier, NULL, i);

      /* A loop that was under way has moved up from its bucket since, so what
         one bucket lacks is taken from the next.  */
      const uint64_t before = d->buckets[i];
      owed += earlier->buckets[i];
      reduce (&d->buckets[i], owed);
      owed -= before - d->buckets[i];
      if (octave)
        subtract_octave (octave, from, before - d->buckets[i]);
    }
  distribution_settle (d);
  if (d->count != 0 || (has_more && !wide_is_negative (sum)))
    d->sum = sum;
}
