/* Chains of tail calls take no machine stack: directly, through a pointer,
   through what is no frame, through uncounted code that starts chains of its
   own, and with padded arguments in memory.
   { dg-count-options stacks=main,even,odd,step,resume,wide_* }
   { dg-levels -O2 -O3 -Os {-O2 -flto} {-O2 -fPIC -fvisibility=hidden} }
   { dg-require lp64 }  */

#include "support.h"

#define APART static __attribute__ ((noipa))

enum
{
  DEPTH = 3000000
};

APART int odd (int n);

APART int
even (int n)
{
  return n == 0 ? 1 : odd (n - 1);
}

APART int
odd (int n)
{
  return n == 0 ? 0 : even (n - 1);
}

static int (*volatile next) (int);

APART int
relay (int n)
{
  return next (n);
}

APART int
step (int n)
{
  return n == 0 ? 0 : relay (n - 1);
}

APART int
aside (int n)
{
  return relay (n);
}

APART int resume (int n);

APART __attribute__ ((no_count)) int
dispatch (int n)
{
  return n == 0 || aside (0) ? 0 : resume (n - 1);
}

APART int
resume (int n)
{
  return dispatch (n);
}

#define MANY                                                                  \
  long a, long b, long c, long d, long e, long f, long g, long double x,      \
      long h, long double y, long i
APART long wide_second (MANY);

APART long
wide_first (MANY)
{
  return a == 0 ? i : wide_second (a - 1, b, c, d, e, f, g, x, h, y, i);
}

APART long
wide_second (MANY)
{
  return wide_first (a, b, c, d, e, f, g, x, i, y, h);
}

int
main (void)
{
  next = step;
  CHECK (even (2 * DEPTH) == 1);
  CHECK (step (DEPTH) == 0);
  CHECK (wide_first (DEPTH, 2, 3, 4, 5, 6, 7, 0, 8, 0, 9) == 9);
  CHECK (resume (DEPTH) == 0);
  return 0;
}

/* { dg-report }
   === functions ===
   1: main @ main
   1: even @ main;even
   3000000: odd @ main;even;odd
   3000000: even @ main;even;odd;even
   3000001: resume @ main;resume
   3000000: step @ main;resume;step
   3000001: step @ main;step
   1: wide_first @ main;wide_first
   3000000: wide_second @ main;wide_first;wide_second
   3000000: wide_first @ main;wide_first;wide_second;wide_first  */
