/* A unit of work, which takes the same instructions each time.  */

#include <stdlib.h>

static __attribute__ ((noipa, used)) void
unit (void)
{
  unsigned seed = 0;

  rand_r (&seed);
}

#define FRAME static __attribute__ ((noipa))
