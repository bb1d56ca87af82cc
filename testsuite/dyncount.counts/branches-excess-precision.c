/* Counting branches leaves excess precision as it is.  The x87 evaluates these
   constants and sums as long double.
   { dg-require x86 } { dg-languages c } { dg-levels -O0 -O2 }
   { dg-options -mfpmath=387 -fexcess-precision=standard }
   { dg-count-options branches=main } { dg-function main }
   { dg-stdout "1 1 5" } */

#include <stdio.h>

int
main (void)
{
  volatile float large = 1e8f, one = 1;
  volatile int other = 7;
  const int same = 0.1f == 0.1;
  const int kept = large + one - large;
  const int chosen = one ? 5 : other; /* { dg-branch true 1 false 0 } */

  printf ("%d %d %d\n", same, kept, chosen);
  return 0;
}
