/* Finding the object that holds an address, and its dynamic symbol.  A probe
   does this, so it must not wait for the dynamic linker's locks as dladdr and
   dl_iterate_phdr do: a signal handler or a forked child would wait for ever.
 */

#ifndef DYNCOUNT_RUNTIME_DYNAMIC_SYMBOLS_H
#define DYNCOUNT_RUNTIME_DYNAMIC_SYMBOLS_H

#include <stdint.h>

/* An executable or a library.  */
struct loaded_object
{
  const char *name; /* Of its file, without the directory; null if none.  */
  uintptr_t base;
  const void *dynamic_section;
  /* Zero, unless dlclose may unload the object.  It then tells the object from
     any other that comes to lie in its place.  */
  uint64_t fingerprint;
};

struct loaded_object find_object (uintptr_t address);

/* Return the name of OBJECT's dynamic symbol at ADDRESS and set *START, or
   return null.  */
const char *find_dynamic_symbol (const struct loaded_object *object,
                                 uintptr_t address, uintptr_t *start);

#endif
