/* Two fibres take turns in one function, and the second ends in another
   thread.  Under IN_MAIN their stacks lie within the main thread's.  */

#include <pthread.h>
#include <stdlib.h>

#include "fake-clock.h"
#include "switching.h"

enum
{
  STACK_SIZE = 1 << 16
};

static context home, fibres[2];
static int current;
static void *volatile kept;

/* Inline, it could use the clock of the thread that the fibre has left.  */
static __attribute__ ((noipa)) void
spend (long nanoseconds)
{
  SPEND (nanoseconds);
}

static __attribute__ ((count_time, count_memory, noipa)) void
serve (size_t size)
{
  kept = malloc (size);
  spend (10);
  switch_to (&fibres[current], &home);
  kept = malloc (size);
  spend (1);
}

static void
run (void)
{
  serve (current ? 5000 : 100);
  kept = malloc (70000);
  switch_to (&fibres[current], &home);
}

static __attribute__ ((count_memory, noipa)) void *
resume (void *number)
{
  /* Each thread has a fake clock of its own.  */
  static long last_time;

  elapsed = last_time;
  current = number != NULL;
  switch_to (&home, &fibres[current]);
  kept = malloc (1);
  SPEND (1000);
  last_time = elapsed;
  return NULL;
}

int
main (void)
{
#ifndef IN_MAIN
  static
#endif
      char stacks[2][STACK_SIZE];
  pthread_t thread;

  for (int i = 0; i < 2; i++)
    make_fibre (&fibres[i], stacks[1 - i], STACK_SIZE, run);
  resume (NULL);
  resume (stacks);
  resume (NULL);
  pthread_create (&thread, NULL, resume, stacks);
  return pthread_join (thread, NULL);
}
