/* Requests to the program's own allocators.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_REQUESTS_H
#define DYNCOUNT_RUNTIME_SERVICES_REQUESTS_H

#include <stdint.h>

#include "runtime/guard.h"

/* The outermost call that a thread is making to an allocator= function.  */
struct request
{
  uintptr_t cookie; /* Zero if there is none.  */
  uintptr_t frame;
  uint32_t scope_count; /* The memory scopes that are open around it.  */
};

extern THREAD_LOCAL struct request open_request;

/* Meter REQUEST for COUNT times SIZE bytes, unless another is open around it.
 */
void request_open (struct request request, uint64_t count, uint64_t size);

void request_close (void);

#endif
