/* An independent count of the heap, to be preloaded ahead of libdyncount-heap.
   It keeps each size in a table of its own.  With SERIAL it lets one call
   through at a time, so that both see one order of events and so one peak.  */

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

enum
{
  CELLS = 1 << 20
};

static struct cell
{
  void *block;
  size_t size;
} cells[CELLS];
static size_t count, sum, peak, live;
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static void
set_size (void *block, size_t size)
{
  size_t i = (uintptr_t)block / 16 * 40503 % CELLS;

  if (!block)
    return;
  pthread_mutex_lock (&lock);
  while (cells[i].block && cells[i].block != block)
    i = (i + 1) % CELLS;
  live += size - cells[i].size;
  cells[i] = (struct cell){ block, size };
  count += size != 0;
  sum += size;
  peak = live > peak ? live : peak;
  pthread_mutex_unlock (&lock);
}

enum name
{
  MALLOC,
  CALLOC,
  REALLOC,
  FREE
};

typedef void *function (size_t, size_t);

/* All are looked up at the first call, since dlsym may call free later.  */
static function *
next (enum name name)
{
  static const char *const names[] = { "malloc", "calloc", "realloc", "free" };
  static function *functions[FREE + 1];

  for (int i = MALLOC; !functions[FREE]; i++)
    functions[i] = dlsym (RTLD_NEXT, names[i]);
  return functions[name];
}

/* Call the next NAME, which replaces the block OLD by one of SIZE bytes.  */
#define REPLACE(NAME, OLD, SIZE, ...)                                         \
  if (SERIAL)                                                                 \
    pthread_mutex_lock (&lock);                                               \
  set_size (OLD, 0);                                                          \
  void *result = next (NAME) (__VA_ARGS__);                                   \
  if ((SIZE) != 0)                                                            \
    set_size (result, SIZE);                                                  \
  if (SERIAL)                                                                 \
  pthread_mutex_unlock (&lock)

void *
malloc (size_t size)
{
  REPLACE (MALLOC, NULL, size, size, 0);
  return result;
}

void *
calloc (size_t number, size_t size)
{
  REPLACE (CALLOC, NULL, number * size, number, size);
  return result;
}

void *
realloc (void *old, size_t size)
{
  REPLACE (REALLOC, old, size, (size_t)old, size);
  return result;
}

void
free (void *old)
{
  REPLACE (FREE, old, 0, (size_t)old, 0);
}

/* The first call to this starts the count, so that what dyncount asks for
   at start-up is left out.  */
int
pthread_create (pthread_t *thread, const pthread_attr_t *attributes,
                void *(*routine) (void *), void *argument)
{
  static __typeof__ (pthread_create) *create;

  if (!create)
    {
      create = dlsym (RTLD_NEXT, "pthread_create");
      count = sum = peak = live = 0;
    }
  return create (thread, attributes, routine, argument);
}

static __attribute__ ((destructor)) void
print_totals (void)
{
  char text[100];

  (void)!write (
      STDOUT_FILENO, text,
      (size_t)sprintf (text, "%zu %zu %zu %zu\n", count, sum, peak, live));
}
