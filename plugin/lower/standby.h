/* Under standby, making the probes that call the runtime conditional.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STANDBY_H
#define DYNCOUNT_PLUGIN_LOWER_STANDBY_H

/* Return true if PROBE, a call to a service, enters or leaves a scope.  */
bool is_scope_probe (const gimple *probe);

/* Return true if standby can turn PROBE off.  */
bool has_switch (const gimple *probe);

/* Make STMT run only when such a PROBE would.  CODE runs before the test.  */
void skip_while_off (gimple *stmt, gimple_seq code, const gimple *probe);

/* Do that in the current function, whose optimisation is over.  */
void add_switches ();

#endif
