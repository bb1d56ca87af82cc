/* The switches of the units on standby.  All but switches_before_fork
   needs the lock.  */

#ifndef DYNCOUNT_RUNTIME_SWITCHES_H
#define DYNCOUNT_RUNTIME_SWITCHES_H

#include "runtime/modules.h"

/* Read DYNCOUNT_ON.  */
void switches_configure (void);

/* Point *STATES at COUNT switches for UNIT, of MODULE, that are as all
   requests so far would have them.  */
void switches_add (const struct module *module, const struct unit *unit,
                   uint8_t **states, size_t count);

enum switch_position
{
  POSITION_OFF,
  POSITION_ON
};

/* Switch what GLOBS match, now and in units that are yet to come.  */
void switches_set (const char *globs, enum switch_position position);

/* Forget what was on or off before now.  */
void switches_reset (void);

void switches_complain_of_unmatched (void);

/* Record the switches as a child is to inherit them.  The parent's may change
   before the child first runs.  */
void switches_before_fork (void);

/* In a forked child, move the switches out of the parent's store.  Return true
   if there are any.  */
bool switches_forked (void);

/* Move them into the child's.  Return false if memory ran out.  */
bool switches_store (void);

/* Repeat what the command has done to the parent's switches since the fork,
   when it could not yet see the child.  The parent's store must be mapped.  */
void switches_catch_up (void);

#endif
