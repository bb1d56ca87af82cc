/* Nothing may follow a musttail call, so it can be counted but not timed.
   { dg-require gcc15 x86_64 }
   { dg-count-options functions=down calls=down } */

#include "support.h"

__attribute__ ((noinline)) static int
down (int n __attribute__ ((count_value)))
{
  if (n == 0)
    return 0;
  [[gnu::musttail]] return down (n - 1);
}

int
main (void)
{
  return down (OPAQUE (1000000));
}

/* { dg-report }
   === functions ===
   1000001: down
   === calls ===
   1000001: down
   === values ===
   1000001: down:n (sum 500000500000, min 0, max 1000000)  */
