/* Naming addresses where a lock is held, and where libraries come and go.  */

#include <dlfcn.h>
#include <dyncount.h>
#include <link.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

DYNCOUNT_ATTR (count_targets) static pid_t (*volatile entry) (void);

static sem_t is_holding, may_go;

static int
hold (struct dl_phdr_info *object, size_t size, void *data)
{
  (void)object, (void)size, (void)data;
  sem_post (&is_holding);
  sem_wait (&may_go);
  return 1;
}

static void *
hold_loaders_lock (void *unused)
{
  dl_iterate_phdr (hold, NULL);
  return unused;
}

static void
under_loaders_lock (void)
{
  pthread_t thread;
  int status;

  alarm (60);
  sem_init (&is_holding, 0, 0);
  sem_init (&may_go, 0, 0);
  CHECK (pthread_create (&thread, NULL, hold_loaders_lock, NULL) == 0);
  sem_wait (&is_holding);
  entry = getppid;
  entry ();
  if (fork () == 0)
    {
      alarm (60);
      entry = getpid;
      entry ();
      _exit (0);
    }
  CHECK (wait (&status) > 0 && status == 0);
  sem_post (&may_go);
  pthread_join (thread, NULL);
}

/* The runtime calls this with its own lock held, as a thread first counts.  */
static __thread int is_to_stall;

int
prctl (int option, unsigned long argument)
{
  if (is_to_stall)
    {
      is_to_stall = 0;
      hold (NULL, 0, NULL);
    }
  return (int)syscall (SYS_prctl, option, argument, 0, 0, 0);
}

static void *
hold_runtimes_lock (void *unused)
{
  is_to_stall = 1;
  entry ();
  return unused;
}

static void
under_runtimes_lock (void)
{
  pthread_t thread;
  int status;

  sem_init (&is_holding, 0, 0);
  sem_init (&may_go, 0, 0);
  entry = getppid;
  CHECK (pthread_create (&thread, NULL, hold_runtimes_lock, NULL) == 0);
  sem_wait (&is_holding);
  if (syscall (SYS_clone, SIGCHLD, 0, 0, 0, 0) == 0)
    {
      entry ();
      _exit (0);
    }
  CHECK (wait (&status) > 0 && status == 0);
  sem_post (&may_go);
  pthread_join (thread, NULL);
}

static void *
use_library (const char *file, const char *function, int times)
{
  CHECK (rename (file, "loaded.so") == 0);

  void *library = dlopen ("./loaded.so", RTLD_NOW);
  CHECK (library && (entry = dlsym (library, function)));
  while (times-- > 0)
    entry ();
  CHECK (dlclose (library) == 0 && rename ("loaded.so", file) == 0);
  return entry;
}

/* Two libraries take turns under one name, at one address.  */
static void
reloading (void)
{
  use_library ("north.so", "north", 1);

  void *first = use_library ("north.so", "north", 2);
  void *second = use_library ("south.so", "south", 10);
  void *third = use_library ("north.so", "north", 4);
  CHECK (first == second || second == third);
}

#define CASES(X) X (under_loaders_lock) X (under_runtimes_lock) X (reloading)
#include "cases.h"
