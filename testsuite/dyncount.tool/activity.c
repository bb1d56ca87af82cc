/* Random activity from a seed, for the intervals of `report --every'.  It goes
   on between readings and during them.  Built with -DLIBRARY, it is the library
   that it loads.

   Usage: activity SEED RESETS.  It counts once, prints a line and waits for
   one.  If RESETS is 0, it leaves out the calls to dyncount_reset and does the
   same work, so its final report is what the intervals must add up to.  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <dyncount.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static unsigned
next (unsigned *state, unsigned limit)
{
  *state = *state * 1103515245 + 12345;
  return (*state >> 16) % limit;
}

/* The library is built from a copy of this file, so it has a namesake.  */
static void
work (unsigned *state)
{
  DYNCOUNT ("events");
  DYNCOUNT_KEY ("key", next (state, 5));
  DYNCOUNT_VALUE ("value", next (state, 500));
  usleep (next (state, 1500));
}

#ifdef LIBRARY

void
library_work (unsigned *state)
{
  work (state);
}

#else

static void
rename_thread (unsigned *state)
{
  char name[16];

  snprintf (name, sizeof name, "name-%u", next (state, 100));
  pthread_setname_np (pthread_self (), name);
}

static void *
run_thread (void *seed)
{
  unsigned state = (unsigned)(uintptr_t)seed;

  work (&state);
  rename_thread (&state);
  work (&state);
  return NULL;
}

static void
use_library (unsigned *state)
{
  void *library = dlopen ("./library.so", RTLD_NOW);
  void (*library_work) (unsigned *)
      = (void (*) (unsigned *))dlsym (library, "library_work");

  library_work (state);
  if (next (state, 2))
    dlclose (library);
}

/* The child may outlive its parent, and starts to count late.  */
static void
run_child (unsigned seed, int resets)
{
  usleep (next (&seed, 20000));
  work (&seed);
  if (next (&seed, 2) && resets)
    dyncount_reset ();
  if (next (&seed, 2))
    work (&seed);
  _exit (0);
}

int
main (int argc, char **argv)
{
  unsigned state = argc > 2 ? (unsigned)atoi (argv[1]) : 0;
  const int resets = argc > 2 && atoi (argv[2]);

  /* What a reset erases before the first reading is in no interval.  */
  if (resets && state % 2)
    {
      DYNCOUNT_KEY ("key", 0);
      dyncount_reset ();
    }
  work (&state);
  puts ("ready");
  fflush (stdout);
  getchar ();
  for (int i = 0; i < 80; i++)
    {
      const unsigned choice = i == 79 ? 3 : next (&state, 6);
      const unsigned seed = next (&state, 30000);
      pthread_t thread;

      work (&state);
      if (choice == 0 && resets)
        dyncount_reset ();
      else if (choice == 1)
        rename_thread (&state);
      else if (choice == 2 && i > 30)
        use_library (&state);
      else if (choice == 3 && fork () == 0)
        run_child (seed, resets);
      else if (choice > 3
               && !pthread_create (&thread, NULL, run_thread,
                                   (void *)(uintptr_t)seed))
        pthread_join (thread, NULL);
    }
}

#endif
