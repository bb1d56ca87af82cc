/* Following operator new and operator delete.  This library cannot define
   them, since a caller that would have got another definition would then get
   the first.  Instead calls are redirected, where they are bound to that.

   The C++ library's operators call malloc and free, so their blocks are seen
   anyway, and the wrappers only give them their name.  */

#include "runtime/heap/operators.h"

#include <dlfcn.h>
#include <sys/auxv.h>

#include "runtime/heap/ledger.h"

enum
{
#define DEF_NEW(ID, ...) NEW_##ID,
#define DEF_DELETE(ID, ...) DELETE_##ID,
#include "runtime/heap/operators.def"
};

const void *allocators_new;
THREAD_LOCAL struct open_new open_new;

/* An exception may leave the call, so nothing here depends on its return.  The
   outermost of several operators gives the name.  */
#define DEF_NEW(ID, SYMBOL, NAME, ARITY, ALIGNMENT)                           \
  static uintptr_t new_##ID (PARAMETERS_##ARITY)                              \
  {                                                                           \
    __typeof__ (new_##ID) *const next                                         \
        = (__typeof__ (next))operator_entries[NEW_##ID].function;             \
    const size_t seen = requests_seen;                                        \
    if (!open_new.name)                                                       \
      open_new = (struct open_new){ NAME, a, ALIGNMENT };                     \
    const uintptr_t block = next (ARGUMENTS_##ARITY);                         \
    if (allocators_new && requests_seen == seen && !is_allocating)            \
      finish_request (NAME, block, a);                                        \
    open_new.name = NULL;                                                     \
    return block;                                                             \
  }
#define DEF_DELETE(ID, SYMBOL, ARITY)                                         \
  static void delete_##ID (PARAMETERS_##ARITY)                                \
  {                                                                           \
    __typeof__ (delete_##ID) *const next                                      \
        = (__typeof__ (next))operator_entries[DELETE_##ID].function;          \
    ledger_remove (a);                                                        \
    next (ARGUMENTS_##ARITY);                                                 \
  }
#include "runtime/heap/operators.def"

struct own_entry operator_entries[] = {
#define DEF_NEW(ID, SYMBOL, ...) { SYMBOL, NULL, new_##ID },
#define DEF_DELETE(ID, SYMBOL, ...) { SYMBOL, NULL, delete_##ID },
#include "runtime/heap/operators.def"
  { NULL, NULL, NULL }
};

/* A weak reference would be simpler, but would make a program export the
   operators that it has linked statically.  */
void
find_operators (void)
{
  const void *first = dlsym (RTLD_DEFAULT, operator_entries[NEW_object].name);
  const void *owner = first ? owner_of (first).dli_fbase : NULL;

  /* A program's calls to its own operators cannot be redirected.  */
  if (owner && owner != owner_of ((const void *)getauxval (AT_PHDR)).dli_fbase)
    {
      if (owner == owner_of (dlsym (RTLD_NEXT, "malloc")).dli_fbase)
        allocators_new = first;
      for (size_t i = 0; allocators_new ? operator_entries[i].name != NULL
                                        : i < DELETE_object;
           i++)
        operator_entries[i].function
            = dlsym (RTLD_DEFAULT, operator_entries[i].name);
    }
  dlerror ();
}
