/* A fibre moves between two threads, which count all the while.  A fibre that
   kept its first thread's counters would race with that thread.  */

#include <pthread.h>
#include <ucontext.h>

#include "support.h"

enum
{
  HOPS = 20,
  CALLS = 500000
};

static ucontext_t fibre, *home;
static pthread_barrier_t barrier;

__attribute__ ((count)) static void
f (void)
{
}

static void
hop (void)
{
  for (;;)
    {
      for (int i = 0; i < CALLS; i++)
        f ();
      swapcontext (&fibre, home);
    }
}

static void *
carry (void *is_second)
{
  ucontext_t here;

  for (int turn = 0; turn < HOPS; turn++)
    {
      if (turn % 2 == !!is_second)
        {
          home = &here;
          swapcontext (&here, &fibre);
        }
      else
        for (int i = 0; i < CALLS; i++)
          f ();
      pthread_barrier_wait (&barrier);
    }
  return NULL;
}

int
main (void)
{
  static char stack[1 << 18];
  pthread_t thread;

  getcontext (&fibre);
  fibre.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = sizeof stack };
  makecontext (&fibre, hop, 0);
  pthread_barrier_init (&barrier, NULL, 2);
  CHECK (pthread_create (&thread, NULL, carry, stack) == 0);
  carry (NULL);
  return pthread_join (thread, NULL);
}
