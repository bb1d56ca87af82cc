/* The second unit of kinds.c, and a clock that moves only when told to.  */

#include <dyncount.h>
#include <stdint.h>

static uint64_t now = 4000000000u;

uint64_t
dyncount_clock (void)
{
  return now;
}

DYNCOUNT_ATTR (count_calls) void spend (int nanoseconds);

void
spend (int nanoseconds)
{
  now += nanoseconds;
}

DYNCOUNT_ATTR (count, count_time) int depth (int n)
{
  now += 7;
  spend (3);
  return n == 0 ? 0 : 1 + depth (n - 1);
}

DYNCOUNT_ATTR (count) void never_called (void) {}
