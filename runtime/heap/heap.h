/* What libdyncount-heap offers the runtime.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_HEAP_H
#define DYNCOUNT_RUNTIME_HEAP_HEAP_H

#include <stdlib.h>
#include <string.h>

#include "abi/heap-rows.h"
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
  /* Some requests or blocks will not be seen, as this flag says.  */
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

/* Return true if the environment asks for every block to be followed.  */
static inline bool
heap_is_wanted (void)
{
  const char *value = getenv ("DYNCOUNT_HEAP");

  return value && *value && strcmp (value, "0") != 0;
}

/* A row of the group "heap".  The rest starts as zero, and is the library's.
 */
struct heap_account
{
  struct stored_heap_row *row;
  const struct ledger *ledger;
  uint32_t number;
};

/* Return the account for a call that the running thread is making to the
   function NAME, or null if memory ran out.  NAME must never change.  */
typedef struct heap_account *heap_account_finder (const char *name);

#pragma GCC visibility push(default)

/* Keep the blocks, those so far too, in the accounts that FIND gives.  The
   caller must not have the runtime's lock.  */
void __dyncount_heap_follow (heap_account_finder *find);

/* Start all rows again from zero.  */
void __dyncount_heap_reset (void);

/* In a forked child, forget the parent's blocks and accounts.  */
void __dyncount_heap_forked (void);

/* Add CHANGE to the calling thread's pauses.  While it has any, the blocks
   that it makes are dyncount's own, and are not followed.  */
void __dyncount_heap_pause (int change);

/* The runtime defines this one.  It starts that if no unit has.  */
void __dyncount_start (void);

#pragma GCC visibility pop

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
