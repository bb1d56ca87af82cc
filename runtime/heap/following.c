/* Starting to follow blocks, under DYNCOUNT_HEAP.  That begins at the first
   request, since other libraries' constructors run before this one's.  */

#include "runtime/heap/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "runtime/heap/ledger.h"
#include "runtime/heap/operators.h"

#pragma weak __dyncount_start

enum following following;
THREAD_LOCAL volatile int pauses;

void
__dyncount_heap_pause (int change)
{
  pauses += change;
}

bool
start_following (void)
{
  /* The dynamic linker may allocate before libc has its environment.  */
  if (following == FOLLOWING_UNDECIDED && environ)
    {
      const int error = errno;

      following = FOLLOWING_OFF;
      if (heap_is_wanted ())
        {
          ledger_open ();
          find_operators ();
          redirect_own_entries ();
          following = FOLLOWING_ON;
        }
      errno = error;
    }
  return following == FOLLOWING_ON;
}

void
__dyncount_heap_forked (void)
{
  if (following == FOLLOWING_ON)
    ledger_open ();
}

/* Return the __dyncount_start of the runtime beside this library, or null.  */
static void *
load_runtime (void)
{
  static const char file[] = "libdyncount.so";
  const char *own = owner_of (&following).dli_fname;
  const char *slash = own ? strrchr (own, '/') : NULL;
  const size_t length = slash ? (size_t)(slash + 1 - own) : 0;
  char path[PATH_MAX + sizeof file];

  if (!own || length > PATH_MAX)
    return NULL;
  memcpy (mempcpy (path, own, length), file, sizeof file);

  void *runtime = dlopen (path, RTLD_NOW);
  return runtime ? dlsym (runtime, "__dyncount_start") : NULL;
}

/* A program that has no counted code would not start the runtime itself.  */
static __attribute__ ((constructor)) void
start_runtime (void)
{
  static const char complaint[]
      = "dyncount: the heap is not followed: there is no libdyncount.so "
        "beside libdyncount-heap.so\n";
  const int error = errno;

  if (!start_following ())
    return;
  pauses++;

  void (*const start) (void)
      = __dyncount_start ? __dyncount_start : (void (*) (void))load_runtime ();
  if (start)
    start ();
  else
    (void)!write (STDERR_FILENO, complaint, sizeof complaint - 1);
  pauses--;
  errno = error;
}
