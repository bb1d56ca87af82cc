/* Holds 900 bytes at its peak, all under stock, and never frees 30.  */

#include <stdlib.h>
#include <string.h>

#define APART __attribute__ ((noipa))

static void *volatile kept;
static volatile int steps;

APART static void *
take (size_t size)
{
  kept = malloc (size);
  memset (kept, 1, size);
  return kept;
}

APART static void
stock (void)
{
  void *first = take (300), *second = take (600);
  free (first);
  free (second);
}

APART static void
label (void)
{
  for (int i = 0; i < 3; i++)
    take (10);
}

static inline void
step (void)
{
  steps++;
}

/* This has no instructions of its own.  */
static inline void
stride (void)
{
  step ();
}

APART static void walk_right (int depth);

APART static void
walk_left (int depth)
{
  if (depth > 0)
    walk_right (depth - 1);
  stride ();
}

APART static void
walk_right (int depth)
{
  for (int i = 0; i < 20; i++)
    steps ^= steps * 3 + i;
  walk_left (depth);
}

int
main (void)
{
  stock ();
  label ();
  walk_left (3);
  return 0;
}
