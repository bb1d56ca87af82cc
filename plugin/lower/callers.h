/* Charging what is counted in a system header to the user's code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_CALLERS_H
#define DYNCOUNT_PLUGIN_LOWER_CALLERS_H

/* Prepare for what follows, once the front end has finished.  */
void prepare_callers ();

/* Give each header site of the current function, whose inlining is over, to
   the nearest function of the user's into which GCC has inlined it.  */
void charge_callers ();

/* Return FUNCTION or, if that is the body of an OpenMP construct,
   the one in which it was written.  */
tree written_function (tree function);

#endif
