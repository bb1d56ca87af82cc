/* Times work of one KIND and SIZE, with a clock of its own as well as with
   dyncount's.  Prints the nanoseconds of a call by each, as the least of many
   batches.  The work of each call depends on the last, so calls cannot overlap.

   Usage: timers memory|arithmetic SIZE  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <dyncount.h>

enum
{
  CELLS = 1 << 22,
  BATCHES = 200,
  CALLS = 500
};

static struct cell
{
  struct cell *next;
  char padding[120];
} * cells, *position;

static unsigned long product = 2;

static __attribute__ ((noipa)) void
chase (long size)
{
  for (long i = 0; i < size; i++)
    position = position->next;
}

static __attribute__ ((noipa)) void
multiply (long size)
{
  for (long i = 0; i < size; i++)
    product = product * product + 1;
}

static __attribute__ ((count_time, noipa)) void
timed (void (*work) (long), long size)
{
  work (size);
}

static long long
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

int
main (int argc, char **argv)
{
  long long outside = 1LL << 60, inside = outside;

  if (argc != 3)
    return 2;

  void (*const work) (long) = strcmp (argv[1], "memory") ? multiply : chase;
  const long size = atol (argv[2]);
  /* One cycle through all cells, in an order that no prefetcher can guess.  */
  position = cells = malloc (CELLS * sizeof *cells);
  for (unsigned i = 0; work == chase && i < CELLS; i++)
    cells[i].next = &cells[(i * 1664525 + 1013904223) % CELLS];

  for (int batch = 0; batch < BATCHES; batch++)
    {
      long long start = now (), time;

      for (int i = 0; i < CALLS; i++)
        work (size);
      time = now () - start;
      outside = time < outside ? time : outside;

      dyncount_reset ();
      for (int i = 0; i < CALLS; i++)
        timed (work, size);
      if (!dyncount_read ("time", "timed", "sum", &time))
        return 1;
      inside = time < inside ? time : inside;
    }
  printf ("%lld %lld\n", outside / CALLS, inside / CALLS);
  return 0;
}
