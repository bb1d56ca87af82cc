/* Closing scopes of the current fibre.  The caller has claimed STATE.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_CLOSING_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_CLOSING_H

#include "runtime/services/scopes/timekeeping.h"
#include "runtime/services/scopes/watches.h"

/* Return METER at the end of a scope.  The cost of this reading is not that of
   a timer inside the scope, so it is not in the scope's overhead.  */
ALWAYS_INLINE struct reading
read_at_stop (struct scope_state *state, enum meter meter)
{
  struct reading at = last_reading (state, meter);

  if (meter == METER_TIME)
    at.amount = time_read (state, EDGE_STOP);
  return at;
}

/* Return the open scope of STACK with this COOKIE, or null.  FRAME is that of
   its function.  */
struct scope *find_scope (const struct scope_stack *stack, uintptr_t cookie,
                          uintptr_t frame);

/* Close the scopes inside SURVIVOR.  */
void close_inside (struct scope_state *state, enum meter meter,
                   const struct scope *survivor, struct reading at);

/* Close the scopes that cannot still be open if a new one begins with this
   COOKIE and FRAME.  */
void close_abandoned (struct scope_state *state, enum meter meter,
                      uintptr_t cookie, uintptr_t frame);

#endif
