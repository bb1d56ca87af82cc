/* Tail calls, in functions that may have any caller and in those that may
   not.  */

#include "hazards.h"

#define VISIBLE __attribute__ ((noipa, used))
#define TEN_PARAMETERS                                                        \
  long a, long b, long c, long d, long e, long f, long g, long h, long i,     \
      long j

struct triple
{
  long words[3];
};

long pong (long count);

VISIBLE long
ping (long count)
{
  return count == 0 ? plain_step (count) : pong (count - 1);
}

VISIBLE long
pong (long count)
{
  return count == 0 ? 7 : ping (count - 1);
}

static long
local_end (long value)
{
  return plain_step (value + 1);
}

static long
local_start (long value)
{
  return local_end (value & 1 ? plain_step (value) : value);
}

VISIBLE long
weighs (TEN_PARAMETERS)
{
  return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i
         + 10 * j;
}

VISIBLE long
rotates (TEN_PARAMETERS)
{
  return a > 3 ? weighs (j, a, b, c, d, e, f, g, h, i)
               : weighs (b, c, d, e, f, g, h, i, j, plain_step (a));
}

/* These leave hardly a register free at the jump.  */
VISIBLE long
through_pointer (long (*function) (long, ...), long a, long b, long c, long d,
                 long e)
{
  return function (5, a, b, c, d, e);
}

VISIBLE long
through_table (long (*const *table) (long, ...), long a, long b, long c,
               long d, long e)
{
  return table[e](5, a, b, c, d, e);
}

VISIBLE long
with_chain (long (*function) (long, ...), long a, long b, long c, long d,
            long e)
{
  return __builtin_call_with_static_chain (function (5, a, b, c, d, e),
                                           (void *)e);
}

VISIBLE long double
halves (long double value)
{
  return value / 2;
}

VISIBLE long double
passes_long_double (long double value)
{
  return halves (value + 4);
}

VISIBLE __int128
widens (long value)
{
  return (__int128)value << 64 | 5;
}

VISIBLE __int128
returns_pair (long value)
{
  return widens (value + 1);
}

VISIBLE long
sums (struct triple triple)
{
  return triple.words[0] + 2 * triple.words[1] + 3 * triple.words[2];
}

VISIBLE long
passes_struct (struct triple triple)
{
  return sums (triple);
}

void
try_tail_calls (void)
{
  static long (*const table[]) (long, ...) = { 0, plain_sum };

  SHOW (ping (6));
  SHOW (plain_call (pong, 6));
  SHOW (local_start (OPAQUE (1)));
  SHOW (local_start (OPAQUE (2)));
  SHOW (rotates (1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
  SHOW (rotates (4, 2, 3, 4, 5, 6, 7, 8, 9, 10));
  SHOW (through_pointer (plain_sum, 1, 2, 3, 4, 5));
  SHOW (through_table (table, 5, 4, 3, 2, 1));
  SHOW (with_chain (plain_sum, 5, 4, 3, 2, 1));
  SHOW (passes_long_double (10));
  SHOW (returns_pair (3) >> 64);
  SHOW (passes_struct ((struct triple){ { 1, 2, 3 } }));
}
