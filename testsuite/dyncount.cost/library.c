/* A library that works in its constructor, and calls back.  */

#include "unit.h"

static __attribute__ ((constructor)) void
start (void)
{
  unit ();
}

void
visit (void (*callback) (void))
{
  callback ();
  unit ();
  callback ();
}
