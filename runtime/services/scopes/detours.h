/* The scopes of a signal handler that has interrupted a change to its thread's
   scopes.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_DETOURS_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_DETOURS_H

#include "runtime/services/scopes/state.h"

/* These do nothing unless the calling thread is busy.  */
void detour_enter (enum meter meter, uint64_t *slots, uintptr_t cookie);
void detour_leave (enum meter meter, uintptr_t cookie);

#endif
