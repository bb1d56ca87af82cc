/* The pass that has the model turn marks into code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_SHARD_H
#define DYNCOUNT_PLUGIN_LOWER_SHARD_H

void register_shard_passes ();

/* If the current function is past the shard pass, lower the MARK that has just
   been put in it.  */
void shard_if_late (gimple *mark);

#endif
