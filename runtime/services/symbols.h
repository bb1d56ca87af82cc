/* Naming addresses, so that a report needs no binary.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SYMBOLS_H
#define DYNCOUNT_RUNTIME_SERVICES_SYMBOLS_H

#include <stdint.h>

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
};

/* Set NAME for ADDRESS.  This may take
   the lock and the dynamic linker's, and so must be called with neither.  */
void name_address (struct address_name *name, uintptr_t address,
                   enum address_kind kind);

#endif
