/* Loops that GCC vectorises, with a counted inline function in each.

   Usage: vector-loops always|sometimes|long-index  */

#include <stddef.h>
#include <string.h>

#include <dyncount.h>

enum
{
  SIZE = 2048,
  ROUNDS = 500000
};

static int in[SIZE], out[SIZE];

DYNCOUNT_ATTR (count) static inline int scale (int x) { return x * 3 + 1; }

__attribute__ ((noipa)) static void
always (int size)
{
  for (int i = 0; i < size; i++)
    out[i] = scale (in[i]);
}

__attribute__ ((noipa)) static void
sometimes (int size)
{
  for (int i = 0; i < size; i++)
    out[i] = in[i] > 100 ? scale (in[i]) : in[i];
}

/* Nothing bounds the trips of this one to 32 bits.  */
__attribute__ ((noipa)) static void
long_index (int *restrict to, const int *restrict from, size_t size)
{
  for (size_t i = 0; i < size; i++)
    to[i] = from[i] > 100 ? scale (from[i]) : from[i];
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    return 2;
  for (int i = 0; i < SIZE; i++)
    in[i] = i * 37 % 201;
  for (int round = 0; round < ROUNDS; round++)
    if (strcmp (argv[1], "always") == 0)
      always (SIZE);
    else if (strcmp (argv[1], "sometimes") == 0)
      sometimes (SIZE);
    else
      long_index (out, in, SIZE);
  return 0;
}
