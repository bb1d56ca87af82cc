/* What the files of libdyncount-heap share.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_LIBRARY_H
#define DYNCOUNT_RUNTIME_HEAP_LIBRARY_H

#include <link.h>
#include <stdbool.h>

#include "runtime/heap/heap.h"

#define EXPORT __attribute__ ((visibility ("default")))

/* This library is loaded at start-up, so it can use the initial-exec model,
   whose accesses never call malloc.  */
#define THREAD_LOCAL __thread __attribute__ ((tls_model ("initial-exec")))

/* Return null until the runtime has started.  */
const struct heap_hooks *runtime_hooks (void);

/* How many requests of the calling thread have been seen.  */
extern THREAD_LOCAL volatile size_t requests_seen;

/* Return the next definition of NAME, remembered in *CACHE.  Some versions of
   dlsym allocate, and cope when that fails; such a request gets null.  */
void *next_definition (void **cache, const char *name);

/* An allocator's own entry point.  */
struct own_entry
{
  const char *name;
  const void *function; /* Null unless the program starts with it.  */
  const void *wrapper;
};

/* It ends with a null name.  */
extern const struct own_entry own_entries[];

/* Point the calls to those entries at their wrappers, in all objects that are
   loaded.  Return true if some may have been made, or will be, without.  */
bool redirect_own_entries (void);

/* Return the value of this TAG in OBJECT's dynamic section, or 0.  */
uintptr_t dynamic_value (const struct dl_phdr_info *object, long tag);

/* Likewise for a tag whose value is an address.  */
const void *dynamic_table (const struct dl_phdr_info *object, long tag);

#endif
