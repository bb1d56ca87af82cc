/* Load library.c twice, and have it call back.  */

#include <dlfcn.h>

#include "unit.h"

FRAME void
callback (void)
{
  unit ();
}

FRAME void
load (void)
{
  void *library = dlopen ("./library.so", RTLD_NOW);
  void (*visit) (void (*) (void)) = dlsym (library, "visit");

  visit (callback);
  dlclose (library);
}

int
main (void)
{
  load ();
  load ();
  return 0;
}
