/* libdyncount-heap: meters the malloc family, and passes each request on to
   the allocator that the program would have used.  It leaves operator new
   alone, since it could not tell which of several definitions a caller would
   get.  */

#include "runtime/heap/heap.h"

#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <stdbool.h>
#include <stdlib.h>

#include "abi/slot.h"

#define EXPORT __attribute__ ((visibility ("default")))

/* This library is loaded at start-up, so it can use the initial-exec model,
   whose accesses never call malloc.  */
#define THREAD_LOCAL __thread __attribute__ ((tls_model ("initial-exec")))

static THREAD_LOCAL struct meters *volatile thread_meters;
static THREAD_LOCAL volatile bool is_resolving;

/* Counted programs name this, as HEAP_ENTRY, to keep the library on the link
   line.  The runtime must not, or a static link would need a definition.  */
EXPORT const char __dyncount_heap_wanted = 1;

void
__dyncount_heap_meters (struct meters *meters)
{
  thread_meters = meters;
}

/* Return the next definition of NAME, remembered in *CACHE.  Some versions
   of dlsym allocate, and cope when that fails; such a request gets null.  */
static void *
resolve (void **cache, const char *name)
{
  void *next = __atomic_load_n (cache, __ATOMIC_RELAXED);

  if (!next && !is_resolving)
    {
      is_resolving = true;
      next = dlsym (RTLD_NEXT, name);
      is_resolving = false;
      __atomic_store_n (cache, next, __ATOMIC_RELAXED);
    }
  return next;
}

/* Define NAME to call the next definition and meter COUNT times SIZE bytes.
   The meters are set rather than added to, since one allocation function often
   calls another.  WITHOUT is the result if there is no next definition.  */
#define METER(TYPE, NAME, PARAMETERS, ARGUMENTS, COUNT, SIZE, WITHOUT)        \
  EXPORT TYPE NAME PARAMETERS                                                 \
  {                                                                           \
    static void *cache;                                                       \
    __typeof__ (NAME) *const next                                             \
        = (__typeof__ (NAME) *)resolve (&cache, #NAME);                       \
    struct meters *const meters = thread_meters;                              \
    const uint64_t bytes = meters ? slot_read (&meters->heap_bytes) : 0;      \
    const uint64_t requests = meters ? slot_read (&meters->allocations) : 0;  \
    TYPE result = next ? next ARGUMENTS : (WITHOUT);                          \
    if (meters)                                                               \
      {                                                                       \
        slot_write (&meters->heap_bytes,                                      \
                    bytes + metered_bytes (COUNT, SIZE));                     \
        slot_write (&meters->allocations, requests + 1);                      \
      }                                                                       \
    return result;                                                            \
  }

#define METER_C(NAME, PARAMETERS, ARGUMENTS, COUNT, SIZE)                     \
  METER (void *, NAME, PARAMETERS, ARGUMENTS, COUNT, SIZE, NULL)

METER_C (malloc, (size_t size), (size), 1, size)
METER_C (calloc, (size_t count, size_t size), (count, size), count, size)
METER_C (realloc, (void *old, size_t size), (old, size), 1, size)
METER_C (reallocarray, (void *old, size_t count, size_t size),
         (old, count, size), count, size)
METER_C (aligned_alloc, (size_t alignment, size_t size), (alignment, size), 1,
         size)
METER_C (memalign, (size_t alignment, size_t size), (alignment, size), 1, size)
METER_C (valloc, (size_t size), (size), 1, size)
METER_C (pvalloc, (size_t size), (size), 1, size)
METER (int, posix_memalign, (void **memory, size_t alignment, size_t size),
       (memory, alignment, size), 1, size, ENOMEM)
