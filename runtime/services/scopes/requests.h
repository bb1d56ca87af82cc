/* The calls to allocator= functions that a thread is in.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_REQUESTS_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_REQUESTS_H

#include "runtime/services/scopes/state.h"

/* How many are open.  Lowering this closes the latest.  */
extern THREAD_LOCAL volatile uint8_t request_count;

/* Close those that longjmp must have left, if a scope or a request now begins
   with this COOKIE and FRAME.  */
void close_abandoned_requests (uintptr_t cookie, uintptr_t frame);

/* Close those that began inside a memory scope that has ended in FRAME, and
   left SCOPE_COUNT open.  */
void close_requests_inside (size_t scope_count, uintptr_t frame);

#endif
