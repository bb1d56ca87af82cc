/* The command `run': one report for all the processes of a command.  */

#include "tool/commands/run.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "report/rows/notes.h"
#include "report/support/numerals.h"
#include "tool/commands/broker.h"
#include "tool/commands/commands.h"
#include "tool/commands/preload.h"
#include "tool/commands/show.h"
#include "tool/support/messages.h"

/* As in the shell.  */
enum
{
  EXIT_NOT_RUNNABLE = 126,
  EXIT_NOT_FOUND = 127,
  EXIT_SIGNAL_BASE = 128
};

enum
{
  REMOVAL_TRIES = 100
};

/* Make the directory at PATH, and those that lead to it.  */
static void
make_directories (const char *path)
{
  char *part = xstrdup (path);

  for (char *slash = part; (slash = strchr (slash + 1, '/'));)
    {
      *slash = '\0';
      mkdir (part, 0777);
      *slash = '/';
    }
  free (part);
  if (mkdir (path, 0777) != 0 && errno != EEXIST)
    fatal ("cannot make %s: %s", path, strerror (errno));
}

/* Return the absolute path of a directory without data files: the one NAMED,
   or else a temporary one.  */
static char *
prepare_directory (const char *named)
{
  char *path = named ? xstrdup (named)
                     : concat (choose_tmpdir (), "dyncount.XXXXXX", NULL);

  if (named)
    make_directories (path);
  else if (!mkdtemp (path))
    fatal ("cannot make %s: %s", path, strerror (errno));

  char *inside = concat (path, "/.", NULL);
  if (access (inside, R_OK | W_OK | X_OK) != 0)
    fatal ("cannot keep data in %s: %s", path, strerror (errno));
  if (count_data_files (path) > 0)
    fatal ("%s holds data of an earlier run; remove it, or name another "
           "directory",
           path);

  char *absolute = lrealpath (path);
  free (inside);
  free (path);
  return absolute;
}

/* A process that still runs may add a file meanwhile.  */
static void
remove_directory (const char *path)
{
  for (int i = 0; i < REMOVAL_TRIES && rmdir (path) != 0; i++)
    {
      DIR *directory = opendir (path);

      if (!directory)
        return;
      for (const struct dirent *entry; (entry = readdir (directory));)
        unlinkat (dirfd (directory), entry->d_name, 0);
      closedir (directory);
    }
}

/* Record in each data file of the directory at PATH that the command ended
   with this STATUS.  The files alone cannot tell a crash from _exit.  */
