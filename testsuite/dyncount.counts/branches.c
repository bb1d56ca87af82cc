/* Each way out of each whole condition, switch and computed goto.
   { dg-count-options branches=switches,dispatch,hints } */

#include "support.h"

/* clang-format off */

/* Called with 0 to 9.  { dg-function conditions } */
__attribute__ ((count_branches)) static int
conditions (int n)
{
  int sum = 0;

  if (n > 2 && n < 6)                   /* { dg-branch true 3 false 7 } */
    sum++;
  else if (n == 0 || !(n < 9))          /* { dg-branch true 2 false 5 } */
    sum--;
  if (!n)                               /* { dg-branch true 1 false 9 } */
    {
    }
  if (n < 100)                          /* { dg-branch true 10 false 0 } */
    if (n & 1)                          /* { dg-branch true 5 false 5 } */
      sum++;
  sum += n != 4 ? 1 : 2;                /* { dg-branch true 9 false 1 } */
  sum += n < 3 ? n : 9;                 /* { dg-branch true 3 false 7 } */
  if (n < 2) { if (n) sum++; }          /* { dg-branch true 2 false 8 } { dg-branch true 1 false 1 } */
  for (int i = 0; i < n; i++)           /* { dg-branch true 45 false 10 } */
    sum++;
#pragma GCC unroll 2
  for (int i = 0; i < 3; i++)           /* { dg-branch true 30 false 10 } */
    sum++;
  do
    n -= 5;
  while (n > 0);                        /* { dg-branch true 4 false 10 } */
  while (1)
    break;
  do
    sum++;
  while (0);
  if (sizeof n > 1)
    sum++;
  return sum;
}

enum colour { RED, GREEN, BLUE, GREY };
#define OP_ADD 7

/* Called with 0 to 9.  { dg-function switches } */
static int
switches (int n)
{
  switch ((enum colour) (n % 3))        /* { dg-branch RED 4 GREEN 3 BLUE 3 GREY 0 default 0 } */
    {
    case RED:
    case GREEN:
      break;
    case BLUE:
      n += 0;
      /* Fall through.  */
    case GREY:
      break;
    }
  switch (n)                            /* { dg-branch 0 1 1...5 5 OP_ADD 1 -1 0 default 3 } */
    {
    case 0:
      return 1;
    default:
    case 1 ... 5:
      return 2;
    case OP_ADD:
      return 3;
    case -1:
      return 4;
    }
}

/* { dg-function dispatch } */
static int
dispatch (const char *code)
{
  static void *const labels[] = { &&stop, &&add, &&unused };
  int sum = 0;

next:
  goto *labels[(int) *code++];          /* { dg-branch add 3 stop 1 unused 0 } */
add:
  sum++;
  goto next;
unused:
  sum--;
stop:
  return sum;
}

/* Called with 0 to 9.  { dg-function hints } */
static int
hints (int n)
{
  if (__builtin_expect (n == 3, 0))     /* { dg-branch true 1 false 9 } */
    return 1;
  if (__builtin_expect (!!(n < 2), 1))  /* { dg-branch {true (expected, mostly wrong)} 2 false 7 } */
    return 2;
  if (__builtin_expect (n > 4, 0))      /* { dg-branch true 5 {false (expected, mostly wrong)} 2 } */
    return 3;
  return 0;
}

/* clang-format on */

int
main (void)
{
  for (int i = 0; i < 10; i++)
    {
      conditions (i);
      switches (i);
      hints (i);
    }
  CHECK (dispatch ("\1\1\1") == 3);
  return 0;
}
