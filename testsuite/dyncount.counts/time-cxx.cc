/* Time under exceptions and destructors, and of templates.
   { dg-options -rdynamic } */

#include <dyncount.h>

#include "fake-clock.h"

struct Slow
{
  ~Slow () { SPEND (4); }
};

[[gnu::count_time]] static void
thrower ()
{
  Slow slow;
  SPEND (10);
  throw 1;
}

[[gnu::count_time]] static void
passer ()
{
  DYNCOUNT_TIME ("block");
  SPEND (100);
  thrower ();
  SPEND (100000);
}

[[gnu::count_time]] static void
catcher ()
{
  try
    {
      passer ();
    }
  catch (int)
    {
      SPEND (1000);
    }
}

/* One instantiation calls another, which the whole must not add twice.  */
template <int N>
[[gnu::count_time]] void
nested ()
{
  SPEND (N);
  if (N == 30)
    nested<5> ();
}

int
main ()
{
  catcher ();
  SPEND (100000);
  catcher ();
  nested<30> ();
  nested<5> ();
}

/* { dg-report }
   === time ===
   2: thrower (sum 28, self 28)
   2: block (sum 228, self 200)
   2: passer (sum 228, self 0)
   2: catcher (sum 2228, self 2000)
   3: nested (subtotal) (sum 40, self 40)
   1: nested<30> (sum 35, self 30)
   2: nested<5> (sum 10, self 10)  */
