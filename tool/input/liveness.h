/* Whether the process of a data file still runs, and what its clock reads.  */

#ifndef DYNCOUNT_TOOL_INPUT_LIVENESS_H
#define DYNCOUNT_TOOL_INPUT_LIVENESS_H

#include <stdbool.h>

#include "abi/locks.h"
#include "abi/store.h"

/* Return true if some process holds this LOCK on the data file FD.  */
bool is_locked (int fd, enum file_lock lock);

/* If PROCESS, whose first chunk is CHUNK of the file FD, may still be
   counting there, return its CLOCK_MONOTONIC.  Otherwise return 0.  */
uint64_t running_clock (const struct chunk_header *chunk,
                        const struct process_record *process, int fd);

#endif
