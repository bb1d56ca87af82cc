/* Starting all counters again from zero.  */

#ifndef DYNCOUNT_RESET_H
#define DYNCOUNT_RESET_H

#include <stdint.h>

/* NOW is CLOCK_MONOTONIC.  Needs the lock.  */
void reset_counters (uint64_t now);

#endif
