/* What libdyncount-heap offers the runtime.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_HEAP_H
#define DYNCOUNT_RUNTIME_HEAP_HEAP_H

#include "abi/roles.h"

/* From now on, add to METERS, if any, what the calling thread asks of the
   heap.  */
void __dyncount_heap_meters (struct meters *meters)
    __attribute__ ((visibility ("default")));

/* Return the process_flags for the requests that do not reach this library.
   The first call must come before any thread has a meter.  */
uint32_t __dyncount_heap_bypasses (void)
    __attribute__ ((visibility ("default")));

/* Return the bytes to meter for a request of COUNT times SIZE.  One that no
   heap could meet would swamp the meter.  */
static inline uint64_t
metered_bytes (uint64_t count, uint64_t size)
{
  uint64_t bytes;

  return __builtin_mul_overflow (count, size, &bytes) || bytes >> 48 ? 0
                                                                     : bytes;
}

#endif
