/* libdyncount-heap, as the runtime sees it.  */

#include "runtime/heap-meter.h"

#pragma weak __dyncount_heap_connect
#pragma weak __dyncount_heap_bypasses

uint32_t
heap_flags (void)
{
  return __dyncount_heap_connect
             ? PROCESS_HAS_HEAP | __dyncount_heap_bypasses ()
             : 0;
}

void
heap_connect (const struct heap_hooks *hooks)
{
  if (__dyncount_heap_connect)
    __dyncount_heap_connect (hooks);
}
