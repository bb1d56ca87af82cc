/* Firmware whose interrupt handler and main loop share a queue.  */

#include <dyncount.h>

#include "board.h"

enum
{
  QUEUE_SIZE = 16,
  SAMPLES = 1000
};

static volatile unsigned queue[QUEUE_SIZE], head, tail;

static unsigned
next (unsigned place)
{
  return (place + 1) % QUEUE_SIZE;
}

static void
on_tick (void)
{
  static unsigned taken;

  if (taken < SAMPLES && next (head) != tail)
    {
      queue[head] = taken++ & 7;
      head = next (head);
    }
}

static void
process (unsigned sample)
{
  if (DYNCOUNT_VALUE ("sample", sample) > 5)
    DYNCOUNT ("alarms");
}

int
main (void)
{
  board_set_ticks (on_tick, 2000);
  for (int i = 0; i < SAMPLES; i++)
    {
      while (tail == head)
        ;
      process (queue[tail]);
      tail = next (tail);
    }
  board_set_ticks (0, 0);
  dyncount_dump (board_put);
  return 0;
}
