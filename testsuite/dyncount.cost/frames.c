/* Registers, flags and frames that counting must leave as they are.  */

#include <alloca.h>
#include <stdarg.h>
#include <stdint.h>

#include "hazards.h"

#define EIGHT(DO, n)                                                          \
  DO (n##0)                                                                   \
  DO (n##1) DO (n##2) DO (n##3) DO (n##4) DO (n##5) DO (n##6) DO (n##7)
#define MANY(DO) EIGHT (DO, 1) EIGHT (DO, 2) EIGHT (DO, 3) EIGHT (DO, 4)
#define DECLARE(n) unsigned long v##n = OPAQUE (n);
#define STIR(n)                                                               \
  if ((seed += v##n) & 4)                                                     \
    {                                                                         \
      v##n ^= seed;                                                           \
      OPAQUE (0);                                                             \
    }
#define ADD(n) seed = seed * 3 + v##n;

static volatile long sink;

/* One comparison serves several jumps.  */
static long
live_flags (long a, long b)
{
  if (a < b)
    sink = 1;
  else if (a == b)
    sink = 2, sink = 3;
  else
    return a;
  return sink;
}

static long
carries (unsigned long a, unsigned long b)
{
  unsigned long sum;
  long overflows = 0;

  for (int i = 0; i < 9; i++, a = sum)
    if (__builtin_add_overflow (a, b, &sum))
      sink = ++overflows;
  return overflows + (long)(((unsigned __int128)a * b + a) >> 70);
}

static long
crowded_leaf (unsigned long seed)
{
  MANY (DECLARE)
  for (int i = OPAQUE (3); i > 0; i--)
    {
      MANY (STIR)
    }
  MANY (ADD)
  return seed;
}

/* Its frame is in the red zone, and it ends in a tail call.  */
__attribute__ ((noipa, used)) long
crowded_jumper (unsigned long seed)
{
  EIGHT (DECLARE, 1);
  EIGHT (DECLARE, 2);
  for (int i = OPAQUE (3); i > 0; i--)
    {
      EIGHT (STIR, 1);
      EIGHT (STIR, 2);
    }
  EIGHT (ADD, 1);
  EIGHT (ADD, 2);
  return plain_step (seed);
}

__thread long per_thread;

static long
has_thread_local (long value)
{
  return per_thread = value;
}

static long
tiny (long value)
{
  return value & 1 ? sink = value : value + 1;
}

/* Under -fipa-ra, it keeps values in the registers that tiny leaves alone.  */
static long
crowded_caller (unsigned long seed)
{
  MANY (DECLARE)
  for (int i = OPAQUE (3); i > 0; i--)
    {
      seed += tiny (i);
      MANY (STIR)
    }
  MANY (ADD)
  return seed;
}

static long
red_zone (long count)
{
  volatile long words[11];
  long sum = 0;

  for (int i = 0; i < 11; i++)
    words[i] = i * count;
  while (count-- > 0)
    sum += words[count % 11];
  return sum;
}

static long
shrink_wrapped (long value)
{
  if (__builtin_expect (value < 2, 1))
    return value;
  if (value == 2)
    return plain_step (value);

  const long first = plain_step (value);
  if (first & 1)
    return first;

  const long second = plain_step (first), third = plain_step (second);
  return first * second + plain_step (third) * third + value;
}

static long
floating (double a, double b, long double c)
{
  return a > b ? a * c : a < b ? b * c + 1 : 7;
}

static long
fill (volatile char *bytes, long count)
{
  bytes[0] = 1;
  bytes[count - 1] = 2;
  return (uintptr_t)bytes % 16;
}

static long
allocates (long count)
{
  long sum = 0;

  for (int i = 1; i < 4; i++)
    {
      char sized[count * i];

      sum += fill (sized, sizeof sized) + sized[0];
    }
  return sum + fill (alloca (count), count);
}

static long
allocating_leaf (long count)
{
  volatile char *bytes = alloca (count);

  for (long i = 0; i < count; i++)
    bytes[i] = i;
  return bytes[count / 2];
}

static long
realigned (long a, long b, long c, long d, long e, long f, long g, long h,
           long i)
{
  char bytes[64] __attribute__ ((aligned (64)));

  fill (bytes, sizeof bytes);
  return OPAQUE ((uintptr_t)bytes) % 64
         + plain_sum (9, a, b, c, d, e, f, g, h, i) + bytes[0];
}

static long
realigned_and_allocates (long count)
{
  char bytes[64] __attribute__ ((aligned (64)));

  return fill (bytes, sizeof bytes) + fill (alloca (count), count)
         + OPAQUE ((uintptr_t)bytes) % 64;
}

static long
realigned_leaf (long count)
{
  volatile long words[8] __attribute__ ((aligned (64)));

  for (long i = 0; i < count; i++)
    words[i % 8] = i;
  return words[3];
}

static long
huge (long count)
{
  char bytes[100000];

  return count ? fill (bytes, sizeof bytes) + huge (count - 1) + bytes[0] : 0;
}

static long
variadic (int count, ...)
{
  va_list arguments;
  double sum = 0;

  va_start (arguments, count);
  while (count-- > 0)
    {
      sum += va_arg (arguments, long);
      sum *= va_arg (arguments, double);
    }
  va_end (arguments);
  return sum;
}

static long
has_nested (long base)
{
  long nested (long value) { return base += plain_step (value); }

  return nested (1) + nested (base) + base;
}

void
try_frames (void)
{
  for (int i = OPAQUE (0); i < 6; i++)
    {
      SHOW (live_flags (i, OPAQUE (2)));
      SHOW (shrink_wrapped (i));
      SHOW (floating (i, OPAQUE (2), OPAQUE (5)));
    }
  SHOW (carries (OPAQUE (-5), (unsigned long)OPAQUE (3) << 61));
  SHOW (crowded_leaf (OPAQUE (1)));
  SHOW (crowded_caller (OPAQUE (2)));
  SHOW (crowded_jumper (OPAQUE (3)));
  SHOW (has_thread_local (OPAQUE (4)));
  SHOW (red_zone (OPAQUE (20)));
  SHOW (allocates (OPAQUE (100)));
  SHOW (allocating_leaf (OPAQUE (20)));
  SHOW (realigned (OPAQUE (1), OPAQUE (2), OPAQUE (3), OPAQUE (4), OPAQUE (5),
                   OPAQUE (6), OPAQUE (7), OPAQUE (8), OPAQUE (9)));
  SHOW (realigned_and_allocates (OPAQUE (48)));
  SHOW (realigned_leaf (OPAQUE (20)));
  SHOW (huge (OPAQUE (2)));
  SHOW (variadic (5, 1L, 2., 3L, 4., 5L, 6., 7L, 8., 9L, 10.));
  SHOW (has_nested (OPAQUE (3)));
}
