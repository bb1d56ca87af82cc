/* Threads make blocks, grow them, and free those of other threads.  */

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

enum
{
  THREADS = 4,
  TURNS = 50000,
  PLACES = 4096
};

static void *places[PLACES];

static void *
work (void *seed)
{
  unsigned state = (unsigned)(uintptr_t)seed;

  for (int i = 0; i < TURNS; i++)
    {
      void *block = malloc (1 + (size_t)rand_r (&state) % 500);
      void *other = __atomic_exchange_n (&places[rand_r (&state) % PLACES],
                                         block, __ATOMIC_ACQ_REL);

      free (other && i % 3 == 0 ? realloc (other, 700) : other);
    }
  return NULL;
}

int
main (void)
{
  pthread_t threads[THREADS];

  for (uintptr_t i = 0; i < THREADS; i++)
    pthread_create (&threads[i], NULL, work, (void *)i);
  for (int i = 0; i < THREADS; i++)
    pthread_join (threads[i], NULL);
  return 0;
}
