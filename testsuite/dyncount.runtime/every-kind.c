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

int
main (void)
{
  pthread_t threads[4];
  int status;

  work (NULL);
  dyncount_reset ();
  if (fork () == 0)
    {
      work (NULL);
      _exit (0);
    }
  CHECK (wait (&status) > 0 && status == 0);
  for (int i = 0; i < 4; i++)
    CHECK (pthread_create (&threads[i], NULL, work, NULL) == 0);
  CHECK (dyncount_get ("f") <= 4000);
  for (int i = 0; i < 4; i++)
    pthread_join (threads[i], NULL);
  return puts ("done") < 0;
}
