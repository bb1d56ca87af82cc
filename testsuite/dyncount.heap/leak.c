/* A server that reads a request a line, and leaks those that it refuses.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *
parse (const char *line)
{
  return strdup (line);
}

static void
answer (const char *request)
{
  char *page = malloc (100000);

  if (page)
    {
      snprintf (page, 100000, "Here is %s", request);
      fputs (page, stdout);
    }
  free (page);
}

int
main (void)
{
  for (char line[256]; fgets (line, sizeof line, stdin);)
    {
      char *request = parse (line);

      if (!request || strchr (request, '7'))
        continue;
      answer (request);
      free (request);
    }
  return 0;
}
