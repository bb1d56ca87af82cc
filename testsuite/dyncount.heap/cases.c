/* Small uses of the heap, of which the argument chooses one.  None calls
   stdio, which would allocate too.  */

#include <dyncount.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(CONDITION) ((CONDITION) ? (void)0 : _exit (__LINE__ % 100 + 1))

/* GCC cannot remove a block that passes through here.  */
#define keep(BLOCK)                                                           \
  ({                                                                          \
    void *kept = (BLOCK);                                                     \
    __asm__ volatile("" : "+r"(kept) : : "memory");                           \
    kept;                                                                     \
  })

static void *
early (void)
{
  return keep (malloc (600));
}

static void *
steady (void)
{
  return keep (malloc (100));
}

static void *
late (void)
{
  return keep (malloc (450));
}

/* The heap holds 700, 100, 1000, 550 and 100 bytes.  */
static void
peak (void)
{
  steady ();
  free (early ());

  void *first = late (), *second = late ();
  free (first);
  free (second);
}

static void
family (void)
{
  void *aligned = NULL;

  REQUIRE (posix_memalign (&aligned, 256, 1) == 0);
  REQUIRE ((uintptr_t)keep (aligned) % 256 == 0);
  keep (calloc (4, 5));
  free (keep (aligned_alloc (64, 320)));
  keep (memalign (32, 4000));
  free (keep (NULL));
}

static void *
grow (void *block, size_t size)
{
  return keep (realloc (keep (block), size));
}

/* The old block and the new never count together.  */
static void
reallocation (void)
{
  void *block = grow (early (), 1000);

  REQUIRE (!grow (block, (size_t)keep ((void *)(SIZE_MAX - 4096))));
  REQUIRE (!keep (malloc ((size_t)keep ((void *)(SIZE_MAX - 4096)))));
  grow (block, 10);
}

static int
compare (const void *a, const void *b)
{
  steady ();
  return *(const int *)a - *(const int *)b;
}

static __attribute__ ((noipa)) void *
by_tail_call (void)
{
  return malloc (20);
}

static void *
by_strdup (void)
{
  return keep (strdup (keep ("ab")));
}

static void
by_posix_memalign (void)
{
  void *block;

  REQUIRE (posix_memalign (&block, 16, 4000) == 0);
  keep (block);
}

static void
callers (void)
{
  void *(*const allocate) (size_t) = keep (malloc);
  int pair[] = { 2, 1 };

  by_tail_call ();
  by_strdup ();
  by_posix_memalign ();
  qsort (pair, 2, sizeof *pair, compare);
  keep (allocate (50000));
}

static void
killed (void)
{
  free (early ());
  steady ();
  kill (getpid (), SIGKILL);
}

/* The child frees a block that it never saw made, and makes one under a stack
   for which its parent has a row.  */
static void
forked (void)
{
  void *block = early ();

  if (fork () == 0)
    {
      free (block);
      early ();
      late ();
      _exit (0);
    }
  wait (NULL);
}

/* This child runs no fork handlers, and shares its parent's data file.  */
static void
cloned (void)
{
  void *block = early ();

  if (syscall (SYS_clone, SIGCHLD, 0, 0, 0, 0) == 0)
    {
      free (block);
      late ();
      _exit (0);
    }
  wait (NULL);
}

static long long
figure (const char *name, const char *field)
{
  long long value;

  return dyncount_read ("heap", name, field, &value) ? value : -1;
}

static void *
helper (void *go)
{
  pthread_barrier_wait (go);
  free (keep (calloc (1, 450)));
  pthread_barrier_wait (go);
  return pause () ? NULL : go;
}

static void
asserted (void)
{
  static pthread_barrier_t go;
  void *older = early ();
  pthread_t thread;

  pthread_barrier_init (&go, NULL, 2);
  pthread_create (&thread, NULL, helper, &go);
  dyncount_reset ();
  REQUIRE (figure ("total", "count") == 0 && figure ("realloc", "sum") == 0);
  free (older);
  steady ();
  pthread_barrier_wait (&go);
  pthread_barrier_wait (&go);
  REQUIRE (figure ("total", "count") == 2 && figure ("total", "sum") == 550);
  REQUIRE (figure ("total", "peak") == 550 && figure ("total", "live") == 100);
  REQUIRE (figure ("calloc", "peak") == 450 && figure ("maloc", "sum") == -1);
}

static void
across_reset (void)
{
  early ();
  dyncount_reset ();
  steady ();
}

/* Malloc can reuse what has been freed here, but the map cannot grow.  */
static void
crowded (void)
{
  struct rlimit limit;

#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 16 << 20);
  mallopt (M_TRIM_THRESHOLD, 32 << 20);
#endif
  free (keep (malloc (8 << 20)));
  getrlimit (RLIMIT_AS, &limit);
  setrlimit (RLIMIT_AS, &(struct rlimit){ 0, limit.rlim_max });
  for (int i = 0; i < 100000; i++)
    REQUIRE (keep (malloc (1)));
  setrlimit (RLIMIT_AS, &limit);
}

/* Makes a block for each byte of its input.  */
static void
server (void)
{
  for (char byte; read (STDIN_FILENO, &byte, 1) == 1;)
    {
      free (early ());
      steady ();
      REQUIRE (write (STDOUT_FILENO, "\n", 1) == 1);
    }
}

int
main (int argc, char **argv)
{
#define CASE(NAME)                                                            \
  if (argc > 1 && strcmp (argv[1], #NAME) == 0)                               \
  NAME ()
  CASE (peak);
  CASE (family);
  CASE (reallocation);
  CASE (callers);
  CASE (killed);
  CASE (forked);
  CASE (cloned);
  CASE (asserted);
  CASE (across_reset);
  CASE (crowded);
  CASE (server);
  return 0;
}
