/* Counts in main, and before and after it in every way there is.  */

#include <stdlib.h>

void use (void);

__attribute__ ((count)) static void
in_program (void)
{
}

__attribute__ ((count)) void
unreferenced (void)
{
}

static void
both (void)
{
  in_program ();
  use ();
}

__attribute__ ((constructor (101))) static void
first (void)
{
  in_program ();
  atexit (both);
}

__attribute__ ((destructor (101))) static void
last (void)
{
  in_program ();
}

int
main (void)
{
  atexit (both);
  both ();
  return 0;
}
