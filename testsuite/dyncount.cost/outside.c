/* Calls to outside code, each of which wrappers.c tallies.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support.h"

int uncounted (int value);
int in_other_file (int value);

struct large
{
  char bytes[20000];
} first, second;

void *volatile kept;

static __attribute__ ((noipa)) size_t
ends_in_strlen (const char *text)
{
  return strlen (text);
}

static __attribute__ ((noipa)) void *
ends_in_memcpy (void *to, const void *from, size_t size)
{
  return memcpy (to, from, size);
}

int
main (void)
{
  char text[100] = "", copy[100];
  long sum = 0;

  for (int i = OPAQUE (1); i < 20; i++)
    {
      memset (text, 'a', OPAQUE (i));
      memcpy (copy, text, OPAQUE (i + 1));
      memmove (copy + 1, copy, OPAQUE (i + 2));
      ends_in_memcpy (copy, text, i + 1);
      sum += memcmp (text, copy, OPAQUE (i)) + strlen (text);
      sum += ends_in_strlen (copy) + uncounted (i) + in_other_file (i);
      sum += read (0, copy, OPAQUE (i)) + write (-1, text, OPAQUE (i));
      sum += fread (copy, OPAQUE (3), OPAQUE (i), stdin);
      kept = malloc (i);
      first = second;
    }
  return sum == 0;
}
