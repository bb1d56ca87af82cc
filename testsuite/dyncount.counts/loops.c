/* Body entries a visit, however the loop is left.
   { dg-count-options loops=exits,escapes,main } */

#include <setjmp.h>
#include <stdlib.h>

#include "support.h"

/* clang-format off */

/* Called with 0, 1 and 40.  */
__attribute__ ((count_loops)) static void
shapes (int n)
{
  int i;

  for (i = 0; i < n; i++)       /* { dg-row loops "3: shapes:@ (sum 41, min 0, max 40)" } */
    for (int j = 0; j < 2; j++) /* { dg-row loops "41: shapes:@ (sum 82, min 2, max 2)" } */
      continue;
  while (i > 1)                 /* { dg-row loops "3: shapes:@ (sum 39, min 0, max 39)" } */
    i--;
  do                            /* { dg-row loops "3: shapes:@ (sum 41, min 1, max 39)" } */
    i++;
  while (i < n);
  do
    i++;
  while (0);
  if (n < 0)
    while (n)                   /* { dg-row loops "0: shapes:@" } */
      n++;
  for (i = 0; i < 2; i++) {} while (i < 5) i++; /* { dg-line two } */
}

/* { dg-report }
   === loops ===
   3: shapes:@two (sum 6, min 2, max 2)
   3: shapes:@two#2 (sum 9, min 3, max 3)  */

/* Called with 0 to 3.  */
static int
exits (int how)
{
  int i = 0;

  for (;;)                      /* { dg-row loops "4: exits:@ (sum 15, min 2, max 6)" } */
    {
      i++;
      if (how == 0 && i == 2)
        break;
      if (how == 1 && i == 3)
        return i;
      if (how == 2 && i == 4)
        goto out;
      switch (i)
        {
        case 6:
          return i;
        default:
          break;
        }
    }
out:
  return i;
}

static jmp_buf escape;

static void
escapes (void)
{
  for (int i = 0; i < 100; i++) /* { dg-row loops "1: escapes:@ (sum 5, min 5, max 5)" } */
    if (i == 4)
      longjmp (escape, 1);
}

int
main (void)
{
  shapes (0);
  shapes (OPAQUE (1));
  shapes (40);
  CHECK (exits (0) + exits (1) + exits (2) + exits (OPAQUE (3)) == 15);
  if (setjmp (escape) == 0)
    escapes ();
  for (int i = 1;; i++)         /* { dg-row loops "1: main:@ (sum 7, min 7, max 7)" } */
    if (i == 7)
      exit (0);
}
