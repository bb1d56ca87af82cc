/* A timer interrupt bumps the counters that it interrupts.  The program prints
   how many events there were, and how many a plain increment has seen.  */

#include <dyncount.h>
#include <stdint.h>

#include "board.h"

enum
{
  ROUNDS = 20000
};

static volatile unsigned ticks, racy, is_done;

DYNCOUNT_ATTR (no_count) static void put_number (unsigned number)
{
  board_put ('0');
  board_put ('x');
  for (int shift = 28; shift >= 0; shift -= 4)
    board_put ("0123456789abcdef"[number >> shift & 15]);
  board_put ('\n');
}

#ifdef TIMED
static uint64_t now;

uint64_t
dyncount_clock (void)
{
  return now += 10;
}

DYNCOUNT_ATTR (count_time)
#endif
static void
event (void)
{
  const unsigned before = racy;

  DYNCOUNT_ADD ("carried", 0xc0000001u);
  racy = before + 1;
  DYNCOUNT ("bumped");
#if defined TIMED || defined UNPRIVILEGED
  DYNCOUNT_VALUE ("value", 0xc0000001u);
#endif
}

static void
on_tick (void)
{
  if (!is_done)
    {
      ticks++;
      event ();
      /* Vary the place of the next one.  */
      board_set_ticks (on_tick, 300 + (ticks & 511));
      return;
    }
  put_number (ROUNDS + ticks);
  put_number (racy);
  dyncount_dump (board_put);
  board_stop ();
}

int
main (void)
{
  board_set_ticks (on_tick, 300);
#ifdef UNPRIVILEGED
  __asm__ volatile("msr control, %0\n\tisb" : : "r"(1));
#endif
  for (int i = 0; i < ROUNDS; i++)
    event ();
  for (is_done = 1;;)
    ;
}
