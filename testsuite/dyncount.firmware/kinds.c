/* Each kind that freestanding code has.  This is both C and C++.  */

#include <dyncount.h>
#include <stdint.h>

#include "board.h"

int depth (int n);
void spend (int nanoseconds);

DYNCOUNT_ATTR (count) static int total;

DYNCOUNT_ATTR (count_lines, count_branches, count_loops)
static void
add_odd (int limit)
{
  for (int i = 0; i < limit; i++)
    if (i & 1)
      total += i;
}

DYNCOUNT_ATTR (count_time) static void outer (void)
{
  spend (100);
  depth (2);
  {
    DYNCOUNT_TIME ("block");
    spend (5000);
  }
}

int
main (void)
{
  add_odd (5);
  add_odd (100);
  outer ();
  outer ();
  for (int i = 0; i < 3; i++)
    {
      DYNCOUNT_ADD ("wide", 0xc0000000u);
      DYNCOUNT_IF ("first", i == 0);
      DYNCOUNT_VALUE ("signed", i == 0 ? INT64_MIN : i == 1 ? 1000 : -1);
      DYNCOUNT_VALUE ("unsigned", i == 0 ? UINT64_MAX - 99 : 32u + i);
    }
  dyncount_dump (board_put);
  return 0;
}
