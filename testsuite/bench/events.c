/* Makes COUNT events of one KIND, for the cost of each.  Without the plugin
   the same loops run empty.

   Usage: events KIND COUNT  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dyncount.h>

#define APART __attribute__ ((noipa)) static void

static volatile long sink;

/* A thousand keys, in no order that a predictor would learn.  */
static inline long
key_of (long i)
{
  return (long)((unsigned long)i * 2654435761u >> 12) % 1000;
}

APART
count (long i)
{
  DYNCOUNT ("count");
  sink = i;
}

/* Negative, small and large values.  */
APART
value (long i) { sink = DYNCOUNT_VALUE ("value", key_of (i) - 100); }

APART
key (long i) { DYNCOUNT_KEY ("key", sink = key_of (i)); }

APART
print (long i) { fprintf (stdout, "key/%ld\n", key_of (i)); }

APART
first_target (long i) { sink = i; }

APART
second_target (long i) { sink = -i; }

DYNCOUNT_ATTR (count_targets)
void (*targets[]) (long) = { first_target, second_target };

APART
indirect (long i)
{
  targets[i & 1](i);
  sink = i;
}

DYNCOUNT_ATTR (count_time) APART timed (long i) { sink = i; }

APART
clocks (long i)
{
#ifdef __x86_64__
  __asm__ volatile("lfence; rdtsc" : : : "rax", "rdx", "memory");
  sink = i;
  __asm__ volatile("lfence; rdtsc" : : : "rax", "rdx", "memory");
#endif
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*event) (long);
  } kinds[]
      = { { "count", count },      { "value", value }, { "key", key },
          { "print", print },      { "timed", timed }, { "clocks", clocks },
          { "indirect", indirect } };

  for (size_t k = 0; argc == 3 && k < sizeof kinds / sizeof *kinds; k++)
    if (strcmp (argv[1], kinds[k].name) == 0)
      {
        for (long i = 0, events = atol (argv[2]); i < events; i++)
          kinds[k].event (i);
        return 0;
      }
  return 2;
}
