/* A function with all four figures.  */

#include <stdlib.h>

#include "fake-clock.h"

static void *volatile kept;

__attribute__ ((count_time, count_memory)) static void
parse (int length __attribute__ ((count_value)))
{
  SPEND (2000000);
  kept = malloc (length > 0 ? 256 : 0);
}

int
main (void)
{
  parse (10);
  parse (20);
  parse (60);
  return 0;
}
