/* Everything that the runtime serves, from several threads at once.  */

#include <dyncount.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

__attribute__ ((count, count_time)) static void
f (int n __attribute__ ((count_value)))
{
  DYNCOUNT_KEY ("parity", n % 2 ? "odd" : "even");
  DYNCOUNT_KEY ("rest", n % 2);
}

static void *
work (void *unused)
{
  errno = EDOM;
  for (int i = 0; i < 1000; i++)
    f (i);
  CHECK (errno == EDOM);
  return unused;
}

static pthread_barrier_t barrier;

static void *
work_and_wait (void *unused)
{
  work (NULL);
  pthread_barrier_wait (&barrier);
  return unused;
}

/* The runtime learns from the kernel that a thread is gone, an ordering that
   ThreadSanitizer cannot see.  So here no thread ends until it is joined.  */
static void
two_threads (void)
{
  pthread_t threads[2];

  pthread_barrier_init (&barrier, NULL, 3);
  for (int i = 0; i < 2; i++)
    CHECK (pthread_create (&threads[i], NULL, work_and_wait, NULL) == 0);
  CHECK (dyncount_get ("f") <= 4000);
  pthread_barrier_wait (&barrier);
  for (int i = 0; i < 2; i++)
    pthread_join (threads[i], NULL);
  pthread_barrier_destroy (&barrier);
}

int
main (void)
{
  int status;

  work (NULL);
  dyncount_reset ();
  if (fork () == 0)
    {
      work (NULL);
      _exit (0);
    }
  CHECK (wait (&status) > 0 && status == 0);
  two_threads ();
  two_threads ();
  return puts ("done") < 0;
}
