/* Entering a function that is on the stack cuts the stack back to it, unless
   that would drop the only frame of another.
   { dg-count-options stacks=* calls=leaf }  */

#include "support.h"

static void b (int depth);

static void
leaf (void)
{
}

/* Each level calls leaf before and after it goes deeper.  */
static void
a (int depth)
{
  leaf ();
  if (depth > 0)
    b (depth);
  leaf ();
}

static void
b (int depth)
{
  a (depth - 1);
  leaf ();
}

void
never (void)
{
  leaf ();
}

int
main (void)
{
  a (OPAQUE (3));
  b (OPAQUE (1));
  return 0;
}

/* { dg-report }
   === functions ===
   1: main @ main
   1: a @ main;a
   2: leaf @ main;a;leaf
   3: b @ main;a;b
   3: leaf @ main;a;b;leaf
   3: a @ main;a;b;a
   6: leaf @ main;a;b;a;leaf
   1: b @ main;b
   1: a @ main;b;a
   2: leaf @ main;b;a;leaf
   1: leaf @ main;b;leaf
   0: never
   === calls ===
   2: leaf @ main;a
   3: leaf @ main;a;b
   6: leaf @ main;a;b;a
   2: leaf @ main;b;a
   1: leaf @ main;b  */
