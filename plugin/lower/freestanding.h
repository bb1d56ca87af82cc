/* Marks and services in freestanding code, which become calls to routines.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FREESTANDING_H
#define DYNCOUNT_PLUGIN_LOWER_FREESTANDING_H

/* Make PROBE, which calls a service and is not yet optimised, fit its routine.
   If there is none, say so and return false.  */
bool adapt_service (gcall **probe);

/* Return the code that such a PROBE ends as.  */
gimple_seq build_routine_call (const gcall *probe);

/* As build_add, for slots that interrupt handlers add to.  */
gimple_seq build_routine_add (tree base, uint32_t slot, tree amount);

#endif
