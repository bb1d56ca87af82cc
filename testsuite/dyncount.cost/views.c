/* Recursion, wrappers that have no code of their own, and two threads.  With an
   argument, EVEN does not recurse.  With SERVE set, each byte of input asks for
   20 more ticks.  */

#include <dyncount.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INLINED static inline __attribute__ ((always_inline))
#define KEPT __attribute__ ((noipa))

static volatile int sink;

INLINED void
tick (void)
{
  __asm__ volatile("nop"); /* The line of tick.  */
}

INLINED void
twice (void)
{
  tick ();
  tick ();
}

KEPT void
leaf (int trips)
{
  while (trips-- > 0)
    twice ();
}

KEPT void even (int depth);

KEPT void
odd (int depth)
{
  twice ();
  if (depth > 0)
    even (depth - 1);
  sink++;
}

KEPT void
even (int depth)
{
  leaf (3);
  if (depth > 0)
    odd (depth - 1);
  sink++;
}

KEPT void *
worker (void *unused)
{
  leaf (100);
  sink++;
  return unused;
}

int
main (int argc, char **argv)
{
  const char *volatile text = "seven..";
  pthread_t thread;
  long long value;

  pthread_create (&thread, NULL, worker, NULL);
  pthread_join (thread, NULL);
  even (argc > 1 ? 1 : 7);
  leaf (10);
  sink = (int)strlen (text);
  if (getenv ("ASK")
      && dyncount_read ("instructions", "twice", "inclusive", &value))
    printf ("%lld\n", value);
  while (getenv ("SERVE") && getchar () != EOF)
    {
      leaf (10);
      puts ("done");
      fflush (stdout);
    }
  (void)argv;
  return 0;
}