static void
record_outcome (const char *path, int status)
{
  const struct outcome outcome
      = { .exit_status
          = WIFEXITED (status) ? (uint32_t)WEXITSTATUS (status) : 0,
          .signal = WIFSIGNALED (status) ? (uint32_t)WTERMSIG (status) : 0,
          .has_succeeded = status == 0 };
  DIR *directory = opendir (path);

  if (!directory)
    return;
  for (const char *name; (name = next_data_file (directory));)
    {
      const int fd = openat (dirfd (directory), name,
                             O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
      struct chunk_header header;

      /* The report names a file that is no data file.  */
      if ((fd < 0
           || (pread (fd, &header, sizeof header, 0) == sizeof header
               && is_data (&header, sizeof header)
               && pwrite (fd, &outcome, sizeof outcome,
                          offsetof (struct chunk_header, outcome))
                      < 0))
          && status != 0)
        complain ("cannot record in %s that the command failed: %s", name,
                  strerror (errno));
      if (fd >= 0)
        close (fd);
    }
  closedir (directory);
}

/* Wait for CHILD, passing on the SIGNALS, which are blocked, and serving the
   BROKER.  Return its status.  */
static int
supervise (pid_t child, const sigset_t *signals, int broker)
{
  struct pollfd sources[]
      = { { .fd = signalfd (-1, signals, SFD_NONBLOCK | SFD_CLOEXEC),
            .events = POLLIN },
          { .fd = broker, .events = POLLIN } };

  if (sources[0].fd < 0)
    fatal ("cannot wait for signals: %s", strerror (errno));
  for (;;)
    {
      siginfo_t signal;
      int status;

      poll (sources, ARRAY_SIZE (sources), -1);
      broker_serve ();
      if (sigtimedwait (signals, &signal, &(struct timespec){ 0 }) < 0)
        continue;
      if (signal.si_signo == SIGCHLD)
        {
          if (waitpid (child, &status, WNOHANG) == child)
            return status;
        }
      /* What is typed at a terminal has reached the child already, unless it
         left the process group.  */
      else if (signal.si_code != SI_KERNEL || signal.si_signo == SIGHUP
               || signal.si_signo == SIGALRM || getpgid (child) != getpgrp ())
        kill (child, signal.si_signo);
    }
}

/* Run the command ARGV and set *STATUS, or return why it could not start.
   libiberty's pex would not tell the process id to pass signals to.  */
static int
run_command (char **argv, int broker, int *status)
{
  static const int passed[] = { SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                SIGUSR1, SIGUSR2, SIGALRM, SIGCHLD };
  sigset_t signals, old_mask;
  posix_spawnattr_t attributes;
  pid_t child;

  sigemptyset (&signals);
  for (size_t i = 0; i < ARRAY_SIZE (passed); i++)
    sigaddset (&signals, passed[i]);
  sigprocmask (SIG_BLOCK, &signals, &old_mask);
  /* If it were ignored, there would be no status to wait for.  */
  signal (SIGCHLD, SIG_DFL);

  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigmask (&attributes, &old_mask);
  posix_spawnattr_setflags (&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error
      = posix_spawnp (&child, argv[0], NULL, &attributes, argv, environ);
  posix_spawnattr_destroy (&attributes);
  if (error == 0)
    *status = supervise (child, &signals, broker);
  return error;
}

/* Return the exit status for the child's STATUS, or die as it did.  */
static int
imitate (int status)
{
  if (WIFEXITED (status))
    return WEXITSTATUS (status);

  /* A core of this process would replace the child's.  */
  sigset_t cause;
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  signal (WTERMSIG (status), SIG_DFL);
  sigemptyset (&cause);
  sigaddset (&cause, WTERMSIG (status));
  sigprocmask (SIG_UNBLOCK, &cause, NULL);
  raise (WTERMSIG (status));
  return EXIT_SIGNAL_BASE + WTERMSIG (status);
}

static void
report_on (struct options *options, char *directory, void *data)
{
  struct inputs inputs = { 0 };

  (void)data;
  /* Whatever becomes of the report, the exit status is the command's.  */
  signal (SIGPIPE, SIG_IGN);
  if (count_data_files (directory) > 0)
    inputs = show_read (options, &directory, 1);
  if (inputs.may_grow && inputs.running == 0 && inputs.files > 0)
    inputs.running = 1;

  struct report *report = inputs.report ? inputs.report : inputs.by_line;
  if (inputs.running > 0)
    report_note (report, NOTE_RUNNING, numeral_count (inputs.running).text);
  if (report && (report_has_rows (report) || report->notes))
    show_print (options, &inputs, STDERR_FILENO);
  else if (inputs.faults == 0 && options->follows_heap)
    complain ("the heap was not followed: is %s static, set-user-id, or built "
              "with a sanitizer?",
              options->operands[0]);
  else if (inputs.faults == 0)
    complain ("no counters: was %s built with the plugin, and with something "
              "selected?",
              options->operands[0]);
}

int
run_counted (struct options *options, char **argv, int *status,
             run_reader *reader, void *data)
{
  char *directory = prepare_directory (options->output);

  if (setenv ("DYNCOUNT_DATA", directory, 1) != 0
      || setenv ("DYNCOUNT_OUTPUT", "none", 1) != 0
      || (options->on && setenv ("DYNCOUNT_ON", options->on, 1) != 0))
    fatal ("cannot set the environment: %s", strerror (errno));

  const int broker = broker_start (directory);
  const int error = run_command (argv, broker, status);
  broker_stop ();
  if (error == 0)
    {
      record_outcome (directory, *status);
      reader (options, directory, data);
    }
  if (!options->output)
    remove_directory (directory);
  free (directory);
  return error;
}

int
command_run (struct options *options)
{
  int status;

  if (options->follows_heap)
    preload_heap_library ();

  const int error
      = run_counted (options, options->operands, &status, report_on, NULL);

  if (error == 0)
    return imitate (status);
  signal (SIGPIPE, SIG_IGN);
  complain ("cannot run %s: %s", options->operands[0], strerror (error));
  return error == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_RUNNABLE;
}
