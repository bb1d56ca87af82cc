/* How counted code keeps its stack.  MODULE_VERSION covers this file.

   A region is a range of a unit's slots: those of one machine function, or
   those of one site's shape.  A node is one thread's copy of a region under
   one stack.  Each call in the function has a link in the node, which stands
   for the stack at that call and remembers the node that was reached last:

     entry:        node = words.link->node;
                   if (node->key != words.tag + &region)
                     node = find (&region, words.link);
     count:        node->base[slot] += 1;
     before call:  words.link = &node's link for that call;
     exit:         words.link = what it was at the entry;

   Code that counts cost keeps only the base, and finds the rest in the slots
   that enum cost_slot names.

   As in struct module, every field of what holds pointers is one pointer
   wide.  */

#ifndef DYNCOUNT_ABI_NODES_H
#define DYNCOUNT_ABI_NODES_H

#include "abi/module.h"

struct stack_link
{
  struct stack_node *node;
  uintptr_t stack; /* Private to the runtime.  Zero if it is not known.  */
};

/* The tag of a thread that has no node yet.  */
#define NO_TAG 1

/* One set serves all of a thread's modules.  */
struct stack_words
{
  struct stack_link *link;
  uintptr_t tag; /* No other thread, here or before a fork, has the same.  */
  uintptr_t anchor; /* See plugin/lower/stacks/exits.cc.  */
  /* A return address in code that counts cost, or zero.  A tail call that will
     return there needs no anchor.  */
  uintptr_t counted_return;
};

/* The links of its calls follow it.  */
struct stack_node
{
  struct stack_link own; /* It leads to this node, and has its stack.  */
  uintptr_t key;
  uint64_t *base; /* Where slot 0 of the unit would be.  */
};

/* Where no node is to be had, this stands in for one, so that the counts land
   in the unit's own slots.  */
struct region
{
  struct stack_node *spare; /* All its links lead to itself.  */
  const struct stack_plan *plan;
  uintptr_t index;
  uint64_t *base;
  /* Code that counts cost has this in its keys, where other code has the
     region's address.  It starts as NO_TAG, and the runtime sets it.  */
  uintptr_t identity;
};

enum region_kind
{
  REGION_OF_MARKS,
  REGION_OF_COST /* Its base, and its nodes', is the address of its slots.  */
};

/* The first slots of a node that counts cost.  They are zero in the unit's own
   slots and after a fork, which leads to the spare node and to no thread.  */
enum cost_slot
{
  COST_NODE, /* The distance from the spare node to this one.  */
  COST_TAG,  /* That of its thread.  */
  /* That of its region.  If it is not zero, links cache the base in place of
     the node, so this stands where others look for a key.  */
  COST_BRAND,
  COST_OWN_SLOTS
};

/* A call through a pointer has these slots.  Unless its target is the known
   one, it counts as outside.  A callee that counts cost, and finds its frame
   at that stack pointer, takes the count back and becomes the known one.  */
enum indirect_slot
{
  INDIRECT_CALLS,
  INDIRECT_KNOWN,
  INDIRECT_TARGET,
  INDIRECT_STACK,
  INDIRECT_SLOT_COUNT
};

/* Such a call has three links: one for the known target, one for any other,
   and one that only leads to the slots.  In a plan, the third is this plus the
   index of those.  */
#define LINK_HAS_SLOTS (UINT32_C (1) << 31)

/* On x86-64, a call that has pushed arguments may be followed by these bytes
   and four that say how many it pushed.  Together they are a nop.  */
#define PUSHED_MARKER 0x0f, 0x1f, 0x80

struct region_layout
{
  uint64_t frame; /* The one that its function enters, or 0.  */
  uint32_t first_slot, slot_count;
  uint32_t first_link, link_count;
  uint32_t kind; /* An enum region_kind.  */
  /* If only its unit's code that counts cost can call its function, an odd
     hash of that, by which it knows its node.  Otherwise zero.  */
  uint32_t brand;
};

/* What a unit says of its regions.  */
struct stack_plan
{
  struct module *module;
  const struct region_layout *layouts;
  /* For each link, where its inlined frames start in FRAMES.  They are
     outermost first, and end in 0.  */
  const uint32_t *links;
  const uint64_t *frames;
  /* If not null, gives the words that the executable's code uses in line.  */
  struct stack_words *(*program_words) (void);

  /* Until the runtime fills these in, the first gives words that nobody reads,
     the second gives null, and the third is null.  */
  struct stack_words *(*words) (void);
  /* Return the node of a region for a function that is called from a link, or
     null if there is none to be had.  */
  struct stack_node *(*find) (const struct region *, struct stack_link *);
  /* The same on x86-64, changing only the flags.  The link and then the region
     are pushed, and the node, if any, replaces the region.  */
  void (*find_preserving) (void);

  /* For code that counts cost.  These take and return a value in r11 or x17,
     and do nothing until the runtime fills them in.  FIND turns a region into
     its node under the thread's link, or leaves it.  FIND_AGAIN does so after
     the entry, when the link may be another thread's.  RECLAIM turns a base
     into that of the running thread's node for the same stack.  */
  void (*find_for_cost) (void);
  void (*find_again_for_cost) (void);
  void (*reclaim_for_cost) (void);
  /* Code jumps to ANCHOR before a tail call, unless its return address is
     ANCHORED_RETURN or that is null.  See runtime/services/cost-entries.c.  */
  void (*anchor) (void);
  void (*anchored_return) (void);
  intptr_t words_offset; /* From the thread pointer, or zero.  */
  /* Not zero once some function has come back on another thread or process. */
  uintptr_t has_moved;
  struct stack_plan *next; /* Private to the runtime.  */
};

#endif
