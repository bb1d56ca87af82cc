/* The wrappers of the functions that releases.def lists.  */

#include "runtime/heap/library.h"

#include "runtime/heap/ledger.h"

/* Each has another name here, since libc may declare it with other types.  */
#define DEF_RELEASE(NAME, ARITY)                                              \
  EXPORT __attribute__ ((weak)) void next_##NAME (                            \
      PARAMETERS_##ARITY) __asm__(#NAME);                                     \
  static void wrap_##NAME (PARAMETERS_##ARITY)                                \
  {                                                                           \
    ledger_remove (a);                                                        \
    next_##NAME (ARGUMENTS_##ARITY);                                          \
  }
#include "runtime/heap/releases.def"

EXPORT __attribute__ ((weak)) void mi_heap_destroy (void *heap);

/* This frees all the blocks of HEAP, and does not say which they are.  */
static void
wrap_mi_heap_destroy (void *heap)
{
  note_flag (PROCESS_FREES_UNSEEN);
  mi_heap_destroy (heap);
}

const struct own_entry own_releases[] = {
#define DEF_RELEASE(NAME, ARITY) { #NAME, next_##NAME, wrap_##NAME },
#include "runtime/heap/releases.def"
  { "mi_heap_destroy", mi_heap_destroy, wrap_mi_heap_destroy },
  { NULL, NULL, NULL }
};
