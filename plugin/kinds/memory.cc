/* count_memory, memory=: what functions ask of the heap.  */

#include "plugin/kinds/common/scopes.h"
#include "plugin/kinds/kinds.h"

static const meter heap_meter = { .group = GROUP_MEMORY,
                                  .shape = SHAPE_ALLOCATIONS,
                                  .enter = SERVICE_ENTER_ALLOCATIONS,
                                  .leave = SERVICE_LEAVE_MEMORY };

static bool is_heap_metered;

static void
surround (const body &body)
{
  is_heap_metered |= surround_with_scope (memory_kind, heap_meter, body);
}

/* A program may call nothing in libdyncount-heap itself, and --as-needed
   would then drop it.  An undefined symbol that no code uses keeps it, and is
   no error without it, except to lld when it links against a library that has
   one.  */
static void
ask_for_heap_library ()
{
  static const char directive[] = ".globl " HEAP_ENTRY;

  if (is_heap_metered && !flag_shlib)
    symtab->finalize_toplevel_asm (
        build_string (sizeof directive - 1, directive));
}

kind memory_kind
    = { .attribute = "count_memory",
        .subjects = ON_FUNCTION,
        .groups = IN_GROUP (MEMORY),
        .option = "memory",
        .help = "calls, bytes and allocations; link with -ldyncount-heap",
        .surround = surround,
        .finish = ask_for_heap_library };
