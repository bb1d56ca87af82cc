/* Timers at their edges: a clock that calls what is timed, longjmp, a reset, a
   call that is timed twice over, and a dump from within a timed call.  */

#include <dyncount.h>
#include <setjmp.h>
#include <stdint.h>

#include "board.h"

static uint64_t now;
static jmp_buf back;

static uint64_t
read_timer (void)
{
  return now;
}

uint64_t
dyncount_clock (void)
{
  return read_timer ();
}

static void
resets (void)
{
  DYNCOUNT ("before");
  now += 500;
  dyncount_reset ();
}

static void
jumps (void)
{
  now += 20;
  longjmp (back, 1);
}

static void
catches (void)
{
  now += 1;
  if (!setjmp (back))
    jumps ();
}

static void
both (void)
{
  now += 300;
}

static void
dumps (void)
{
  dyncount_dump (board_put);
}

int
main (void)
{
  resets ();
  catches ();
  both ();
  both ();
  dumps ();
  return 0;
}
