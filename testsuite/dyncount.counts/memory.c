/* Bytes that a thread asks the heap for while a function runs.
   { dg-count-options memory=aligned,library,recursive }
   { dg-options -pthread -L$BUILT -ldyncount-heap } */

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static void *volatile kept;
static pthread_barrier_t barrier;

__attribute__ ((count_memory)) static void
inner (void)
{
  kept = malloc (100);
  free (kept);
}

__attribute__ ((count_memory)) static void
outer (void)
{
  kept = calloc (10, 200);
  kept = realloc (kept, 30000);
  inner ();
}

static void
aligned (void)
{
  void *block;

  kept = aligned_alloc (64, 640);
  kept = memalign (64, 5);
  CHECK (posix_memalign (&block, 64, 3000) == 0);
  kept = block;
  kept = reallocarray (0, 100, 100);
}

static void
library (void)
{
  const char *volatile text = "twelve bytes";
  kept = strdup (text);
}

static void
recursive (int n)
{
  kept = malloc (10);
  if (n > 0)
    recursive (n - 1);
}

static void *
other_thread (void *unused)
{
  pthread_barrier_wait (&barrier);
  kept = malloc (77777);
  pthread_barrier_wait (&barrier);
  return unused;
}

__attribute__ ((count_memory)) static void
bystander (void)
{
  pthread_barrier_wait (&barrier);
  pthread_barrier_wait (&barrier);
}

int
main (void)
{
  pthread_t thread;

  kept = malloc (55555);
  inner ();
  outer ();
  aligned ();
  library ();
  recursive (3);
  pthread_barrier_init (&barrier, 0, 2);
  CHECK (pthread_create (&thread, 0, other_thread, 0) == 0);
  bystander ();
  return pthread_join (thread, 0);
}

/* { dg-report }
   === memory ===
   2: inner (sum 200)
   1: outer (sum 32100)
   1: aligned (sum 13645)
   1: library (sum 13)
   4: recursive (sum 40)
   1: bystander (sum 0)  */
