/* Built by GCC 12.2 for x86-64 at -O0 with the option cost, and run with
   --heap.  */

#include <stdlib.h>
#include <string.h>

static void *
make (size_t size)
{
  return memset (malloc (size), 1, size);
}

static void
churn (void)
{
  for (int i = 1; i <= 3; i++)
    free (make (100 * i));
}

int
main (void)
{
  make (10);
  churn ();
  return 0;
}
