/* Executions of each line.
   { dg-count-options lines=by_option,leave } */

#include <setjmp.h>

#include "support.h"

/* clang-format off */

static jmp_buf escape;

/* { dg-function loops } */
__attribute__ ((count_lines)) static int
loops (int n)                           /* { dg-count 2 } */
{
  int sum = 0;                          /* { dg-count 2 } */
  int i;

  for (i = 0; i < n; i++)               /* { dg-count 9 } */
    {
      if (i == 1)                       /* { dg-count 7 } */
        continue;                       /* { dg-count 2 } */
      else
        sum += i;                       /* { dg-count 5 } */
    }
  while (i > 0) i--;                    /* { dg-count 9 } */
  do
    i++;                                /* { dg-count 6 } */
  while (i < 3);                        /* { dg-count 6 } */
  for (;;)
    if (--i == 0)                       /* { dg-count 6 } */
      break;                            /* { dg-count 2 } */
  for (i = 2;; i--)                     /* { dg-count 6 } */
    if (i == 0)                         /* { dg-count 6 } */
      break;                            /* { dg-count 2 } */
  sum++; sum--;                         /* { dg-count 2 } */
  return sum                            /* { dg-count 2 } */
         + i;
}

/* { dg-function by_option } */
static int
by_option (int n)                       /* { dg-count 5 } */
{
  switch (n)                            /* { dg-count 5 } */
    {
    case 0:                             /* { dg-count 1 } */
      n += 10;                          /* { dg-count 1 } */
      /* Fall through.  */
    case 1:                             /* { dg-count 2 } */
    case 2:                             /* { dg-count 3 } */
      break;                            /* { dg-count 3 } */
    case 9:                             /* { dg-count 0 } */
      return -1;                        /* { dg-count 0 } */
    default:                            /* { dg-count 2 } */
      goto out;                         /* { dg-count 2 } */
    }
  n++;                                  /* { dg-count 3 } */
out:                                    /* { dg-count 5 } */
  return n;                             /* { dg-count 5 } */
}

static void
jump_at (int n)
{
  if (n == 3)
    longjmp (escape, 1);
}

/* { dg-function leave } */
static void
leave (void)                            /* { dg-count 1 } */
{
  for (int i = 0; i < 9; i++)           /* { dg-count 4 } */
    {
      jump_at (i);                      /* { dg-count 4 } */
      (void) OPAQUE (i);                /* { dg-count 3 } */
    }
  jump_at (0);                          /* { dg-count 0 } */
}

/* { dg-function never } */
__attribute__ ((count_lines)) static inline int
never (int n)                           /* { dg-count 0 } */
{
  return n;                             /* { dg-count 0 } */
}

/* clang-format on */

int
main (void)
{
  CHECK (loops (3) + loops (OPAQUE (4)) == 7);
  for (int i = 0; i < 5; i++)
    by_option (i);
  if (setjmp (escape) == 0)
    leave ();
  return 0;
}
