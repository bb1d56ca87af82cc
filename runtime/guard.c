/* The runtime's one lock.  */

#include "runtime/guard.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "runtime/heap-meter.h"
#include "runtime/memory.h"

static pthread_mutex_t *lock; /* Made as the first unit registers.  */
static THREAD_LOCAL volatile bool inside;

/* A child of _Fork or clone runs no handler that could free the lock from a
   thread that is gone.  So the lock lies in a page that the kernel clears for
   every child; all zeros is a free mutex.  */
static pthread_mutex_t *
new_lock (void)
{
  static pthread_mutex_t spare = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_t *page = map_pages (sizeof *page);

  if (!page)
    return &spare;
  madvise (page, sizeof *page, MADV_WIPEONFORK);
  return page;
}

bool
guard_enter (struct guard *guard)
{
  sigset_t all;

  if (inside)
    return false;
  guard->error = errno;
  sigfillset (&all);
  pthread_sigmask (SIG_SETMASK, &all, &guard->mask);
  inside = true;
  heap_pause ();
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &guard->cancel_state);
  if (!lock)
    lock = new_lock ();
  pthread_mutex_lock (lock);
  return true;
}

void
guard_leave (const struct guard *guard)
{
  pthread_mutex_unlock (lock);
  pthread_setcancelstate (guard->cancel_state, NULL);
  heap_resume ();
  inside = false;
  errno = guard->error;
  pthread_sigmask (SIG_SETMASK, &guard->mask, NULL);
}

void
guard_forked (void)
{
  pthread_mutex_init (lock, NULL);
}
