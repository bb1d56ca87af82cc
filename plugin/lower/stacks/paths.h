/* Finding the frames that GCC has inlined around each count and call, and
   fixing them in marks before it can merge code of different paths.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_PATHS_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_PATHS_H

void register_path_passes ();

/* Fix the paths of the current function, whose inlining is over.  */
void fix_paths ();

/* Do it for the counts that have been added since.  */
void fix_new_paths ();

/* Do it for one such count, STMT, but add no mark to find the node.  */
void fix_path (gimple *stmt);

/* The same for all such counts.  */
void place_sites ();

/* Return the frames that were inlined around BLOCK, outermost first.  */
std::vector<uint32_t> frames_around (tree block);

/* Return true if what STMT calls may count, or look at the link.  */
bool needs_link (const gimple *stmt);

/* Return the frame that the current function enters, or TABLE_NONE.  */
uint32_t own_frame ();

/* Leave FUNCTION as it is, unless counted code is inlined in it.  */
void keep_out_of_stacks (tree function);

#endif
