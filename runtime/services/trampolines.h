/* Ways into the runtime that change no register, so that on x86-64 a counted
   function needs no frame and no spills for its cold calls.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_TRAMPOLINES_H
#define DYNCOUNT_RUNTIME_SERVICES_TRAMPOLINES_H

#include "abi/module.h"

typedef void trampoline (void);

/* Return the value for MODULE's field of this name.  It is null on other
   targets.  */
trampoline *attach_preserving (const struct module *module);

#endif
