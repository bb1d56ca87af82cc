/* The runtime's side of the nodes that abi/nodes.h describes.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_NODES_H
#define DYNCOUNT_RUNTIME_SERVICES_NODES_H

#include "abi/nodes.h"
#include "runtime/index.h"

struct node
{
  /* The number is identity_of the region.  The pointer is the stack from which
     the region's function is entered, if that adds its frame; for a region
     without a frame it is the node's own stack.  */
  struct index_key key;
  const struct region *region;
  struct module_state *module;
  struct stored_node *entry; /* Null if it has no slots.  */
  struct stack_node shared;
  struct stack_link links[];
};

/* In code that counts cost, the link of a call through a pointer to an unknown
   target always leads to this.  The link before it is that of the known
   target, and the one after it has the call's slots in place of a stack.  */
extern struct stack_node indirect_node;

/* Return the calling thread's words.  */
struct stack_words *thread_words (void);

/* Return true if those are in the executable's storage, and so final.  */
bool program_has_words (void);

/* Return the stack at the call that LINK stands for, or null if that has yet
   to be worked out.  LINK may be null.  */
struct stack *link_stack (const struct stack_link *link);

/* Likewise, but work it out.  Return null if memory ran out.  Needs the lock,
   and THIS_THREAD.  */
struct stack *link_resolve (struct stack_link *link);

/* Have LINK lead to NODE at the next call, if it is one that can.  */
void link_cache (struct stack_link *link, struct stack_node *node);

/* Return the node that counts cost and has this BASE, or null.  */
struct node *cost_node (const uint64_t *base);

#endif
