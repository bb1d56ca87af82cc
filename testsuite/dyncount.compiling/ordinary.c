/* Code that the front end folds and the optimisers change, with nothing
   marked.  */

#include <stdio.h>
#include <string.h>

struct flags
{
  unsigned a : 1, b : 1;
  int (*hook) (int);
};

static const int limit = 100;

__attribute__ ((const)) static int
square (int n)
{
  return n * n;
}

int
work (struct flags *flags, int *values, int n)
{
  int sum = 0;

  if (flags->a && flags->b && n > 2 && n < limit)
    printf ("both\n");
  for (int i = 0; i < n; i++)
    sum += values[i] < 0 ? -values[i] : square (values[i]) + square (n);
  switch (n)
    {
    case 1:
    case 2:
      memcpy (values, &sum, sizeof sum);
      break;
    default:
      sum = flags->hook (sum);
    }
  return sum;
}
