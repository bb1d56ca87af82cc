/* Finishing a unit that has the runtime.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_STARTUP_H
#define DYNCOUNT_PLUGIN_EMIT_STARTUP_H

/* Define the unit's module, and a constructor and a destructor that register
   it.  DEFINE_OWN first defines what the model has used, and appends to
   *INTRODUCTIONS any code that is to run once the unit is registered.  */
void emit_hosted_unit (void (*define_own) (tree *introductions));

#endif
