/* What the random programs of random.exp are made of.  Each function hands a
   record of its own activation to its callees, and from those the program
   tallies what each scope should show.  One thread runs at a time.  */

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "switching.h"

enum
{
  FUNCTIONS = 8,
  FIBRES = 4,
  CALL_LIMIT = 400,
  /* In bytes: more than libc itself asks for in all, to start threads.  */
  UNIT = 1 << 20
};

struct call
{
  struct call *caller;
  int function, is_open;
};

typedef void function (struct call *caller, int depth);
extern function *const functions[FUNCTIONS];

/* Forked children add to these too.  */
static struct
{
  long calls, sum, self;
} * tallies;

static struct call calls[CALL_LIMIT + FUNCTIONS];
static int call_count, fork_count;

static struct fibre
{
  context own, resumer;
  int is_made, is_running;
} fibres[FIBRES], *running;
static char stacks[FIBRES][1 << 18];

static struct helper
{
  pthread_t thread;
  sem_t go;
  struct call *creator;
  int function, depth, is_waiting;
} late;

static struct call *
begin (struct call *caller, int number)
{
  calls[call_count] = (struct call){ caller, number, 1 };
  tallies[number].calls++;
  return &calls[call_count++];
}

static int
may_call (int depth)
{
  return depth > 0 && call_count < CALL_LIMIT;
}

static __attribute__ ((noipa)) void
ask (const struct call *call, int units)
{
  void *volatile block = malloc ((size_t)units * UNIT);
  unsigned seen = 0;

  free (block);
  for (; call; call = call->caller)
    if (call->is_open && !(seen & 1u << call->function))
      {
        tallies[call->function].self += seen ? 0 : units;
        tallies[call->function].sum += units;
        seen |= 1u << call->function;
      }
}

/* Ask from far below the scope.  */
static __attribute__ ((noipa)) void
ask_deeply (const struct call *call, int units)
{
  volatile char room[20000];

  room[0] = (char)units;
  ask (call, room[0]);
  room[1] = 0;
}

static void
yield (void)
{
  if (running)
    switch_to (&running->own, &running->resumer);
}

static void
run_fibre (void)
{
  for (int i = (int)(running - fibres);; i++)
    {
      ask (NULL, 1);
      if (may_call (1))
        functions[i % FUNCTIONS](NULL, 3);
      yield ();
    }
}

static void
resume (int number)
{
  struct fibre *fibre = &fibres[number], *outer = running;

  if (fibre->is_running)
    return;
  if (!fibre->is_made++)
    make_fibre (&fibre->own, stacks[number], sizeof *stacks, run_fibre);
  fibre->is_running = 1;
  running = fibre;
  switch_to (&fibre->resumer, &fibre->own);
  running = outer;
  fibre->is_running = 0;
}

static void *
run_helper (void *argument)
{
  struct helper *helper = argument;

  sem_wait (&helper->go);
  ask (helper->creator, 2);
  if (may_call (helper->depth))
    functions[helper->function](helper->creator, helper->depth - 1);
  return NULL;
}

static void
start (struct helper *helper, struct call *creator, int number, int depth)
{
  *helper = (struct helper){
    .creator = creator, .function = number, .depth = depth, .is_waiting = 1
  };
  sem_init (&helper->go, 0, 0);
  if (pthread_create (&helper->thread, NULL, run_helper, helper) != 0)
    abort ();
}

static void
finish (struct helper *helper)
{
  struct fibre *outer = running;

  running = NULL;
  helper->is_waiting = 2;
  sem_post (&helper->go);
  pthread_join (helper->thread, NULL);
  helper->is_waiting = 0;
  running = outer;
}

static void
in_thread (struct call *creator, int number, int depth)
{
  struct helper helper;

  if (!may_call (depth) || fork_count < 0)
    return;
  start (&helper, creator, number, depth);
  finish (&helper);
}

/* Start a thread that runs only when this is next called, by which time some
   of the scopes around it may have closed.  */
static void
in_late_thread (struct call *creator, int number, int depth)
{
  if (fork_count < 0)
    return;
  if (late.is_waiting == 1)
    finish (&late);
  else if (!late.is_waiting && may_call (depth))
    start (&late, creator, number, depth);
}

/* Return true in a child, which starts no threads and no children.  */
static int
in_child (void)
{
  if (fork_count < 0 || fork_count++ >= 5)
    return 0;
  if (fork () == 0)
    {
      fork_count = -1;
      running = NULL;
      return 1;
    }
  wait (NULL);
  return 0;
}

int
main (void)
{
  tallies = mmap (NULL, FUNCTIONS * sizeof *tallies, PROT_READ | PROT_WRITE,
                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  for (int i = 0; i < FUNCTIONS; i++)
    {
      functions[i](NULL, 3);
      resume (i % FIBRES);
    }
  for (int i = 0; i < FUNCTIONS; i++)
    printf ("f%d %ld %ld %ld\n", i, tallies[i].calls, tallies[i].sum,
            tallies[i].self);
  return 0;
}
