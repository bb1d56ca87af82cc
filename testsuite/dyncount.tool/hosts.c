/* Programs for hosts.exp.  */

#include <dyncount.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

DYNCOUNT_ATTR (count_time) static void request (void)
{
  DYNCOUNT ("requests");
}

static void
one_request (void)
{
  request ();
}

/* Make a request for each line of the input, and answer it.  */
DYNCOUNT_ATTR (count_time) static void serves (void)
{
  char line[16];

  for (puts ("ready");
       fflush (stdout) == 0 && fgets (line, sizeof line, stdin); puts ("done"))
    request ();
}

static void
closes_all (void)
{
  for (int fd = STDERR_FILENO + 1; fd < 1024; fd++)
    close (fd);
  serves ();
}

static void
executes_cat (void)
{
  request ();
  execlp ("sh", "sh", "-c", "echo ready; exec cat", (char *)NULL);
  abort ();
}

static void
await_line (void)
{
  char line[16];

  CHECK (puts ("ready") >= 0 && fflush (stdout) == 0);
  CHECK (fgets (line, sizeof line, stdin));
}

/* A fork handler that is registered before the runtime's runs before it.  This
   one holds the child back, without a data file, until it reads a line.  */
static void
hold_child (void)
{
  if (getenv ("HOLD_CHILD"))
    await_line ();
}

static void
register_handler (void)
{
  pthread_atfork (NULL, NULL, hold_child);
}

static void (*const early) (void)
    __attribute__ ((used, section (".preinit_array")))
    = register_handler;

static void
forks_worker (void)
{
  if (fork () == 0)
    {
      request ();
      exit (0);
    }
  if (getenv ("SWITCH_PARENT"))
    {
      dyncount_switch ("request", 1);
      CHECK (close (creat ("switched", 0666)) == 0);
    }
  CHECK (wait (NULL) > 0);
}

/* clang-format off */
#define CASES(X)                                                              \
  X (one_request) X (serves) X (closes_all) X (executes_cat) X (forks_worker)
/* clang-format on */
#include "cases.h"
