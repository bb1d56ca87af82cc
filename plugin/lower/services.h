/* Turning the probes that call services into calls to the runtime.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_SERVICES_H
#define DYNCOUNT_PLUGIN_LOWER_SERVICES_H

/* Do that in the current function, and return true if it had any.  BASE_OF
   gives the base for a probe that has slots.  */
bool lower_services (const std::function<tree (gimple *)> &base_of);

/* Return the type of a pointer to a function of the runtime.  */
tree runtime_pointer_type (tree result, std::vector<tree> parameters);

/* Return true if TYPE is what such a one points to.  */
bool is_runtime_type (tree type);

#endif
