/* Prints what a program may notice of the runtime's start.  */

#include <dlfcn.h>
#include <dyncount.h>
#include <errno.h>
#include <stdio.h>

int
main (void)
{
  const int error = errno;

  DYNCOUNT ("event");
  printf ("errno %d, dlerror %s\n", error, dlerror () ? "set" : "clear");
  return 0;
}
