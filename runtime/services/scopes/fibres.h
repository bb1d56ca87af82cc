/* Moving between fibres.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_FIBRES_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_FIBRES_H

#include "runtime/services/scopes/state.h"

/* True once a thread may have open scopes that it did not enter itself.  */
extern bool scopes_may_move;

/* Return false if no scope can be open in the calling thread.  */
ALWAYS_INLINE bool
may_have_scopes (void)
{
  return this_state->thread
         || __atomic_load_n (&scopes_may_move, __ATOMIC_RELAXED);
}

/* Return the calling thread's state, claimed, and with the fibre that holds
   FRAME as its current one.  Return null if the thread is busy or can have no
   state.  CALLER is the return address of a service, or 0.  */
struct scope_state *claim_fibre (uintptr_t frame, uintptr_t caller);

/* These need the lock.  */

/* Return the calling thread's state, or null if memory ran out.  */
struct scope_state *state_begin (void);

/* Return a fibre without scopes for a thread to own, or null.  */
struct fibre *fibre_take (void);

/* Take back such a FIBRE, which is not current, and forget its scopes.  */
void fibre_give_back (struct fibre *fibre);

/* Stop the scopes of the current fibre of STATE, and leave it without one.  */
void fibre_stop (struct scope_state *state);

/* Make FIBRE the current one of the calling thread, whose STATE has none.  */
void fibre_start (struct scope_state *state, struct fibre *fibre);

/* Call VISIT with every fibre.  */
void fibres_visit (void (*visit) (struct fibre *fibre));

/* Return the fibre of the calling thread's own stack, or null.  */
struct fibre *own_fibre (void);

/* Leave the calling thread without a state.  Its next will have OWN, if that
   is not null, as its own fibre.  */
void state_restart (struct fibre *own);

#endif
