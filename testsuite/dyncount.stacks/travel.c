/* The uncounted half of the programs of within.exp: ways for a call to reach a
   function, and the tallies that say under which functions each tick ran.  */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "travel.h"

enum
{
  FIBRE_LIMIT = 4,
  FIBRE_STACK_SIZE = 256 * 1024
};

struct call
{
  step *function;
  unsigned running;
  int fuel;
};

struct fibre
{
  ucontext_t context;
  struct call call;
  int is_live;
};

/* A thread's first fibre is the thread itself.  */
static __thread struct fibre fibres[FIBRE_LIMIT];
static __thread int current;

/* Forked children add to these too.  */
static unsigned long *tallies;

void
start_tallies (void)
{
  tallies = mmap (NULL, FUNCTION_COUNT * sizeof *tallies,
                  PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

void
tick (unsigned running)
{
  for (int i = 0; i < FUNCTION_COUNT; i++)
    __atomic_fetch_add (&tallies[i], running >> i & 1, __ATOMIC_RELAXED);
}

void
call_back (step *function, unsigned running, int fuel)
{
  function (running, fuel, 0);
  function (running, fuel - 1, 0);
}

static void
switch_to (int next)
{
  const int self = current;

  current = next;
  swapcontext (&fibres[self].context, &fibres[next].context);
}

/* Return the live fibre after the current one, which may be itself.  */
static int
next_fibre (void)
{
  int next = (current + 1) % FIBRE_LIMIT;

  while (next != 0 && !fibres[next].is_live)
    next = (next + 1) % FIBRE_LIMIT;
  return next;
}

void
yield (void)
{
  if (next_fibre () != current)
    switch_to (next_fibre ());
}

static void
run_fibre (void)
{
  const struct call call = fibres[current].call;

  call.function (call.running, call.fuel, 0);
  fibres[current].is_live = 0;
  yield ();
}

void
in_fibre (step *function, unsigned running, int fuel)
{
  for (int i = 1; i < FIBRE_LIMIT; i++)
    if (!fibres[i].is_live)
      {
        ucontext_t *context = &fibres[i].context;

        getcontext (context);
        context->uc_stack = (stack_t){ .ss_sp = malloc (FIBRE_STACK_SIZE),
                                       .ss_size = FIBRE_STACK_SIZE };
        makecontext (context, run_fibre, 0);
        fibres[i].call = (struct call){ function, running, fuel };
        fibres[i].is_live = 1;
        switch_to (i);
        return;
      }
}

static void
finish_fibres (void)
{
  while (next_fibre () != current)
    yield ();
}

static void *
run_thread (void *argument)
{
  const struct call *call = argument;

  call->function (0, call->fuel, 0);
  finish_fibres ();
  return NULL;
}

void
in_thread (step *function, int fuel)
{
  struct call call = { function, 0, fuel };
  pthread_t thread;

  pthread_create (&thread, NULL, run_thread, &call);
  pthread_join (thread, NULL);
}

/* The child must not switch to its parent's fibres, which would never come
   back to end it.  */
int
is_child (void)
{
  const pid_t child = fork ();

  if (child != 0)
    waitpid (child, NULL, 0);
  else
    {
      for (int i = 0; i < FIBRE_LIMIT; i++)
        fibres[i].is_live = 0;
      current = 0;
    }
  return child == 0;
}

void
end_child (void)
{
  finish_fibres ();
  _exit (0);
}

void
print_tallies (void)
{
  finish_fibres ();
  for (int i = 0; i < FUNCTION_COUNT; i++)
    printf ("f%d %lu\n", i, tallies[i]);
}
