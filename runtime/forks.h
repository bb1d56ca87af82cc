/* A forked child.  It gets a store only when it first needs one, since most
   just call exec.  */

#ifndef DYNCOUNT_RUNTIME_FORKS_H
#define DYNCOUNT_RUNTIME_FORKS_H

#include <stdbool.h>

/* In the child, forget the parent's store and slabs.  Needs the lock.  */
void forks_forget (void);

/* Return true if this is a child without a store so far.  */
bool forks_store_is_due (void);

/* Begin this process's store if it is due, and return true if it has one.
   Needs the lock.  */
bool forks_have_store (void);

#endif
