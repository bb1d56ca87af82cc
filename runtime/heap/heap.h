/* What libdyncount-heap offers the runtime.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_HEAP_H
#define DYNCOUNT_RUNTIME_HEAP_HEAP_H

#include "abi/store.h"

/* What a new thread is to run.  */
struct thread_start
{
  void *(*routine) (void *);
  void *argument;
};

/* What the library tells the runtime.  */
struct heap_hooks
{
  /* The calling thread has asked for so many bytes.  */
  void (*request) (uint64_t bytes);
  /* It is about to create a thread.  This may change what that runs.  */
  void (*before_thread) (struct thread_start *start);
  /* That has failed.  */
  void (*thread_failed) (struct thread_start start);
  /* Some requests will not be seen, as this flag says.  */
  void (*bypassed) (enum process_flag flag);
};

/* From now on, call HOOKS.  */
void __dyncount_heap_connect (const struct heap_hooks *hooks)
    __attribute__ ((visibility ("default")));

/* Look at the objects that have been loaded since the last call, and return
   the process_flags for the requests that do not reach this library.  The
   first call must come before any scope is open.  */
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
