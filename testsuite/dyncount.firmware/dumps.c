/* Dumps twice, with 10 and then 30 events, each time in several lines.  */

#include <dyncount.h>

#include "board.h"

#ifndef STEP
#define STEP 10
#endif

static void
work (int times)
{
  for (int i = 0; i < times; i++)
    DYNCOUNT_VALUE ("size", 1000u << (i & 7));
}

int
main (void)
{
  work (STEP);
  dyncount_dump (board_put);
  work (2 * STEP);
#ifdef FAULT
  __builtin_trap ();
#endif
  dyncount_dump (board_put);
  return 0;
}
