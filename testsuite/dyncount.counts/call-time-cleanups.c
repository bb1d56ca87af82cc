/* The results of timed calls are used, in C that exceptions may pass through.
   { dg-count-options call-time=fibonacci }
   { dg-options -fexceptions -rdynamic } { dg-require glibc }  */

#include "fake-clock.h"
#include "support.h"

int
fibonacci (int n)
{
  return n < 2 ? n : fibonacci (n - 1) + fibonacci (n - 2);
}

int
main (void)
{
  CHECK (fibonacci (4) == 3);
  return 0;
}

/* { dg-report }
   === time ===
   9: fibonacci (sum 0, self 0)  */
