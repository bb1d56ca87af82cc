/* This process's store.  Changing it needs the lock.  */

#ifndef DYNCOUNT_RUNTIME_STORE_H
#define DYNCOUNT_RUNTIME_STORE_H

#include <stdbool.h>

#include "abi/store.h"

/* Null unless the store is usable.  */
extern struct process_record *this_process;

/* Begin the store, with these process_flags.  Return false if memory ran
   out.  */
bool store_start (uint32_t flags);

/* In a forked child, forget the parent's store, and then put it out of reach.
   The child's own may begin in between.  */
void store_forked (void);
void store_unmap_parent (void);

/* Append a record with this HEADER, whose checksum need not be set, and a
   copy of CONTENTS or else zeros.  Return its contents, or null if memory
   ran out.  */
void *store_append (struct record_header header, const void *contents);

/* Return true if other processes can read the store.  */
bool store_has_file (void);

bool store_holds (const void *address);

/* Set or clear a process_flag.  These need no lock.  */
void store_flag (enum process_flag flag);
void store_unflag (enum process_flag flag);

/* Call VISIT with the contents of each record of this KIND.  */
void store_visit (enum record_kind kind, void (*visit) (void *contents));

/* Return the chunks so far and set *COUNT.  They stay valid without the
   lock.  */
const struct store_span *store_chunks (size_t *count);

#endif
