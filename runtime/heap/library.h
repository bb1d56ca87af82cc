/* What the files of libdyncount-heap share.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_LIBRARY_H
#define DYNCOUNT_RUNTIME_HEAP_LIBRARY_H

#include <dlfcn.h>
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

/* True during a call to the allocator.  One of its functions often calls
   another, which does not count again.  */
extern THREAD_LOCAL volatile bool is_allocating;

/* See __dyncount_heap_pause.  */
extern THREAD_LOCAL volatile int pauses;

extern enum following {
  FOLLOWING_UNDECIDED,
  FOLLOWING_OFF,
  FOLLOWING_ON
} following;

/* Decide whether blocks are followed, if that is still open.  Return true if
   they are.  */
bool start_following (void);

/* Record that the function NAME was asked for SIZE bytes, and has made BLOCK
   unless that is 0.  */
void finish_request (const char *name, uintptr_t block, uint64_t size);

/* Tell the runtime of a process_flag, now or once it has started.  */
void note_flag (enum process_flag flag);

/* Return the object that holds ADDRESS, or zeros.  */
static inline Dl_info
owner_of (const void *address)
{
  Dl_info owner = { 0 };

  dladdr (address, &owner);
  return owner;
}

/* A wrapper takes each argument as one word, and passes it on.  */
#define PARAMETERS_1 size_t a
#define PARAMETERS_2 PARAMETERS_1, size_t b
#define PARAMETERS_3 PARAMETERS_2, size_t c
#define PARAMETERS_4 PARAMETERS_3, size_t d
#define PARAMETERS_5 PARAMETERS_4, size_t e
#define PARAMETERS_6 PARAMETERS_5, size_t f
#define ARGUMENTS_1 a
#define ARGUMENTS_2 a, b
#define ARGUMENTS_3 a, b, c
#define ARGUMENTS_4 a, b, c, d
#define ARGUMENTS_5 a, b, c, d, e
#define ARGUMENTS_6 a, b, c, d, e, f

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

/* Likewise for the functions that free a block.  */
extern const struct own_entry own_releases[];

/* Likewise for the functions of libc that mimalloc may replace.  After
   find_aliases, only those that it does replace have a function.  */
extern struct own_entry own_aliases[];
void find_aliases (void);

/* Point the calls to those entries, and to the operators, at their wrappers in
   all objects that are loaded.  Return true if some may have been made, or
   will be, without.  */
bool redirect_own_entries (void);

/* Return the value of this TAG in OBJECT's dynamic section, or 0.  */
uintptr_t dynamic_value (const struct dl_phdr_info *object, long tag);

/* Likewise for a tag whose value is an address.  */
const void *dynamic_table (const struct dl_phdr_info *object, long tag);

#endif
