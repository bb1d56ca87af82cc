/* The context option tags every counter with the source function that holds
   its site, inlined or not.
   { dg-count-options context calls=leaf variables=level } */

#include <dyncount.h>

static int level;

static void
leaf (void)
{
}

static inline __attribute__ ((always_inline)) void
inlined (int n)
{
  DYNCOUNT ("event");
  DYNCOUNT_VALUE ("size", n);
  DYNCOUNT_KEY ("key", n);
  leaf ();
  level = n;
}

int
main (void)
{
  inlined (1);
  inlined (2);
  DYNCOUNT ("event");
  DYNCOUNT_VALUE ("size", 50);
  DYNCOUNT_KEY ("key", 1);
  leaf ();
  return level - 2;
}

/* { dg-report }
   === counters ===
   2: event @ inlined
   1: event @ main
   3: key (subtotal)
   1: key/1 @ inlined
   1: key/2 @ inlined
   1: key/1 @ main
   === values ===
   2: size @ inlined (sum 3, min 1, max 2)
   1: size @ main (sum 50, min 50, max 50)
   === calls ===
   2: leaf @ inlined
   1: leaf @ main
   === reads ===
   1: level @ main
   === writes ===
   2: level @ inlined  */
