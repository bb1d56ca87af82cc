/* Lines, branches and loops around exceptions, destructors and range-for.  */

#include "support.h"

/* clang-format off */

struct Guard
{
  ~Guard () { (void) OPAQUE (0); }
};

static void
throw_if_odd (int n)
{
  if (n % 2)
    throw n;
}

/* { dg-function catcher } */
[[gnu::count_lines]] static int
catcher (int n)                         /* { dg-count 5 } */
{
  try
    {
      Guard guard;
      throw_if_odd (n);                 /* { dg-count 5 } */
      n = 0;                            /* { dg-count 3 } */
    }
  catch (int thrown)                    /* { dg-count 2 } */
    {
      n = thrown;                       /* { dg-count 2 } */
    }
  return n;                             /* { dg-count 5 } */
}

/* { dg-function ranges } */
[[gnu::count_lines, gnu::count_loops, gnu::count_branches]] static int
ranges ()                               /* { dg-count 1 } */
{
  int values[] = { 2, 4, 5, 6 };        /* { dg-count 1 } */
  int sum = 0;                          /* { dg-count 1 } */

  for (int value : values)              /* { dg-count 5 } { dg-branch true 4 false 1 } { dg-line whole } */
    sum += value;                       /* { dg-count 4 } */
  for (int value : values)              /* { dg-count 3 } { dg-branch true 3 false 0 } { dg-line cut } */
    throw_if_odd (value);               /* { dg-count 3 } */
  return sum;                           /* { dg-count 0 } */
}

/* { dg-report }
   === loops ===
   1: ranges:@whole (sum 4, min 4, max 4)
   1: ranges:@cut (sum 3, min 3, max 3)  */

/* The conditions that GCC writes for a static, new[] and delete are not the
   user's.  { dg-function hidden } */
[[gnu::count_loops, gnu::count_branches]] static void
hidden ()
{
  static int once = OPAQUE (1);
  delete[] new Guard[3];
  if (int n = once; n > 0)              /* { dg-branch true 1 false 0 } */
    once = 0;
  if constexpr (sizeof once > 1)
    once = 1;
}

/* clang-format on */

/* { dg-options -std=c++17 } */
int
main ()
{
  for (int i = 0; i < 5; i++)
    catcher (i);
  hidden ();
  try
    {
      return ranges ();
    }
  catch (int)
    {
    }
}
