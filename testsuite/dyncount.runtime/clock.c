/* Time calls of many lengths for a second.  Print the nanoseconds that
   CLOCK_MONOTONIC gives from inside them, and from outside.  Given the
   argument "kill", end by being killed.  */

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static long long inside, outside;

static long long
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static __attribute__ ((count_time, noipa)) void
spin (long long length)
{
  const long long start = now ();
  long long end;

  while ((end = now ()) < start + length)
    ;
  inside += end - start;
}

int
main (int argc, char **argv)
{
  for (int i = 0; inside < 1000000000; i++)
    {
      const long long start = now ();

      spin (100000LL << i % 7);
      outside += now () - start;
    }
  printf ("%lld %lld\n", inside, outside);
  fflush (stdout);
  if (argc > 1 && strcmp (argv[1], "kill") == 0)
    raise (SIGKILL);
  return 0;
}
