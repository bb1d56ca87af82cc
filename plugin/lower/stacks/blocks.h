/* Making GCC record all that it inlines in the tree of lexical blocks, from
   which inlined frames are read.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_BLOCKS_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_BLOCKS_H

/* Add the pass and the hook that see to this.  */
void keep_inlined_blocks ();

/* Give each call and probe in BODY, which has just been gimplified, a location
   if it has none.  */
void locate_calls (gimple_seq body);

#endif
