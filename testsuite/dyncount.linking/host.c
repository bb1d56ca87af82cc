/* Loads each library that its arguments name, uses it from two threads, and
   unloads it.  One of the threads lives through all of them.  */

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

#include "support.h"

static void (*use) (void);
static pthread_barrier_t barrier;

static void *
assist (void *unused)
{
  for (;;)
    {
      pthread_barrier_wait (&barrier);
      if (!use)
        return unused;
      use ();
      pthread_barrier_wait (&barrier);
    }
}

int
main (int argc, char **argv)
{
  pthread_t thread;

  pthread_barrier_init (&barrier, NULL, 2);
  CHECK (pthread_create (&thread, NULL, assist, NULL) == 0);
  for (int i = 1; i < argc; i++)
    {
      void *library = dlopen (argv[i], RTLD_NOW);
      if (!library)
        return fprintf (stderr, "%s\n", dlerror ());
      use = (void (*) (void))dlsym (library, "use");
      pthread_barrier_wait (&barrier);
      use ();
      pthread_barrier_wait (&barrier);
      CHECK (dlclose (library) == 0);
    }
  use = NULL;
  pthread_barrier_wait (&barrier);
  return pthread_join (thread, NULL);
}
