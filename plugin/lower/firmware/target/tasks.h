/* Finding the task to which a timed call belongs.

   Recursion counts once, but the calls of two tasks count twice, so the two
   must be told apart without help from the program.  The processor may say
   which handler runs, and the RTOS which task.  Otherwise the evidence is how
   far the new frame lies below that of an open call.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_TASKS_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_TASKS_H

#include "plugin/lower/firmware/target/processor.h"
#include "plugin/lower/firmware/target/routines.h"

/* Distances between two timed frames, in bytes.  */
enum
{
  /* Up to this they are on one stack, since two stacks would overflow.  */
  SAME_STACK_GAP = 512,
  /* Beyond this they are on two.  */
  OTHER_STACK_GAP = 8192
};

/* Where a new call is made.  Its frame reaches from STACK up to BASE.  */
struct origin
{
  uint32_t stack, base, identity, handler;
};

/* How a new call stands to an open task.  The closest comes first.  */
enum relation
{
  NESTED,
  INTERRUPTING,
  NESTED_OR_INTERRUPTING,
  UNRELATED
};

/* Return how many bytes lie between the frames of TASK and the one at ORIGIN,
   or the greatest number if that is above them all.  */
INLINE uint32_t
gap_below (const struct task *task, const struct origin *origin)
{
  if (origin->stack - task->innermost.stack
      < task->base - task->innermost.stack)
    return 0;

  const uint32_t gap = task->innermost.stack - origin->base;
  /* A frame that only reaches into the others replaces abandoned ones.  */
  return -gap <= origin->base - origin->stack ? 0 : gap;
}

INLINE enum relation
relation_to (const struct task *task, const struct origin *origin,
             uint32_t gap)
{
  const int is_known = task->identity && origin->identity;

  if (is_known ? task->identity != origin->identity : gap > OTHER_STACK_GAP)
    return UNRELATED;
  if (gap > 0 && origin->handler && origin->handler != task->innermost.handler)
    return INTERRUPTING;
  return is_known || gap <= SAME_STACK_GAP ? NESTED : NESTED_OR_INTERRUPTING;
}

/* Return the open task that is closest to ORIGIN, and set *RELATION.  Of two
   that are as close, the older must have been abandoned or interrupted.  */
INLINE unsigned
closest_task (const struct origin *origin, enum relation *relation)
{
  unsigned best = NO_TASK;

  *relation = UNRELATED;
  for (unsigned i = 0; i < TASK_LIMIT && timers.open_tasks >> i; i++)
    if (timers.open_tasks >> i & 1)
      {
        const struct task *task = &timers.tasks[i];
        const enum relation own
            = relation_to (task, origin, gap_below (task, origin));

        if (own < *relation
            || (own == *relation && best != NO_TASK
                && timers.serial - task->serial
                       < timers.serial - timers.tasks[best].serial))
          {
            best = i;
            *relation = own;
          }
      }
  return best;
}

/* Return the task of a call at ORIGIN, or NO_TASK if there is no room.  */
INLINE unsigned
find_task (const struct origin *origin)
{
  enum relation relation;
  const unsigned closest = closest_task (origin, &relation);
  unsigned index = 0;

  if (relation == NESTED)
    return closest;
  while (timers.open_tasks >> index & 1)
    if (++index == TASK_LIMIT)
      return NO_TASK;

  struct task *task = &timers.tasks[index];
  task->overhead = 0;
  task->innermost.depth = task->innermost.awaited = 0;
  task->base = origin->base;
  task->identity = origin->identity;
  task->serial = ++timers.serial;
  task->host = (uint8_t)closest;
  task->host_events = closest == NO_TASK ? 0 : timers.tasks[closest].events;
  task->may_be_host = relation == NESTED_OR_INTERRUPTING;
  timers.open_tasks |= UINT32_C (1) << index;
  return index;
}

/* Return the task that TASK interrupts.  Return null if there is none, or if
   it has run meanwhile, so that the two take turns.  */
INLINE struct task *
host_of (const struct task *task)
{
  return task->host != NO_TASK
                 && timers.tasks[task->host].events == task->host_events
             ? &timers.tasks[task->host]
             : 0;
}

#endif
