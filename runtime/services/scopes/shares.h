/* Memory scopes that go on in the threads which were started inside them.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_SHARES_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_SHARES_H

#include "runtime/services/scopes/state.h"

/* How many shared scopes have closed so far.  */
extern uintptr_t shares_closed;

/* Return true if FIBRE may have a copy of a scope that has closed.  */
ALWAYS_INLINE bool
may_have_stale_scopes (const struct fibre *fibre)
{
  return fibre->has_inherited
         && fibre->shares_seen
                != __atomic_load_n (&shares_closed, __ATOMIC_RELAXED);
}

/* Close such copies in the current fibre of STATE, which is claimed.  */
void close_stale_scopes (struct scope_state *state);

/* Announce that SCOPE, which is shared, has closed.  */
void share_close (const struct scope *scope);

#endif
