/* Tasks that take turns inside timed calls.  The clock moves only when it is
   told to, so each time follows from the source.  */

#include <dyncount.h>
#include <stdint.h>
#include <ucontext.h>

#include "board.h"

enum
{
  TASKS = 2
};

static uint64_t now;
static ucontext_t scheduler, tasks[TASKS];
static char stacks[TASKS][STACK_SIZE];

uint64_t
dyncount_clock (void)
{
  return now;
}

/* Waits at the bottom of its recursion, and then once more at the top.  */
DYNCOUNT_ATTR (count_time) static void descend (int task, int depth)
{
  if (depth < 2)
    descend (task, depth + 1);
  if (depth != 1)
    swapcontext (&tasks[task], &scheduler);
}

DYNCOUNT_ATTR (count_time) static void job (int task)
{
  descend (task, 0);
  now += 1;
}

int
main (void)
{
  for (int i = 0; i < TASKS; i++)
    {
      getcontext (&tasks[i]);
      tasks[i].uc_stack.ss_sp = stacks[i];
      tasks[i].uc_stack.ss_size = sizeof stacks[i];
      tasks[i].uc_link = &scheduler;
      makecontext (&tasks[i], (void (*) (void))job, 1, i);
    }
  for (const char *turn = TURNS; *turn; turn++)
    {
      now += 100;
      swapcontext (&scheduler, &tasks[*turn - '0']);
    }
  dyncount_dump (board_put);
  return 0;
}
