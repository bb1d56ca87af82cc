/* libdyncount-heap, as the runtime sees it.  It may not be loaded.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_METER_H
#define DYNCOUNT_RUNTIME_HEAP_METER_H

#include "runtime/heap/heap.h"

/* Return the process_flags that say what it can measure here.  This may call
   the program's allocator and the dynamic linker, so the caller must not have
   the lock.  */
uint32_t heap_flags (void);

/* From now on, have it call HOOKS.  */
void heap_connect (const struct heap_hooks *hooks);

/* These call the functions of heap.h, if the library is loaded.  */
void heap_follow (heap_account_finder *find);
void heap_reset (void);
void heap_forked (void);

/* Between these, the blocks that the calling thread makes are not the
   program's, and are not followed.  They nest.  */
void heap_pause (void);
void heap_resume (void);

#endif
