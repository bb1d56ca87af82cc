/* Ways into the runtime that change no register, so that on x86-64 a counted
   function needs no frame and no spills for its cold calls.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_TRAMPOLINES_H
#define DYNCOUNT_RUNTIME_SERVICES_TRAMPOLINES_H

typedef void trampoline (void);

/* Return the trampoline for thread_attach, as abi/module.h describes it.  It
   is null on other targets.  */
trampoline *attach_preserving (void);

#endif
