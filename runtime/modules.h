/* What the runtime keeps for each module.  All of this needs the lock.  */

#ifndef DYNCOUNT_RUNTIME_MODULES_H
#define DYNCOUNT_RUNTIME_MODULES_H

#include <stdbool.h>

#include "abi/module.h"
#include "report/read/table-check.h"

struct slab
{
  uint64_t *slots;
  uint64_t *baseline; /* Null before the first reset.  */
  /* Its thread's number and meters.  A copy of the module's own slots has
     TABLE_NONE and null.  */
  uint32_t thread;
  const struct thread_record *record;
  struct module_state *module;
  struct slab *next; /* Of the same module.  */
};

/* A unit's table, or the store's copy of it.  Without a data file, that is not
   made until it is needed.  */
struct stored_table
{
  const struct table_header *table;
  uint32_t first_slot;
};

/* The state of a module.  It outlives dlclose, and is used again if the same
   library is loaded again.  */
struct module_state
{
  struct module *module; /* Null while it is not loaded.  */
  uint32_t number;
  uint32_t users; /* The units that have registered and not yet left.  */
  /* That of its word_route, or zero.  The word is the runtime's, or else goes
     away with the library.  */
  intptr_t word_offset;
  bool owns_word;
  size_t slot_count;
  const uint8_t *roles; /* Of the slots; null before the first reset.  */
  struct slab *slabs, *home_copy;
  struct symbol_table *symbols; /* Those of its units, while it is loaded.  */
  struct lease *leases;         /* The keys that those have named.  */
  struct stack_plan *plans;     /* Of its units, while it is loaded.  */
  struct module_state *next, *next_unloaded;
  size_t table_count, stored_count;
  struct stored_table tables[];
};

extern struct module_state *all_modules;

/* Record that one more unit of MODULE has started, and see that the module
   has a state.  Return false if memory ran out.  */
bool module_load (struct module *module);

/* Record that one has finished.  */
void module_unload (struct module *module);

/* Set PARTS for TABLE, in memory that is never freed.  Return false if that
   fails; a report will then refuse the table too, and say why.  */
bool module_open_table (struct table_parts *parts,
                        const struct table_header *table);

/* Return true while some unit has started and not finished.  */
bool modules_are_loaded (void);

/* Return a new slab of STATE for THREAD, or null if memory ran out.  */
struct slab *module_add_slab (struct module_state *state, uint32_t thread,
                              const struct thread_record *record);

/* Bring into the store what was counted in the modules' own slots.  */
void modules_settle (void);

/* In a forked child, forget all counts, and detach the calling thread.  */
void modules_forked (void);

/* See that all tables are in the store.  Return false if memory ran out.  */
bool modules_store_tables (void);

#endif
