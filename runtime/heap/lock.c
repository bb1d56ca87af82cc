/* Waiting for the lock around the ledger.  */

#include "runtime/heap/lock.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  /* A waiter looks so many times before it sleeps, and leaves the lock alone
     in between so that the holder keeps the ledger in its cache.  */
  LOOKS = 4,
  DELAY = 2000, /* In trips of an empty loop.  */
  /* A holder that keeps the lock through a sleep is waiting for a processor,
     so each sleep during one turn is twice the last, up to 6.4 ms.  */
  FIRST_SLEEP = 50 * 1000, /* In nanoseconds.  */
  DOUBLINGS = 7,
  /* So many take about 20 seconds, none of which passes while a debugger has
     stopped the process.  */
  SLEEP_LIMIT = 3000
};

THREAD_LOCAL volatile bool holds_lock;

/* nanosleep would let the thread be cancelled inside malloc.  */
static void
sleep_for (long nanoseconds)
{
  const int error = errno;
  const long span[] = { 0, nanoseconds };

  syscall (SYS_nanosleep, span, NULL);
  errno = error;
}

bool
lock_wait (struct lock *lock)
{
  uint32_t last_turn = 0, sleeps = 0;

  while (!__atomic_load_n (&lock->is_stuck, __ATOMIC_RELAXED))
    {
      uint32_t turn = 0;

      for (int look = 0; look < LOOKS; look++)
        {
          for (int i = 0; i < DELAY; i++)
            __asm__ volatile("");
          turn = __atomic_load_n (&lock->turn, __ATOMIC_RELAXED);
          if (turn % 2 == 0 && lock_try (lock))
            return true;
        }
      sleeps = turn == last_turn ? sleeps + 1 : 0;
      last_turn = turn;
      if (sleeps == SLEEP_LIMIT)
        __atomic_store_n (&lock->is_stuck, true, __ATOMIC_RELAXED);
      sleep_for ((long)FIRST_SLEEP
                 << (sleeps < DOUBLINGS ? sleeps : DOUBLINGS));
    }
  return false;
}
