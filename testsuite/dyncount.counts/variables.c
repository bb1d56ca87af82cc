/* Reads and writes of variables and fields, by name.
   { dg-count-options variables=by_option,limits.*,work::step,work.n } */

#include "support.h"

__attribute__ ((count)) int verbose = 1;
__attribute__ ((count)) static int never_read;
__attribute__ ((count, unused)) static int never_used;
__attribute__ ((count)) static int array[4];
__attribute__ ((count, count_context)) static volatile int flag;
__attribute__ ((count)) static __thread int per_thread;
__attribute__ ((count)) static int *pointer;
int by_option;

struct config
{
  int depth __attribute__ ((count));
  unsigned bits : 3 __attribute__ ((count));
  int other;
};

typedef struct
{
  int low, high;
} limits;

__attribute__ ((count)) static struct config global;

static int
work (int n)
{
  int step = 2;
  __attribute__ ((count, unused)) static int calls;

  calls++;
  step += n;
  flag = 1;
  return step;
}

int
main (void)
{
  struct config a = { 1, 1, 1 }, *p = &a;
  limits range = { 0, 10 };
  int sum = 0;

  /* The optimisers keep one read and one write of these.  */
  for (int i = 0; i < 10; i++)
    {
      sum += verbose;
      never_read = i;
      by_option += 1;
    }
  int *address = &verbose;
  *address += (int)sizeof verbose;

  array[1] = 5;
  array[2] = array[1];
  per_thread++;
  pointer = &sum;
  *pointer = 0;

  p->depth = 3;
  a.bits = 2;
  sum += p->depth;
  sum += a.bits;
  global.depth++;
  global.other = 1;
  a = global;

  sum += range.high;
  sum += work (1) + work (2);
  sum += flag;
  CHECK (sum == 3 + 2 + 10 + 3 + 4 + 1);
  return 0;
}

/* { dg-report }
   === reads ===
   10: verbose
   0: never_read
   0: never_used
   10: by_option
   1: array
   1: per_thread
   1: pointer
   1: flag @ main
   2: config.depth
   1: config.bits
   2: global
   1: limits (subtotal)
   0: limits.low
   1: limits.high
   2: work:calls
   4: work:step
   2: work:n
   === writes ===
   0: verbose
   10: never_read
   0: never_used
   10: by_option
   2: array
   1: per_thread
   1: pointer
   2: flag @ work
   2: config.depth
   1: config.bits
   2: global
   0: limits (subtotal)
   0: limits.low
   0: limits.high
   2: work:calls
   2: work:step
   0: work:n  */
