/* Forks, exits and the state of the process.  */

#include <dyncount.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

DYNCOUNT_ATTR (count)
static void
f (void)
{
}

static void
three_calls (void)
{
  f ();
  f ();
  f ();
}

static void
await_child (void)
{
  int status;
  CHECK (wait (&status) > 0 && status == 0);
}

static void
print_pid (void)
{
  three_calls ();
  printf ("%d\n", (int)getpid ());
}

/* Prints the child's process id, then the parent's.  */
static void
forks (void)
{
  three_calls ();
  if (fork () == 0)
    {
      CHECK (dyncount_get ("f") == 0);
      f ();
      f ();
    }
  else
    await_child ();
  printf ("%d\n", (int)getpid ());
}

static void
idle_child (void)
{
  three_calls ();
  if (fork () != 0)
    await_child ();
}

static void
spawns (void)
{
  f ();
  CHECK (system ("exit 0") == 0);
  if (vfork () == 0)
    _exit (0);
  await_child ();
  f ();
  f ();
}

static void *
call_once (void *unused)
{
  f ();
  return unused;
}

static void *
start_threads (void *unused)
{
  for (pthread_t thread;; pthread_join (thread, NULL))
    CHECK (pthread_create (&thread, NULL, call_once, NULL) == 0);
  return unused;
}

static void *
read_counts (void *unused)
{
  for (;;)
    dyncount_get ("f");
  return unused;
}

static void
forks_among_threads (void)
{
  pthread_t thread;

  CHECK (pthread_create (&thread, NULL, start_threads, NULL) == 0);
  CHECK (pthread_create (&thread, NULL, read_counts, NULL) == 0);
  for (int i = 0; i < 200; i++)
    if (fork () == 0)
      {
        alarm (60);
        three_calls ();
        _exit (dyncount_get ("f") != 3);
      }
    else
      await_child ();
  _exit (0);
}

static void
exits_in_loop (void)
{
  for (int i = 0;; i++)
    {
      if (i == 3)
        exit (7);
      f ();
    }
}

static void
reports_early (void)
{
  f ();
  printf ("before\n");
  dyncount_report ();
  f ();
  f ();
}

static void
changes_directory (void)
{
  CHECK (mkdir ("elsewhere", 0777) == 0 && chdir ("elsewhere") == 0);
  three_calls ();
}

/* Every low descriptor becomes the program's own file.  */
static void
reuses_descriptors (void)
{
  three_calls ();
  for (int fd = 0; fd < 64; fd++)
    close (fd);
  for (int fd = 0; fd < 16; fd++)
    CHECK (open ("own", O_WRONLY | O_CREAT | O_APPEND, 0666) == fd);
  CHECK (write (2, "mine", 4) == 4);
}

static void
closes_streams (void)
{
  three_calls ();
  fclose (stdout);
  fclose (stderr);
}

static void
uses_all_descriptors (void)
{
  const struct rlimit few = { 16, 16 };

  three_calls ();
  setrlimit (RLIMIT_NOFILE, &few);
  while (dup (0) >= 0)
    continue;
}

/* Runs a case with a stderr that nobody reads.  */
static void
broken_pipe (void)
{
  int ends[2];

  CHECK (pipe (ends) == 0 && close (ends[0]) == 0 && dup2 (ends[1], 2) == 2);
  signal (SIGPIPE, SIG_DFL);
  execl ("./test", "test", "exits_in_loop", NULL);
}

static void
print_state (void)
{
  struct sigaction action;
  sigset_t blocked;
  char line[256];

  errno = EDOM;
  three_calls ();
  dyncount_get ("f");
  dyncount_report ();
  dyncount_reset ();
  printf ("errno %d, descriptors", errno);
  for (int fd = 0; fd < 1024; fd++)
    if (fcntl (fd, F_GETFD) >= 0)
      printf (" %d", fd);
  sigprocmask (SIG_BLOCK, NULL, &blocked);
  for (int i = 1; i < 32; i++)
    if (sigismember (&blocked, i)
        || (sigaction (i, NULL, &action) == 0 && action.sa_handler != SIG_DFL))
      printf (", signal %d", i);

  FILE *status = fopen ("/proc/self/status", "r");
  while (fgets (line, sizeof line, status))
    if (line[0] == 'T' && line[1] == 'h')
      printf (", %s", line);
}

#define CASES(X)                                                              \
  X (three_calls)                                                             \
  X (print_pid)                                                               \
  X (forks)                                                                   \
  X (idle_child)                                                              \
  X (spawns)                                                                  \
  X (forks_among_threads)                                                     \
  X (exits_in_loop)                                                           \
  X (reports_early)                                                           \
  X (changes_directory)                                                       \
  X (reuses_descriptors)                                                      \
  X (closes_streams) X (uses_all_descriptors) X (broken_pipe) X (print_state)
#include "cases.h"
