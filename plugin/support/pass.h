/* Adding a pass that is one function.  */

#ifndef DYNCOUNT_PLUGIN_SUPPORT_PASS_H
#define DYNCOUNT_PLUGIN_SUPPORT_PASS_H

/* Run EXECUTE, which returns TODO flags, at POSITION by the first pass called
   REFERENCE.  TYPE is GIMPLE_PASS, RTL_PASS or SIMPLE_IPA_PASS.  */
void add_pass (opt_pass_type type, const char *name,
               unsigned (*execute) (function *), pass_positioning_ops position,
               const char *reference);

/* Do as -fdump-tree-dyncount-*-details does.  Before GCC 14, such options are
   read before a plugin can add its passes, and so are refused.  */
void dump_own_passes ();

/* Call CALLBACK at each of GCC's plugin EVENTs.  */
void on_event (int event, plugin_callback_func callback);

/* What GCC calls this plugin.  */
extern const char *plugin_name;

#endif
