/* The lock around the ledger.  Every allocation and every free takes it, for a
   few dozen instructions, so it blocks no signal and wakes no waiter.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_LOCK_H
#define DYNCOUNT_RUNTIME_HEAP_LOCK_H

#include "runtime/heap/library.h"

struct lock
{
  uint32_t turn; /* Odd while it is held.  */
  bool is_stuck; /* Its holder will never release it.  */
};

extern THREAD_LOCAL volatile bool holds_lock;

/* The slow part of lock_take.  */
bool lock_wait (struct lock *lock);

static inline bool
lock_try (struct lock *lock)
{
  return !(__atomic_fetch_or (&lock->turn, 1, __ATOMIC_ACQUIRE) & 1);
}

/* Return false if waiting would hang the program: a signal handler has
   interrupted the holder, and has either come here or never returned.  */
static inline bool
lock_take (struct lock *lock)
{
  if (holds_lock)
    return false;
  holds_lock = true;
  __atomic_signal_fence (__ATOMIC_SEQ_CST);
  if (lock_try (lock) || lock_wait (lock))
    return true;
  holds_lock = false;
  return false;
}

static inline void
lock_release (struct lock *lock)
{
  __atomic_store_n (&lock->turn,
                    __atomic_load_n (&lock->turn, __ATOMIC_RELAXED) + 1,
                    __ATOMIC_RELEASE);
  __atomic_signal_fence (__ATOMIC_SEQ_CST);
  holds_lock = false;
}

#endif
