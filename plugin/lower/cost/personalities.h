/* Putting the link back when an exception leaves a function, since the code
   that catches it may not count cost.  A landing pad would change the code
   that is being counted.  So the function gets a personality routine of ours,
   which the unwinder calls as it leaves the frame.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_PERSONALITIES_H
#define DYNCOUNT_PLUGIN_LOWER_COST_PERSONALITIES_H

#include "plugin/lower/cost/body.h"

/* Return the directive that gives the current function such a routine.  CALL
   is the point before one of its calls.  */
const char *personality_directive (const point &call);

/* Return the bytes of arguments that have moved the frame words' base at the
   point CALL.  The routine finds them in a marker after the call.  */
static inline HOST_WIDE_INT
bytes_to_mark (const point &call)
{
  return call.words_base == STACK_POINTER_REGNUM ? call.pushed : 0;
}

/* Define the routines that the directives have named.  */
void define_personalities ();

#endif
