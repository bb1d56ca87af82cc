/* Exceptions to exactness in C++.
   { dg-count-options calls=strlen }
   { dg-levels -O2 } */

#include <dyncount.h>
#include <string.h>

#include "support.h"

[[gnu::count]] constexpr int
square (int n)
{
  return n * n;
}

[[gnu::count]] static int
counted (int n)
{
  return n;
}

[[gnu::const, gnu::noinline]] static int
promises_const (int n)
{
  return counted (n);
}

struct Flags
{
  [[gnu::count]] unsigned mode : 3;
};

/* The compiler evaluates these three.  */
constexpr int nine = square (3);
size_t three = strlen ("abc");
int four = DYNCOUNT_VALUE ("constant", 4);

int
main ()
{
  const int n = OPAQUE (2);
  Flags flags = { (unsigned)n };
  bool is_two
      = flags.mode == 2; /* { dg-warning {every read of Flags.mode} } */

  CHECK (is_two && flags.mode == 2);
  CHECK (nine + square (2) == 13 && three == strlen ("abc"));
  CHECK (promises_const (n) + promises_const (n) == four);
}

/* { dg-report }
   === functions ===
   1: square
   1: counted
   === calls ===
   1: strlen
   === reads ===
   1: Flags.mode
   === writes ===
   0: Flags.mode
   note: cannot count every read of Flags.mode: GCC folds the test of a bit-field in an initialiser  */
