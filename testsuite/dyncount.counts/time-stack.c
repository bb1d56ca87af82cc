/* Arguments that GCC has yet to pop must not make a scope look abandoned to
   the next one in the same function.
   { dg-options -rdynamic } */

#include <dyncount.h>

#include "fake-clock.h"
#include "support.h"

__attribute__ ((noipa)) static void
take (int a, int b, int c, int d, int e, int f, int g)
{
  CHECK (a + b + c + d + e + f + g == 28);
}

int
main (void)
{
  DYNCOUNT ("start");
  take (1, 2, 3, 4, 5, 6, 7);
  DYNCOUNT_TIME ("outer");
  if (OPAQUE (1))
    {
      DYNCOUNT_TIME ("inner");
      SPEND (10);
    }
  SPEND (1);
  return 0;
}

/* { dg-report }
   === counters ===
   1: start
   === time ===
   1: inner (sum 10, self 10)
   1: outer (sum 11, self 1)  */
