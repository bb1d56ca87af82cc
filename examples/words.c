/* Counts the distinct words on standard input, with a poor hash function.
   docs/tutorial.md finds out how poor.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dyncount.h>

static struct word
{
  struct word *next;
  char *text;
} * buckets[256];

static struct word **
find (const char *text)
{
  struct word **link = &buckets[(unsigned char)text[0]];

  while (*link && strcmp ((*link)->text, text) != 0)
    link = &(*link)->next;
  return link;
}

static int
add (const char *text)
{
  struct word **link = find (text);

  if (DYNCOUNT_IF ("seen before", *link))
    return 0;
  *link = calloc (1, sizeof **link);
  (*link)->text = strdup (text);
  return 1;
}

int
main (void)
{
  char text[100];
  int distinct = 0;

  while (scanf ("%99s", text) == 1)
    distinct += add (text);
  printf ("%d\n", distinct);
  return 0;
}
