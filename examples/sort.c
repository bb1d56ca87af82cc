/* Makes some names and sorts them.  Where does the work go?  */

#include <stdio.h>
#include <string.h>

enum
{
  COUNT = 1000
};

static char texts[COUNT][16];
static const char *names[COUNT];

static void
make_names (void)
{
  for (int i = 0; i < COUNT; i++)
    {
      snprintf (texts[i], sizeof *texts, "name %03d", COUNT - 1 - i);
      names[i] = texts[i];
    }
}

static int
before (const char *a, const char *b)
{
  return strcmp (a, b) < 0;
}

static void
sort (void)
{
  for (int i = 1; i < COUNT; i++)
    {
      const char *name = names[i];
      int j = i;

      for (; j > 0 && before (name, names[j - 1]); j--)
        names[j] = names[j - 1];
      names[j] = name;
    }
}

int
main (void)
{
  make_names ();
  sort ();
  return puts (names[0]) < 0;
}
