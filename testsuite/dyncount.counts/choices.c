/* A ?: counts as it was written, however the front end folds it.
   { dg-options -Wno-bool-operation } */

#include "support.h"

#define VARIABLE x
#define MASK(x) (((x) && 1) ^ 6)

/* clang-format off */

/* { dg-function pick } */
__attribute__ ((count_branches)) static long
pick (int c, int x)
{
  int sum = c ? 5 :                     /* { dg-branch true 7 false 3 } */
    x;
  long wide = x < 2 ? 5 : VARIABLE;     /* { dg-branch true 2 false 8 } */

  sum += !c ? x : /* comment */ 5;      /* { dg-branch true 3 false 7 } */
  sum += x >= 2 ? x : 5;                /* { dg-branch true 8 false 2 } */
  sum += 1 + (c && x ? 5 : x);          /* { dg-branch true 6 false 4 } */
  sum += (c ^ 1) ? 5 : x;               /* { dg-branch true 3 false 7 } */
  c ? (void) 0 : (void) OPAQUE (0);     /* { dg-branch true 7 false 3 } */
  return sum + wide;
}

/* Folding makes a ?: of each of these, which is no branch of the user's.  */
__attribute__ ((count_branches)) static int
compute (int x)
{
  const int on = 3;
  int sum = (x < 4) ^ 6;
  const int pair[2] = { (x < 4) + 2, !x + 5 };
  const double real = x < 4;

  sum += (x < 4) ^ 6;
  sum += (OPAQUE (x) && 5) ^ 6;
  sum += (x || 0) + 2;
  sum += (x < 4 && 1 && on) * 3 + 1;
  sum += MASK (x);
  sum += ~(x < 4) + 3;
  sum += +(x < 4) ^ 6;
  sum += (-x != 0) ^ 6;
  return sum + pair[x % 2] + real;
}

/* { dg-function mix } */
__attribute__ ((count_branches)) static int
mix (int c, int x)
{
  const struct { int n; } a = { 1 }, b = { x };
  int sum = c && 1 ? x : 5;             /* { dg-branch true 7 false 3 } */

  sum += c ? c && x : 5;                /* { dg-branch true 7 false 3 } */
  sum += c && (c ? a : b).n;            /* { dg-branch true 7 false 0 } */
  sum += c ? MASK (c) : x;              /* { dg-branch true 7 false 3 } */
  sum += -x ? c : 5;                    /* { dg-branch true 9 false 1 } */
  sum += -(c ? x : 5);                  /* { dg-branch true 7 false 3 } */
  return sum;
}

/* clang-format on */

int
main (void)
{
  for (int i = 0; i < 10; i++)
    {
      pick (i < 7, i);
      compute (i);
      mix (i < 7, i);
    }
  return 0;
}
