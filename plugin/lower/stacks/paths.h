/* Finding the frames that GCC has inlined around each count and call, and
   fixing them in marks before it can merge code of different paths.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_PATHS_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_PATHS_H

void register_path_passes ();

/* Give each call and probe in BODY that has no location the one before it.
   GCC 16 drops the lexical block of a statement without one.  */
void locate_calls (gimple_seq body);

/* Fix the paths of the current function, whose inlining is over.  */
void fix_paths ();

/* Do it for the counts that have been added since.  */
void fix_new_paths ();

/* Return true if what STMT calls may count, or look at the link.  */
bool needs_link (const gimple *stmt);

/* Return the frame that the current function enters, or TABLE_NONE.  */
uint32_t own_frame ();

/* Leave FUNCTION as it is, unless counted code is inlined in it.  */
void keep_out_of_stacks (tree function);

#endif
