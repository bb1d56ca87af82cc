/* libdyncount-heap, as the runtime sees it.  */

#include "runtime/heap-meter.h"

#include "abi/store.h"
#include "runtime/guard.h"
#include "runtime/heap/heap.h"

#pragma weak __dyncount_heap_meters
#pragma weak __dyncount_heap_bypasses

static THREAD_LOCAL struct meters *thread_meters;
static THREAD_LOCAL enum metering thread_metering;

uint32_t
heap_flags (void)
{
  return __dyncount_heap_meters
             ? PROCESS_HAS_HEAP | __dyncount_heap_bypasses ()
             : 0;
}

static void
update (void)
{
  if (__dyncount_heap_meters)
    __dyncount_heap_meters (thread_metering == METERING_ON ? thread_meters
                                                           : NULL);
}

void
heap_meter (struct meters *meters)
{
  thread_meters = meters;
  update ();
}

void
heap_set_metering (enum metering metering)
{
  thread_metering = metering;
  update ();
}
