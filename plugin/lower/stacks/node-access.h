/* The statements with which counted code reaches its nodes, and its thread's
   stack_words.  Each is appended to *CODE.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_NODE_ACCESS_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_NODE_ACCESS_H

#include "plugin/lower/stacks/regions.h"

/* Set the variable RESULT to the word with this INDEX.  */
void load_word (gimple_seq *code, size_t index, tree result);

/* Set RESULT to the link by way of a call, before which code that counts cost
   sets the link.  */
void fetch_link (gimple_seq *code, tree result);

/* Set the word with this INDEX to the pointer VALUE plus OFFSET.  */
void store_word (gimple_seq *code, size_t index, tree value,
                 uint32_t offset = 0);

/* Set RESULT to the link under which the current function is entered.  That is
   the thread's, except in the body of an OpenMP construct.  */
void load_given_link (gimple_seq *code, tree result);

/* Variables for a node and its base.  */
struct node_variables
{
  tree node, base;
};

node_variables new_node_variables ();

/* Set FOUND to the running thread's node of REGION, under the link at LINK
   plus OFFSET.  */
void find_node (gimple_seq *code, node_variables found, uint32_t region,
                tree link, uint32_t offset = 0);

/* OWN is a node of REGION, but perhaps another thread's.  Make it this one's.
 */
void reclaim_node (gimple_seq *code, node_variables own, uint32_t region);

#endif
