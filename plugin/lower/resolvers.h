/* Code that may run before thread-local storage exists.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_RESOLVERS_H
#define DYNCOUNT_PLUGIN_LOWER_RESOLVERS_H

void register_resolver_search ();

/* Return true if FUNCTION is an ifunc resolver, or one may call it.  */
bool may_run_in_resolver (tree function);

/* Lower the marks and probes of the current function, which is such a one.
   Return true if it had any.  */
bool lower_in_resolver ();

#endif
