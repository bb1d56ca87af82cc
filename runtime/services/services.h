/* What counted code may ask of the runtime, as abi/services.def lists it.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SERVICES_H
#define DYNCOUNT_RUNTIME_SERVICES_SERVICES_H

#include "abi/nodes.h"
#include "runtime/heap/heap.h"
#include "runtime/threads.h"

#define DEF_SERVICE(ID, ACCESS, RESULT, FUNCTION, PARAMETERS)                 \
  RESULT FUNCTION PARAMETERS;
#include "abi/services.def"

/* Take the lock and bring the store up to date.  Return false, without the
   lock, if there is nothing that this process may read.  */
bool enter_settled (struct guard *guard);

/* Do as keys_add_target does and return true, unless the target is new.  This
   changes no vector register.  */
bool keys_add_known_target (uint64_t *slots, uint64_t address);

/* Start every key again from zero.  Needs the lock.  */
void keys_reset (void);

/* Forget the addresses in MODULE, which has been unloaded.  Needs the lock. */
void keys_forget (struct module_state *module);

/* Fill in PLAN's WORDS and FIND.  */
void nodes_connect (struct stack_plan *plan);

/* The two steps of FIND.  The first returns null rather than take the lock,
   and changes no vector register.  */
struct stack_node *nodes_find_quickly (const struct region *region,
                                       struct stack_link *link);
struct stack_node *nodes_find_slowly (const struct region *region,
                                      struct stack_link *link);

/* Set *ADDRESS for the site with these SLOTS.  Return false if they are in
   neither a node nor a slab of the calling thread.  Needs the lock.  */
bool locate_site (const uint64_t *slots, struct site_address *address);

/* Call VISIT with each node of THREAD that has slots.  Needs the lock.  */
typedef void node_visitor (const struct thread *thread,
                           struct module_state *module,
                           struct stored_node *node);
void nodes_visit (const struct thread *thread, node_visitor *visit);

/* In a forked child, make the functions that are still running find new nodes.
 */
void nodes_forked (void);

/* Return the calling thread's slots for the site that has SLOTS in a node of
   HOME, or null.  Needs the lock.  */
uint64_t *nodes_adopt (const struct thread *home, const uint64_t *slots);

/* Close the scopes that the calling thread is ending in.  */
void scopes_end_thread (void);

/* Close those that the thread with this STATE, which is gone, has left open.
   Needs the lock.  */
void scopes_thread_gone (struct scope_state *state);

/* Bring the timers of fibres that are not running up to now.  Needs the lock.
 */
void scopes_settle (void);

/* In a forked child, make the open scopes ready to go on.  Needs the lock.  */
void scopes_forked (void);

/* Return true if this is a child that was forked with a timer open.  */
bool scopes_have_forked_timers (void);

heap_account_finder heap_rows_find;

/* The heap_hooks.  */
void requests_from_heap (uint64_t bytes);
void scopes_bequeath (struct thread_start *start);
void scopes_revoke (struct thread_start start);

#endif
