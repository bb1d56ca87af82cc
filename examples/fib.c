/* How many calls does the naive Fibonacci function make?  */

#include <stdio.h>

__attribute__ ((count)) static int
fib (int n)
{
  return n < 2 ? n : fib (n - 1) + fib (n - 2);
}

__attribute__ ((count)) int
main (void)
{
  printf ("fib (20) = %d\n", fib (20));
  return 0;
}
