/* Requests for memory, which move the thread's meters: those that
   libdyncount-heap sees, and calls to the program's own allocators.

   What an allocator asks of another on the way does not count again.  But a
   signal handler or another fibre may make a request while one is open, so
   only the chain of calls shows whether one is inside another.  */

#include "runtime/services/scopes/requests.h"

#include <pthread.h>
#include <string.h>

#include "runtime/services/scopes/closing.h"
#include "runtime/services/scopes/fibres.h"
#include "runtime/services/scopes/frames.h"
#include "runtime/services/scopes/shares.h"
#include "runtime/services/services.h"
#include "runtime/store.h"
#include "runtime/unwinding.h"

enum
{
  REQUEST_LIMIT = 4,
  /* The signal mask is read at one request in so many.  */
  MASK_INTERVAL = 4096,
  /* In bytes.  The frame that the kernel makes for a signal is larger.  */
  SIGNAL_FRAME_SIZE = 640
};

struct request
{
  uintptr_t cookie, frame;
  uintptr_t caller;   /* An address in the allocator's code.  */
  size_t scope_count; /* The memory scopes that are open around it.  */
};

static THREAD_LOCAL struct request requests[REQUEST_LIMIT];
THREAD_LOCAL volatile uint8_t request_count;

/* The requests that the thread has made to allocator= functions.  */
static THREAD_LOCAL uint32_t requests_made;

/* The signals that were blocked whenever the thread was seen to make one.  */
static THREAD_LOCAL uint64_t usually_blocked = UINT64_MAX;

/* Return true if FRAME is on the same machine stack as REQUEST.  */
static bool
shares_stack (const struct request *request, uintptr_t frame)
{
  const struct extent window = this_state->window;

  return (frame - request->frame < SIGNAL_FRAME_SIZE
          || (extent_holds (window, frame)
              && extent_holds (window, request->frame)))
         && !is_on_signal_stack ();
}

void
close_abandoned_requests (uintptr_t cookie, uintptr_t frame)
{
  for (; request_count > 0; request_count--)
    {
      const struct request *last = &requests[request_count - 1];

      if (last->cookie != cookie
          && !(frame_was_left (last->frame, last->cookie, frame)
               && shares_stack (last, frame)))
        return;
    }
}

void
close_requests_inside (size_t scope_count, uintptr_t frame)
{
  while (
      request_count > 0
      && requests[request_count - 1].scope_count > scope_count
      && extent_holds (this_state->window, requests[request_count - 1].frame)
      && requests[request_count - 1].frame <= frame + UNPOPPED_LIMIT)
    request_count--;
}

static __attribute__ ((noinline)) uint64_t
blocked_signals (void)
{
  sigset_t mask;
  uint64_t first;

  pthread_sigmask (SIG_BLOCK, NULL, &mask);
  memcpy (&first, &mask, sizeof first);
  return first;
}

/* Return true if a call from FRAME is made by REQUEST's allocator.  */
static bool
is_inside (const struct request *request, uintptr_t frame)
{
  if (frame > request->frame)
    return frame - request->frame <= UNPOPPED_LIMIT;
  if (request->frame - frame < SIGNAL_FRAME_SIZE)
    return true;

  const enum walk_end end = walk_stack (request->frame).end;
  if (end == WALK_ARRIVED || end == WALK_AT_SIGNAL)
    return end == WALK_ARRIVED;
  if (end == WALK_ENDED && has_unwind_table (request->caller))
    return false;
  /* Without unwind tables, a handler shows by the signal that it blocks.  */
  return !(blocked_signals () & ~usually_blocked);
}

static bool
is_inside_any (uintptr_t frame)
{
  for (size_t i = request_count; i-- > 0;)
    if (is_inside (&requests[i], frame))
      return true;
  return false;
}

/* Make the scopes that are open at FRAME those that the meters will charge. */
static __attribute__ ((noinline)) void
update_scopes (uintptr_t frame)
{
  struct scope_state *state = claim_fibre (frame, 0);

  if (!state)
    return;
  /* A new fibre may have been given the stack of one that never ended.  */
  if (!state->fibre->is_threads_own)
    close_abandoned (state, METER_MEMORY, 0, frame);
  if (may_have_stale_scopes (state->fibre))
    close_stale_scopes (state);
  release (state);
}

ALWAYS_INLINE void
charge (uint64_t bytes, uintptr_t frame)
{
  if (!may_have_scopes ())
    return;
  if (!extent_holds (this_state->window, frame)
      || may_have_stale_scopes (this_state->fibre))
    update_scopes (frame);

  struct thread_record *record = this_state->record;
  if (record)
    {
      slot_add (&record->meters.heap_bytes, bytes);
      slot_add (&record->meters.allocations, 1);
    }
}

void
requests_from_heap (uint64_t bytes)
{
  const uintptr_t frame = CALLERS_FRAME ();

  if (request_count == 0 || !is_inside_any (frame))
    charge (bytes, frame);
}

/* Only libdyncount-heap sees which thread starts which.  Without it, say so if
   a new thread's first request comes while another has a memory scope open. */
static __attribute__ ((noinline)) void
check_unseen_thread (void)
{
  struct guard guard;

  if (!this_process || (this_process->flags & PROCESS_HAS_HEAP)
      || !guard_enter (&guard))
    return;
  for (const struct thread *thread = all_threads; thread;
       thread = thread->next)
    if (thread->scopes
        && open_count (current_stack (thread->scopes, METER_MEMORY)) > 0)
      store_flag (PROCESS_THREADS_UNSEEN);
  guard_leave (&guard);
}

void
requests_enter (const void *cookie, uint64_t count, uint64_t size)
{
  const uintptr_t frame = CALLERS_FRAME ();

  if (request_count > 0)
    {
      close_abandoned_requests ((uintptr_t)cookie, frame);
      if (is_inside_any (frame))
        return;
    }
  /* Test the flag first, to avoid writing a word that all threads share.  */
  if (this_process
      && !(__atomic_load_n (&this_process->flags, __ATOMIC_RELAXED)
           & PROCESS_HAS_ALLOCATOR))
    store_flag (PROCESS_HAS_ALLOCATOR);
  if (requests_made == 0 && !this_state->thread)
    check_unseen_thread ();
  if (requests_made < 2 || requests_made % MASK_INTERVAL == 0)
    usually_blocked &= blocked_signals ();
  requests_made++;
  charge (metered_bytes (count, size), frame);

  const struct request request
      = { (uintptr_t)cookie, frame, (uintptr_t)__builtin_return_address (0),
          open_count (current_stack (this_state, METER_MEMORY)) };
  const size_t place
      = request_count < REQUEST_LIMIT ? request_count : REQUEST_LIMIT - 1;
  /* A signal handler may read the entry once it is counted, and overwrite it
     until then.  So it is written both before and after.  */
  requests[place] = request;
  BARRIER ();
  request_count = (uint8_t)(place + 1);
  BARRIER ();
  requests[place] = request;
}

/* Only the outermost request is open, so only that one needs its frame.  */
uint64_t
requests_tail (const void *cookie)
{
  for (size_t i = request_count; i-- > 0;)
    if (requests[i].cookie == (uintptr_t)cookie)
      return TAIL_CALL_RETURNS;
  return TAIL_CALL_JUMPS;
}

void
requests_leave (const void *cookie)
{
  for (size_t i = request_count; i-- > 0;)
    if (requests[i].cookie == (uintptr_t)cookie)
      request_count = (uint8_t)i;
}
