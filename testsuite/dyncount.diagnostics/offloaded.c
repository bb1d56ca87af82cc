/* Code that may run on another device is skipped, and the program works.
   { dg-require openmp }
   { dg-options -fopenmp }
   { dg-levels -O2 } */

__attribute__ ((count)) int
on_device (int n) /* { dg-note {offloaded code of on_device} } */
{
  return n + 1;
}
#pragma omp declare target(on_device)

int
main (void)
{
  int n = 1;

#pragma omp target map(tofrom : n)
  n = on_device (n);
  return n - 2;
}

/* { dg-report }
   === functions ===
   0: on_device
   note: cannot count in the offloaded code of on_device: it may run on another device  */
