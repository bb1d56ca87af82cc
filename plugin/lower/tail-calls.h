/* Keeping the tail calls of functions that have scopes, or whose results are
   taken.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_TAIL_CALLS_H
#define DYNCOUNT_PLUGIN_LOWER_TAIL_CALLS_H

/* Do so for the current function, before GCC looks for its tail calls.  */
void keep_tail_calls ();

#endif
