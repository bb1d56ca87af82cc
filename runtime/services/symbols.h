/* Naming addresses, so that a report needs no binary.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SYMBOLS_H
#define DYNCOUNT_RUNTIME_SERVICES_SYMBOLS_H

#include "runtime/dynamic-symbols.h"
#include "runtime/modules.h"

enum address_kind
{
  ADDRESS_OF_DATA,
  ADDRESS_OF_CODE
};

/* A name is its PARTS joined, up to the first that is null.  */
struct address_name
{
  const char *parts[3];
  char digits[sizeof "0x" + 2 * sizeof (uintptr_t)];
  struct module_state *module; /* Null unless a unit has listed it.  */
};

/* Set NAME for ADDRESS, which lies in OBJECT.  This takes the lock.  */
void name_address (struct address_name *name, uintptr_t address,
                   const struct loaded_object *object, enum address_kind kind);

/* Forget the names of a module that has been unloaded.  Needs the lock.  */
void symbols_forget (struct module_state *module);

#endif
