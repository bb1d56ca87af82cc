/* Counts the distinct words on standard input, with a hash table.  The README
   and the tutorial measure it.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BUCKETS 4096

struct word
{
  struct word *next;
  char text[];
};

static unsigned
hash (const char *text)
{
  unsigned sum = 0;

  while (*text)
    sum = sum * 33 + (unsigned char)*text++;
  return sum;
}

/* Return the link to the word TEXT, or the null one that ends its chain.  */
static struct word **
find (struct word **table, const char *text)
{
  struct word **link = &table[hash (text) % BUCKETS];

  while (*link && strcmp ((*link)->text, text) != 0)
    link = &(*link)->next;
  return link;
}

static struct word *
new_word (const char *text)
{
  struct word *word = calloc (1, sizeof *word + strlen (text) + 1);

  if (!word)
    abort ();
  strcpy (word->text, text);
  return word;
}

int
main (void)
{
  struct word **table = calloc (BUCKETS, sizeof *table);
  char text[100];
  int distinct = 0;

  if (!table)
    abort ();
  while (scanf ("%99s", text) == 1)
    {
      struct word **link = find (table, text);

      if (!*link)
        {
          *link = new_word (text);
          distinct++;
        }
    }
  printf ("%d distinct words\n", distinct);
  free (table);
  return 0;
}
