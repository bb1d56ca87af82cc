/* C puts in the values of const variables only when it optimises, and that
   changes no count.
   { dg-languages c }
   { dg-count-options variables=target,port branches=choose } */

#include "support.h"

static int target;
static int *const outer = &target;
static volatile int port;
static volatile int *const device = &port;
static const int verbose = 0, mask = 6;

/* Called with 0 to 2.  { dg-function choose } */
static int
choose (int n)
{
  if (verbose && n)
    return 0;
  if (n > 0) /* { dg-branch true 2 false 1 } */
    return (n < 2) ^ mask;
  return (n < 1) ^ 6;
}

int
main (void)
{
  int *const inner = &target;
  static int *const copy = outer;

  *device |= 1;
  *inner = 1;
  *outer += *copy;
  CHECK (target == 2);
  for (int n = 0; n < 3; n++)
    choose (n);
  return 0;
}

/* { dg-report }
   === reads ===
   1: target
   0: port
   === writes ===
   0: port
   0: target  */
