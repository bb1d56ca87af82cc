/* Uses all of <dyncount.h>, and checks that each
   macro evaluates its arguments once.  */

#include "dyncount.h"

enum colour
{
  RED
};

DYNCOUNT_ATTR (count)
static int
only_counts (int unused_otherwise, enum colour colour)
{
  DYNCOUNT_ADD ("add", unused_otherwise);
  DYNCOUNT_KEY ("key", colour);
  return 0;
}

int
main (void)
{
  int n = 0;
  unsigned long wide = ~0UL;

  {
    DYNCOUNT_TIME ("time");
  }
  DYNCOUNT ("plain");
  DYNCOUNT_CTX ("context");
  DYNCOUNT_ADD ("add", n++);
  DYNCOUNT_KEY ("key", n++);
  DYNCOUNT_KEY ("key", "text");
  DYNCOUNT_VALUE ("value", n++);
  DYNCOUNT_IF ("if", n++);
  if (n)
    DYNCOUNT ("then");
  else
    DYNCOUNT ("else");
  if (!DYNCOUNT_IF ("if", n++ == 4) || DYNCOUNT_VALUE ("value", n++) != 5
      || DYNCOUNT_VALUE ("value", wide) != wide || n != 6)
    return 1;
  dyncount_report ();
  dyncount_reset ();
  return only_counts (1, RED) + (dyncount_get ("plain") != EXPECTED_COUNT);
}
