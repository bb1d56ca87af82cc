/* The distribution of a row's values.  */

#ifndef DYNCOUNT_REPORT_ROWS_DISTRIBUTION_H
#define DYNCOUNT_REPORT_ROWS_DISTRIBUTION_H

#include "abi/table.h"
#include "report/support/arena.h"
#include "report/support/wide.h"

/* How the values of one bucket that is not exact divide, by magnitude.  */
struct octave
{
  size_t bucket;
  uint64_t parts[OCTAVE_PARTS];
  struct octave *next;
};

/* All zero, it is empty.  Unlike those of abi/slot-layouts.h, the buckets here
   are in the order of their values.  */
struct distribution
{
  uint64_t count;
  struct wide sum, min, max;
  uint64_t buckets[BUCKET_COUNT];
  /* In the order of their buckets.  Values from 0.1.0 are in none.  */
  struct octave *octaves;
};

/* The bucket of the value 0.  */
enum
{
  ZERO_BUCKET = BUCKET_COUNT - FIRST_NEGATIVE_BUCKET
};

/* Return the least and the greatest value that BUCKET holds.  */
struct wide bucket_low (size_t bucket);
struct wide bucket_high (size_t bucket);

/* Return the bucket of VALUE, which fits 64 bits, signed or not.  */
size_t bucket_of (struct wide value);

/* The values that one part of an octave holds, and how many there are.  */
struct fine_bucket
{
  struct wide low, high;
  uint64_t count;
};

/* Return the part of OCTAVE that has this PLACE in the order of values.  */
struct fine_bucket fine_bucket (const struct octave *octave, size_t place);

/* Add COUNT to the part that holds VALUE, unless its bucket is exact.  */
void distribution_add_part (struct distribution *d, struct arena *arena,
                            struct wide value, uint64_t count);

/* Add COUNT values to the PART of an OCTAVE as the store numbers them.  */
void distribution_add_stored (struct distribution *d, struct arena *arena,
                              uint64_t octave, size_t part, uint64_t count);

/* Add the coarse BUCKETS that a site has among its slots.  */
void distribution_add_slots (struct distribution *d, const uint64_t *buckets,
                             bool is_signed);

/* Complete D, which has only buckets, from the other SLOTS of its site.  */
void distribution_finish (struct distribution *d, const uint64_t *slots,
                          bool is_signed);

/* Set *VALUE to the least that so many THOUSANDTHS of D's values do not
   exceed, give or take 1 in 32.  Return false if that is not known.  */
bool distribution_percentile (const struct distribution *d,
                              unsigned thousandths, struct wide *value);

/* Add to D COUNT unsigned values of which only the SUM is known.  */
void distribution_add_evenly (struct distribution *d, struct arena *arena,
                              uint64_t count, uint64_t sum);

void distribution_add (struct distribution *d, struct arena *arena,
                       const struct distribution *other);

/* Take the values of EARLIER out of D.  An extreme that goes with them is
   replaced by the bound of the outermost bucket that is left.  */
void distribution_subtract (struct distribution *d,
                            const struct distribution *earlier);

/* Count D's buckets, and move its extremes into the outermost of them.  */
void distribution_settle (struct distribution *d);

#endif
