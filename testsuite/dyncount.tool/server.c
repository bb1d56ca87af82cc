/* Serves a request for each line of its input, and answers it.  */

#include <dyncount.h>
#include <stdio.h>
#include <string.h>

static void
serve (const char *request)
{
  DYNCOUNT ("requests");
  (void)DYNCOUNT_VALUE ("length", strlen (request));
}

int
main (void)
{
  DYNCOUNT ("start-up");
  puts ("ready");
  for (char line[100];
       fflush (stdout) == 0 && fgets (line, sizeof line, stdin);)
    {
      serve (line);
      puts ("done");
    }
  return 0;
}
