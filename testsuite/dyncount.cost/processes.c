/* Units of work in threads, fibres and children.  The argument says which.  */

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <dyncount.h>

#include "unit.h"

FRAME void
work (int times)
{
  while (times-- > 0)
    unit ();
}

FRAME void *
worker (void *unused)
{
  work (100000);
  return unused;
}

FRAME void
threads (void)
{
  pthread_t all[4];

  for (int round = 0; round < 3; round++)
    {
      for (int i = 0; i < 4; i++)
        pthread_create (&all[i], NULL, worker, NULL);
      for (int i = 0; i < 4; i++)
        pthread_join (all[i], NULL);
    }
}

FRAME int
splits (void)
{
  const pid_t child = fork ();

  if (child != 0)
    wait (NULL);
  return child == 0;
}

FRAME void
forks (void)
{
  for (int i = 0; i < 2; i++)
    {
      work (1);
      if (splits ())
        unit ();
    }
}

FRAME void
resets (void)
{
  work (5);
  dyncount_reset ();
  work (2);
}

FRAME void
reads (void)
{
  long long calls = 0;

  work (7);
  if (dyncount_read ("outside", "rand_r", "count", &calls))
    work (calls);
}

FRAME void
stops (int signal)
{
  work (3);
  raise (signal);
  unit ();
}

#ifdef __GLIBC__
#include <ucontext.h>

static ucontext_t fibre, home;

FRAME void
yields (void)
{
  swapcontext (&fibre, &home);
}

FRAME void
travels (void)
{
  for (int times = 1;; times *= 10)
    {
      work (times);
      unit ();
      yields ();
    }
}

FRAME void *
resumes (void *unused)
{
  swapcontext (&home, &fibre);
  unit ();
  return unused;
}

FRAME void
fibres (void)
{
  static char stack[1 << 17];
  pthread_t thread;

  getcontext (&fibre);
  fibre.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = sizeof stack };
  makecontext (&fibre, travels, 0);
  resumes (NULL);
  pthread_create (&thread, NULL, resumes, NULL);
  pthread_join (thread, NULL);
  resumes (NULL);
}
#endif

int
main (int argc, char **argv)
{
  const char *what = argv[argc - 1];

  if (strcmp (what, "threads") == 0)
    threads ();
  else if (strcmp (what, "forks") == 0)
    forks ();
  else if (strcmp (what, "resets") == 0)
    resets ();
  else if (strcmp (what, "reads") == 0)
    reads ();
#ifdef __GLIBC__
  else if (strcmp (what, "fibres") == 0)
    fibres ();
#endif
  else
    stops (strcmp (what, "dies") == 0 ? SIGKILL : SIGSTOP);
  return 0;
}
