/* The counting statements of <dyncount.h>, which is found without -I.  */

#include <dyncount.h>

#include "support.h"

static int evaluations;

static int
evaluate (int n)
{
  evaluations++;
  return n;
}

static inline void
first (void)
{
  DYNCOUNT ("both");
  DYNCOUNT_CTX ("where");
}

DYNCOUNT_ATTR (count, noinline)
static void
second (void)
{
  DYNCOUNT ("bo"
            "th");
  DYNCOUNT_CTX ("where");
  first ();
}

DYNCOUNT_ATTR (no_count)
static int
silenced (void)
{
  DYNCOUNT ("both");
  DYNCOUNT_ADD ("bytes", evaluate (1000));
  DYNCOUNT_KEY ("silent key", 1);
  DYNCOUNT_TIME ("silent time");
  return DYNCOUNT_IF ("even", evaluate (1)) + DYNCOUNT_VALUE ("silent", 5);
}

int
main (void)
{
  int evens = 0;

  for (int i = 0; i < 7; i++)
    {
      if (DYNCOUNT_IF ("even", evaluate (i) % 2 == 0))
        evens++;
      else
        DYNCOUNT ("cache/miss");
      DYNCOUNT_ADD ("bytes", evaluate (i));
    }
  CHECK (evens == 4 && evaluations == 14);
  CHECK (silenced () == 6 && evaluations == 16);
  CHECK (DYNCOUNT_IF ("pointer", &evens + OPAQUE (0)));
  CHECK (DYNCOUNT_IF ("fraction", 0.5));
  if (OPAQUE (0))
    DYNCOUNT ("never");
  if (0)
    DYNCOUNT ("dead");
  DYNCOUNT ("cache/hit"), DYNCOUNT ("cache/hit");
  DYNCOUNT_ADD ("wide", 0xffffffffULL);
  DYNCOUNT_ADD ("wide", OPAQUE (3));
  DYNCOUNT_ADD ("wide", 1ULL << 40);
  DYNCOUNT_ADD ("nothing", 0);
  first ();
  second ();
  second ();

  CHECK (dyncount_get ("both") == 5);
  CHECK (dyncount_get ("where") == 5);
  CHECK (dyncount_get ("cache/hit") == 2);
  CHECK (dyncount_get ("second") == 2);
  CHECK (dyncount_get ("never") == 0);
  CHECK (dyncount_get ("wide") == (1LL << 40) + (1LL << 32) + 2);
  CHECK (dyncount_get ("no such counter") == -1);
  return 0;
}

/* { dg-report }
   === functions ===
   2: second
   === counters ===
   7: even (subtotal)
   4: even/true
   3: even/false
   1: pointer (subtotal)
   1: pointer/true
   0: pointer/false
   1: fraction (subtotal)
   1: fraction/true
   0: fraction/false
   5: cache (subtotal)
   2: cache/hit
   3: cache/miss
   21: bytes
   0: never
   0: dead
   1103806595074: wide
   0: nothing
   5: both
   3: where @ first
   2: where @ second  */
