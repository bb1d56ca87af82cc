/* One site sees each of as many keys as the argument says, twice.  */

#include <dyncount.h>
#include <stdio.h>
#include <stdlib.h>

int
main (int argc, char **argv)
{
  const int count = argc > 1 ? atoi (argv[1]) : 0;
  char text[16];

  for (int i = 0; i < 2 * count; i++)
    {
      sprintf (text, "%d", i % count);
      if (argc > 2)
        DYNCOUNT_KEY ("key", text);
      else
        DYNCOUNT_KEY ("key", i % count);
    }
  return 0;
}
