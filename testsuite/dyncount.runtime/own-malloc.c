/* The program's own allocator is counted, and is the first thing that each
   thread counts.  It prints how often it ran.  */

#include <dyncount.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support.h"

static _Alignas(16) char heap[1 << 24];
static size_t used;
static long long calls;

__attribute__ ((count, noinline)) static void *
take (size_t size)
{
  __atomic_fetch_add (&calls, 1, __ATOMIC_RELAXED);
  return heap
         + __atomic_fetch_add (&used, (size + 31) & -16, __ATOMIC_RELAXED);
}

void *
malloc (size_t size)
{
  return take (size);
}

void *
calloc (size_t count, size_t size)
{
  return take (count * size);
}

void *
realloc (void *old, size_t size)
{
  void *block = take (size);
  return old ? memmove (block, old, size) : block;
}

void
free (void *block __attribute__ ((unused)))
{
}

static void *
allocate (void *unused __attribute__ ((unused)))
{
  return malloc (1);
}

int
main (void)
{
  for (int i = 0; i < 10; i++)
    {
      pthread_t thread;
      CHECK (pthread_create (&thread, NULL, allocate, NULL) == 0);
      pthread_join (thread, NULL);
    }
  CHECK (calls >= 10 && dyncount_get ("take") == calls);
  return 0;
}
