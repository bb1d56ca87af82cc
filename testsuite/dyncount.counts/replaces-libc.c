/* A function of the user's is counted, even if a system header declares it.
   { dg-count-options functions=* lines=dup } */

#include <unistd.h>

/* { dg-function dup } */
int
dup (int fd) /* { dg-count 2 } */
#if defined __cplusplus && defined __GLIBC__
    noexcept
#endif
{
  return fd; /* { dg-count 2 } */
}

int
main (void)
{
  return dup (1) + dup (-1);
}

/* { dg-report }
   === functions ===
   1: main
   2: dup  */
