/* Total and self time, by a clock that the test moves.
   { dg-count-options time=inner,ping,pong }
   { dg-options -rdynamic -pthread } */

#include <dyncount.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>

#include "fake-clock.h"

static void
inner (void)
{
  SPEND (10);
}

__attribute__ ((count_time)) static int
outer (int early)
{
  SPEND (100);
  if (early)
    return 1;
  inner ();
  inner ();
  return 0;
}

__attribute__ ((count_time)) static void
recursive (int n)
{
  SPEND (1000);
  if (n > 0)
    recursive (n - 1);
}

static void pong (int);

static void
ping (int n)
{
  SPEND (3);
  if (n > 0)
    pong (n);
}

static void
pong (int n)
{
  SPEND (50);
  ping (n - 1);
}

static jmp_buf escape;

__attribute__ ((count_time)) static void
jumper (void)
{
  SPEND (7);
  longjmp (escape, 1);
}

__attribute__ ((count_time)) static void
lander (void)
{
  if (setjmp (escape) == 0)
    jumper ();
  SPEND (20);
}

__attribute__ ((count_time)) static void *
worker (void *unused)
{
  SPEND (5000);
  inner ();
  return unused;
}

__attribute__ ((count_time)) static void
quitter (void)
{
  SPEND (9);
  exit (0);
}

__attribute__ ((count_time)) void
never (void)
{
}

int
main (void)
{
  pthread_t threads[2];

  CHECK (outer (0) + outer (1) == 1);
  recursive (4);
  ping (2);
  lander ();
  lander ();
  for (int i = 0; i < 3; i++)
    {
      SPEND (100000);
      DYNCOUNT_TIME ("block");
      SPEND (1);
      if (i == 1)
        continue;
      inner ();
    }
  for (int i = 0; i < 2; i++)
    CHECK (pthread_create (&threads[i], 0, worker, 0) == 0);
  for (int i = 0; i < 2; i++)
    pthread_join (threads[i], 0);
  quitter ();
}

/* { dg-report }
   === time ===
   6: inner (sum 60, self 60)
   2: outer (sum 220, self 200)
   5: recursive (sum 5000, self 5000)
   3: ping (sum 109, self 9)
   2: pong (sum 106, self 100)
   2: jumper (sum 14, self 14)
   2: lander (sum 54, self 40)
   3: block (sum 23, self 3)
   2: worker (sum 10020, self 10000)
   1: quitter (sum 9, self 9)
   0: never (sum 0, self 0)  */
