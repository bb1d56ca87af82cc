/* libdyncount-heap, as the runtime sees it.  */

#include "runtime/heap-meter.h"

#include "runtime/store.h"

#pragma weak __dyncount_heap_connect
#pragma weak __dyncount_heap_bypasses
#pragma weak __dyncount_heap_follow
#pragma weak __dyncount_heap_reset
#pragma weak __dyncount_heap_forked
#pragma weak __dyncount_heap_pause

uint32_t
heap_flags (void)
{
  store_unflag (PROCESS_LIBRARY_UNCHECKED);
  heap_pause ();

  const uint32_t flags = __dyncount_heap_connect
                             ? PROCESS_HAS_HEAP | __dyncount_heap_bypasses ()
                             : 0;
  heap_resume ();
  return flags;
}

void
heap_connect (const struct heap_hooks *hooks)
{
  if (__dyncount_heap_connect)
    __dyncount_heap_connect (hooks);
}

void
heap_follow (heap_account_finder *find)
{
  if (__dyncount_heap_follow)
    __dyncount_heap_follow (find);
}

void
heap_reset (void)
{
  if (__dyncount_heap_reset)
    __dyncount_heap_reset ();
}

void
heap_forked (void)
{
  if (__dyncount_heap_forked)
    __dyncount_heap_forked ();
}

void
heap_pause (void)
{
  if (__dyncount_heap_pause)
    __dyncount_heap_pause (1);
}

void
heap_resume (void)
{
  if (__dyncount_heap_pause)
    __dyncount_heap_pause (-1);
}
