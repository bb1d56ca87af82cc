/* Loads ./library1.so to ./libraryN.so, and calls the function "work" of each
   once from a thread that is older than they are, and once from its own.  */

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static int count;
static void (**works) (void);
static pthread_barrier_t loaded;

static void *
call_all (void *unused)
{
  pthread_barrier_wait (&loaded);
  for (int i = 0; i < count; i++)
    works[i]();
  return unused;
}

int
main (int argc, char **argv)
{
  pthread_t thread;

  count = atoi (argv[argc - 1]);
  works = calloc (count, sizeof *works);
  pthread_barrier_init (&loaded, NULL, 2);
  pthread_create (&thread, NULL, call_all, NULL);
  for (int i = 0; i < count; i++)
    {
      char name[32];
      snprintf (name, sizeof name, "./library%d.so", i + 1);
      void *library = dlopen (name, RTLD_NOW);
      if (!library)
        {
          puts (dlerror ());
          return 1;
        }
      works[i] = dlsym (library, "work");
    }
  call_all (NULL);
  return pthread_join (thread, NULL);
}
