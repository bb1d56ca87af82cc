/* A clock that moves only when the test says, so that times are exact.  The
   runtime sees it if the test is linked with -rdynamic.  */

#include <time.h>

#include "support.h"

static __thread volatile long elapsed;

__attribute__ ((no_count, used)) int
clock_gettime (clockid_t clock __attribute__ ((unused)),
               struct timespec *now) NOEXCEPT
{
  now->tv_sec = 1000 + elapsed / 1000000000;
  now->tv_nsec = elapsed % 1000000000;
  return 0;
}

#define SPEND(nanoseconds) ((void)(elapsed = elapsed + (nanoseconds)))
