/* libdyncount-heap, as the runtime sees it.  It may not be loaded.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_METER_H
#define DYNCOUNT_RUNTIME_HEAP_METER_H

#include "abi/roles.h"

/* Return the process_flags that say what it can measure here.  */
uint32_t heap_flags (void);

/* From now on, have it add to METERS what the calling thread asks for.  METERS
   may be null.  */
void heap_meter (struct meters *meters);

enum metering
{
  METERING_ON,
  METERING_PAUSED
};

/* Pause or resume that, for the calling thread.  */
void heap_set_metering (enum metering metering);

#endif
