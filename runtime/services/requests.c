/* Requests to the program's own allocators.

   A request moves the thread's meters as it begins.  Until it ends nothing
   else does, neither another request nor libdyncount-heap.  If longjmp leaves
   it, it ends when a scope in its place would.  */

#include "runtime/services/requests.h"

#include "runtime/heap-meter.h"
#include "runtime/heap/heap.h"
#include "runtime/services/frames.h"
#include "runtime/services/services.h"
#include "runtime/store.h"
#include "runtime/threads.h"

THREAD_LOCAL struct request open_request;

void
request_close (void)
{
  heap_set_metering (METERING_ON);
  open_request.cookie = 0;
}

void
request_open (struct request request, uint64_t count, uint64_t size)
{
  if (open_request.cookie && open_request.cookie != request.cookie
      && !frame_was_left (open_request.frame, open_request.cookie,
                          request.frame))
    return;
  open_request = request;
  heap_set_metering (METERING_PAUSED);
  /* Test the flag first, to avoid writing a word that all threads share.  */
  if (this_process
      && !(__atomic_load_n (&this_process->flags, __ATOMIC_RELAXED)
           & PROCESS_HAS_ALLOCATOR))
    store_flag (PROCESS_HAS_ALLOCATOR);
  /* A thread that has counted nothing has no scope to charge.  */
  if (this_thread)
    {
      slot_add (&this_thread->meters->heap_bytes, metered_bytes (count, size));
      slot_add (&this_thread->meters->allocations, 1);
    }
}

void
requests_leave (const void *cookie)
{
  if (open_request.cookie == (uintptr_t)cookie)
    request_close ();
}
