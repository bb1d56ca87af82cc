/* How instrumented code and the runtime find each other.  MODULE_VERSION
   covers this file.

   A module is a range of slots with a thread-local base.  Code for an
   executable makes a module of each unit: the base is the address of the
   thread's slab, and a second word says that it is set.  Code for a shared
   library, where thread-local storage is scarce, joins all its units in one
   module: the base is the distance from the module's own slots to the slab,
   and is zero until it is set.  On x86-64 such code has a word_route instead.
 */

#ifndef DYNCOUNT_ABI_MODULE_H
#define DYNCOUNT_ABI_MODULE_H

#include "abi/table.h"

#define RUNTIME_FILE "libdyncount.so"
#define RUNTIME_ENTRY "__dyncount_register"
#define HEAP_ENTRY "__dyncount_heap_wanted"

/* RUNTIME_ENTRY gets the version of the module plus this times that of the
   table.  Every release keeps this rule, so a runtime can refuse a module of
   another version without reading it.  */
#define TABLE_VERSION_UNIT 0x10000

enum service
{
#define DEF_SERVICE(ID, ...) SERVICE_##ID,
#include "abi/services.def"
  SERVICE_LIMIT
};

/* What becomes of a tail call in a scope.  */
enum tail_call
{
  TAIL_CALL_JUMPS, /* The scope is closed, so the call need not return.  */
  TAIL_CALL_RETURNS
};

/* Whether all earlier counts must have been added when a service is called. */
enum service_access
{
  IGNORES_COUNTS,
  READS_COUNTS
};

struct unit
{
  const struct table_header *table;
  uint64_t *slots;
};

/* How a unit of an x86-64 library finds its slots in the thread's slab: it
   adds ADDEND to the word at WORD_OFFSET from the thread pointer.  Once they
   are set, the word and ADDEND each include WORD_BIAS, so the sum carries.  If
   it does not, the code calls attach_preserving.  Both fields start as zero,
   and the word at that offset is the thread pointer itself.  */
struct word_route
{
  intptr_t word_offset;
  uintptr_t addend;
};

#define WORD_BIAS (UINT64_C (1) << 63)

/* A function or variable, and where its name starts among the unit's.  The
   linker may drop any symbol of a list but the first.  The list then ends
   early, at the first word that is not its TAG.  */
struct symbol
{
  uintptr_t tag, address, size, name;
};

/* Every field is one pointer wide, so the plugin can build it for any target
   as an array.  */
struct module
{
  struct module *self;
  /* The base under which counts land in the module's own slots, as they do
     while there is no slab.  It is zero if the base is a distance.  */
  uintptr_t home;
  uintptr_t *(*thread_words) (void);
  uint64_t *slots, *slots_end;
  const struct unit *units, *units_end;

  /* These are null until the runtime fills them in.  ATTACH sets the calling
     thread's words.  So does ATTACH_PRESERVING on x86-64, where it takes the
     module on the stack and changes only the flags.  A library pushes the
     address of its unit's own slots first, and the thread's replaces it.  */
  void (*attach) (struct module *);
  void (*attach_preserving) (void);
  void (*unregister) (struct module *);
  struct module_state *state;

  /* Until the runtime fills the services in, each is a stub that sets MISSED.
   */
  uintptr_t missed;
  void (*services[SERVICE_LIMIT]) (void);
};

/* Return the index of SERVICE's pointer among the fields of a module.  For
   SERVICE_LIMIT, that is the number of fields.  */
static inline size_t
service_field (size_t service)
{
  return offsetof (struct module, services) / sizeof (void *) + service;
}

#endif
