/* Clones are one row, and a resolver runs before thread-local storage or the
   runtime exists.
   { dg-require x86 glibc }
   { dg-count-options functions=cloned,chosen,resolve,helper }
   { dg-options -Wl,-z,now } */

#include "support.h"

__attribute__ ((target_clones ("default", "avx2", "sse4.2"))) int
cloned (int n)
{
  return n + 1;
}

static int
chosen (void)
{
  return 7;
}

static int
helper (void)
{
  return OPAQUE (1);
}

typedef int function (void);

EXTERN_C function *resolve (void);

function *
resolve (void)
{
  return helper () ? chosen : 0;
}

int dispatched (void) __attribute__ ((ifunc ("resolve")));

int
main (void)
{
  CHECK (cloned (1) + cloned (2) + dispatched () + dispatched () == 19);
  return 0;
}

/* { dg-report }
   === functions ===
   2: cloned
   2: chosen
   1: resolve
   1: helper  */
