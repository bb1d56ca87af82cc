/* The outlined bodies of OpenMP are no functions, but what they hold counts.
   { dg-require openmp }
   { dg-options -fopenmp }
   { dg-count-options functions=* calls=square variables=scale lines=region } */

#include <dyncount.h>

#include "support.h"

static int scale = 1;

static int
square (int n)
{
  return n * n;
}

static int
region (void) /* { dg-function region } { dg-count 1 } */
{
  int threads = 0; /* { dg-count 1 } */
#pragma omp parallel num_threads(4)
  {
#pragma omp critical
    threads++; /* { dg-count 4 } */
  }
  return threads; /* { dg-count 1 } */
}

int
main (void)
{
  long sum = 0;

#pragma omp parallel for num_threads(4) reduction(+ : sum)
  for (int i = 0; i < 1000; i++)
    {
      sum += square (i) * scale;
      DYNCOUNT_CTX ("body");
      DYNCOUNT_VALUE ("index", i);
    }
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < 100; i++)
    {
      DYNCOUNT ("simd");
      sum += i;
    }
#pragma omp parallel num_threads(4)
#pragma omp single
  for (int i = 0; i < 10; i++)
#pragma omp task
    square (i);

  CHECK (sum == 332833500 + 4950 && region () == 4);
  return 0;
}

/* { dg-report }
   === functions ===
   1: main
   1: region
   1010: square
   === counters ===
   1000: body @ main
   100: simd
   === calls ===
   1010: square
   === reads ===
   1000: scale
   === writes ===
   0: scale
   === values ===
   1000: index (sum 499500, min 0, max 999)  */
