/* The macros where only C++ can put them.
   { dg-options -std=c++17 } */

#include <dyncount.h>

#include "support.h"

constexpr int
twice (int n)
{
  DYNCOUNT ("twice");
  return DYNCOUNT_IF ("positive", n > 0) ? 2 * DYNCOUNT_VALUE ("n", n) : 0;
}
static_assert (twice (4) == 8);

int three = 3, at_namespace_scope = DYNCOUNT_VALUE ("initialiser", three);

struct Member
{
  int field = (DYNCOUNT ("member initialiser"), 1);
  explicit operator bool () const { return true; }
};

static int
defaulted (int n = (DYNCOUNT ("default argument"), 1))
{
  return n;
}

template <typename T>
static void
generic (T value)
{
  DYNCOUNT_CTX ("generic");
  DYNCOUNT_KEY ("size", sizeof value);
}

enum class Colour : char
{
  red,
  green = 5
};

__attribute__ ((no_count)) static void
silenced ()
{
  [] { DYNCOUNT ("twice"); }();
}

int
main ()
{
  Member a, b;

  CHECK (twice (OPAQUE (5)) + twice (OPAQUE (0)) == 10);
  CHECK (DYNCOUNT_IF ("explicit", a) && b.field == 1);
  CHECK (defaulted () + defaulted () + defaulted (0) == 2);
  generic ('c');
  generic (short{});
  generic (short{});
  DYNCOUNT_KEY ("colour", Colour::green);
  [] { DYNCOUNT_CTX ("lambda"); }(); /* { dg-line lambda } */
  silenced ();
}

/* { dg-report }
   === counters ===
   2: twice
   2: positive (subtotal)
   1: positive/true
   1: positive/false
   1: explicit (subtotal)
   1: explicit/true
   0: explicit/false
   2: member initialiser
   2: default argument
   1: generic @ generic<char>
   2: generic @ generic<short>
   3: size (subtotal)
   1: size/1
   2: size/2
   1: colour (subtotal)
   1: colour/green
   1: lambda @ main::<lambda:@lambda>
   === values ===
   1: n (sum 5, min 5, max 5)
   1: initialiser (sum 3, min 3, max 3)  */
