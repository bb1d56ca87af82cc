/* Where any statement may throw, GCC supposes that a count may too.
   { dg-options -fnon-call-exceptions } */

#include <dyncount.h>

struct Guard
{
  [[gnu::count]] ~Guard () {}
};

[[gnu::count]] static void
throw_if_odd (int n)
{
  Guard guard;
  if (DYNCOUNT_IF ("odd", n % 2))
    throw n;
}

int
main ()
{
  for (int i = 0; i < 5; i++)
    try
      {
        throw_if_odd (i);
        DYNCOUNT ("returned");
      }
    catch (int)
      {
        DYNCOUNT ("caught");
      }
}

/* { dg-report }
   === functions ===
   5: Guard::~Guard
   5: throw_if_odd
   === counters ===
   5: odd (subtotal)
   2: odd/true
   3: odd/false
   3: returned
   2: caught  */
