/* dyncount_reset starts every kind of counter again, in every thread.
   { dg-options -rdynamic -pthread -L$BUILT -ldyncount-heap } */

#include <dyncount.h>
#include <pthread.h>
#include <stdlib.h>

#include "fake-clock.h"

static void *volatile kept;

__attribute__ ((count, count_time, count_memory)) static void
work (int n __attribute__ ((count_value)))
{
  DYNCOUNT_ADD ("sum", n);
  DYNCOUNT_KEY ("key", n);
  SPEND (n);
  kept = malloc ((size_t)n);
}

static void *
worker (void *unused)
{
  work (1000);
  return unused;
}

__attribute__ ((count_time)) static void
spans_reset (void)
{
  SPEND (500);
  dyncount_reset ();
  SPEND (6);
}

int
main (void)
{
  pthread_t thread;

  work (1);
  work (50);
  CHECK (pthread_create (&thread, 0, worker, 0) == 0);
  pthread_join (thread, 0);
  CHECK (dyncount_get ("work") == 3 && dyncount_get ("sum") == 1051);
  spans_reset ();
  CHECK (dyncount_get ("work") == 0 && dyncount_get ("sum") == 0);
  work (50);
  work (70);
  return 0;
}

/* { dg-report }
   === functions ===
   2: work
   === counters ===
   120: sum
   2: key (subtotal)
   1: key/50
   1: key/70
   === values ===
   2: work:n (sum 120, min 50, max 70)
   === time ===
   2: work (sum 120, self 120)
   0: spans_reset (sum 6, self 6)
   === memory ===
   2: work (sum 120)  */
