/* Makes so many blocks, and then frees them.

   Usage: heap-blocks COUNT  */

#include <stdlib.h>

int
main (int argc, char **argv)
{
  void **last = NULL;

  for (long count = argc > 1 ? atol (argv[1]) : 0; count > 0; count--)
    {
      void **block = malloc (24);

      if (!block)
        return 1;
      *block = last;
      last = block;
    }
  for (void **next; last; last = next)
    {
      next = *last;
      free (last);
    }
  return 0;
}
