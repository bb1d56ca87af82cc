/* A signal handler makes requests while the program makes its own.  Print the
   bytes that each has asked for.  */

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

static volatile long signals, sink;

static __attribute__ ((noipa)) void
refill (long size)
{
  sink = size;
}

static __attribute__ ((noipa)) void
take (long size)
{
  volatile char room[1000];

  room[0] = 0;
  refill (size + room[0]);
  room[0] = 1;
}

static __attribute__ ((count_memory)) void
handle (int number __attribute__ ((unused)))
{
  take (1000);
  signals++;
}

static __attribute__ ((count_memory, noipa)) void
work (void)
{
  take (1);
}

static __attribute__ ((count_memory, noipa)) long
loop (void)
{
  long rounds = 0;

  setitimer (ITIMER_REAL, &(struct itimerval){ { 0, 200 }, { 0, 200 } }, NULL);
  for (; signals < 500; rounds++)
    work ();
  signal (SIGALRM, SIG_IGN);
  return rounds;
}

int
main (void)
{
  signal (SIGALRM, handle);
  raise (SIGALRM);
  const long rounds = loop ();
  printf ("%ld %ld\n", 1000 * signals, 1000 * (signals - 1) + rounds);
  return 0;
}
