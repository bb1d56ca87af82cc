/* The manual's exceptions to exactness that one file can show.
   { dg-count-options calls=strlen }
   { dg-levels -O2 } */

#include <string.h>

#include "support.h"

[[gnu::count]] constexpr int
square (int n)
{
  return n * n;
}

[[gnu::count]] int g = 1;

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

int
main ()
{
  constexpr int folded = square (3);
  const char *volatile text = "abc";
  const int n = OPAQUE (2);

  CHECK (folded + square (n) == 13);
  CHECK (strlen ("abc") == strlen (text));
  CHECK (g + g == 2);
  CHECK (promises_const (n) + promises_const (n) == 4);
}

/* { dg-report }
   === functions ===
   1: square
   1: counted
   === calls ===
   1: strlen
   === reads ===
   1: g
   === writes ===
   0: g  */
