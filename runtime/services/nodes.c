/* Finding and making the nodes that abi/nodes.h describes.  */

#include "runtime/services/general-registers.h"

#include "runtime/services/nodes.h"
#include "runtime/services/services.h"

#include "runtime/forks.h"
#include "runtime/memory.h"
#include "runtime/stacks.h"
#include "runtime/store.h"
#include "runtime/threads.h"

/* A link's stack is worked out when it is first needed.  Until then, that
   field holds the address of the node that contains the link, plus this.  */
enum
{
  UNRESOLVED = 1
};

struct stack_node indirect_node;
static struct stack_node no_node;
static struct stack_link no_link = { .node = &no_node };

/* An executable that keeps stacks has the thread's stack_words in its own
   storage, and PROGRAM_WORDS returns them.  RUNTIME_WORDS serve until it has
   started, or if it keeps none.  */
static THREAD_LOCAL struct stack_words runtime_words
    = { .link = &no_link, .tag = NO_TAG };
static struct stack_words *(*program_words) (void);

/* The value of PROGRAM_WORDS when this thread last stored its tag.  If they
   differ, the words now in use have no tag yet.  */
static THREAD_LOCAL struct stack_words *(*tagged_words) (void);

/* The stored nodes that may belong to a single site, by their slots.  */
static struct index *site_nodes;

/* The nodes that count cost, by their bases.  It outlives a fork, since frames
   hold those.  */
static struct index *cost_nodes;

bool
program_has_words (void)
{
  return program_words;
}

struct stack_words *
thread_words (void)
{
  return program_words ? program_words () : &runtime_words;
}

static const struct region_layout *
layout_of (const struct region *region)
{
  return &region->plan->layouts[region->index];
}

/* Return a number that no other region has.  The address alone will not do,
   since another library may be loaded there after dlclose.  */
static uint64_t
identity_of (const struct region *region)
{
  return (uintptr_t)region
         ^ (uint64_t)region->plan->module->state->number << 48;
}

/* Return the calling thread's node of REGION for a call under STACK, if it has
   one.  */
static struct node *
known_node (const struct region *region, struct stack *stack)
{
  struct index *nodes = this_thread->nodes;
  const uint64_t identity = identity_of (region);
  const uint64_t frame = layout_of (region)->frame;
  struct node *node = index_find (nodes, stack, identity);

  if (node || !frame)
    return node;

  const struct stack *cut = stack_cut_back (stack, frame);
  if (cut)
    return index_find (nodes, stack_parent (cut), identity);
  if (this_thread->stacks_made < STACK_CROWD)
    return NULL;
  /* The first deep cut must take the slow path, which sets the flag.  */
  if ((cut = stack_cut_deeply (stack, frame)))
    return __atomic_load_n (&this_process->flags, __ATOMIC_RELAXED)
                   & PROCESS_STACKS_CUT
               ? index_find (nodes, stack_parent (cut), identity)
               : NULL;
  if (this_thread->stacks_made < STACK_LIMIT)
    return NULL;
  return index_find (
      nodes, __atomic_load_n (&stack->stem->more, __ATOMIC_ACQUIRE), identity);
}

void
link_cache (struct stack_link *link, struct stack_node *node)
{
  if (link->stack && link->node != &indirect_node && link != &link->node->own)
    __atomic_store_n (&link->node, node, __ATOMIC_RELEASE);
}

/* A fibre may have brought LINK from another thread.  Caching NODE there is
   safe if its key will be checked.  Otherwise cost.c decides.  */
static struct stack_node *
remember (struct stack_link *link, struct node *node)
{
  if (layout_of (node->region)->kind != REGION_OF_COST)
    link_cache (link, &node->shared);
  return &node->shared;
}

struct stack_node *
nodes_find_quickly (const struct region *region, struct stack_link *link)
{
  const uintptr_t stack = __atomic_load_n (&link->stack, __ATOMIC_ACQUIRE);

  if (!this_thread || tagged_words != program_words || (stack & UNRESOLVED)
      || (!stack && runtime_words.link->stack))
    return NULL;

  struct node *node
      = known_node (region, stack ? (struct stack *)stack : &empty_stack);
  return node ? remember (link, node) : NULL;
}

/* Return LINK, or the one that serves if that does not know its stack: the
   call may have been made before the executable started.  */
static struct stack_link *
serving_link (const struct stack_link *link)
{
  return link && link->stack ? (struct stack_link *)link : runtime_words.link;
}

struct stack *
link_stack (const struct stack_link *link)
{
  link = serving_link (link);

  const uintptr_t stack
      = link ? __atomic_load_n (&link->stack, __ATOMIC_ACQUIRE) : 0;
  return stack & UNRESOLVED ? NULL
         : stack            ? (struct stack *)stack
                            : &empty_stack;
}

struct stack *
link_resolve (struct stack_link *link)
{
  if (link_stack (link))
    return link_stack (link);
  link = serving_link (link);

  const struct node *node = (const struct node *)(link->stack - UNRESOLVED);
  struct stack *stack = (struct stack *)node->shared.own.stack;
  if (!node->module->module)
    return stack;

  const struct stack_plan *plan = node->region->plan;
  const uint32_t path = plan->links[layout_of (node->region)->first_link
                                    + (size_t)(link - node->links)];
  for (const uint64_t *frame = &plan->frames[path]; stack && *frame; frame++)
    stack = stack_enter (stack, *frame, &this_thread->stacks_made);
  if (stack)
    __atomic_store_n (&link->stack, (uintptr_t)stack, __ATOMIC_RELEASE);
  return stack;
}

static uint64_t
hash_slots (const void *entry)
{
  return (uintptr_t)((const struct stored_node *)entry + 1);
}

static bool
has_slots (const void *entry, const void *slots)
{
  return hash_slots (entry) == (uintptr_t)slots;
}

bool
locate_site (const uint64_t *slots, struct site_address *address)
{
  const struct stored_node *node
      = index_search (site_nodes, (uintptr_t)slots, has_slots, slots);

  if (!this_thread)
    return false;
  if (!node)
    return thread_locate (slots, address);
  *address = (struct site_address){ TABLE_NONE, (uint32_t)node->number };
  return true;
}

/* Give NODE its slots in the store.  */
static bool
store_node (struct node *node, struct stack *stack)
{
  static uint32_t node_count;
  const struct region *region = node->region;
  const struct region_layout *layout = layout_of (region);
  const uint64_t size = stored_node_size (layout->slot_count);
  struct block_writer *writer = &this_thread->node_writer;
  struct stored_node *entry
      = stack_store (stack)
            ? block_reserve (writer, RECORD_NODES, this_thread->number, size)
            : NULL;

  if (!entry)
    return false;
  *entry = (struct stored_node){
    .module = node->module->number,
    .first_slot = (uint32_t)(region->base - region->plan->module->slots)
                  + layout->first_slot,
    .slot_count = layout->slot_count,
    .stack = stack->number,
    .number = node_count++
  };
  block_commit (writer, size);
  node->entry = entry;
  node->shared.base = (uint64_t *)((uintptr_t)(entry + 1)
                                   - layout->first_slot * sizeof (uint64_t));
  /* A site's region enters no frame and makes no call.  */
  return layout->frame || layout->link_count > 0
         || index_add (&site_nodes, entry, hash_slots);
}

static uintptr_t
thread_tag (void)
{
  return (uintptr_t)this_thread * (uintptr_t)INDEX_SCATTER;
}

static uint64_t
hash_base (const void *node)
{
  return (uintptr_t)((const struct node *)node)->shared.base;
}

static bool
has_base (const void *node, const void *base)
{
  return hash_base (node) == (uintptr_t)base;
}

struct node *
cost_node (const uint64_t *base)
{
  return index_search (cost_nodes, (uintptr_t)base, has_base, base);
}

/* Fill in what a new NODE that counts cost has beyond the others.  */
static bool
prepare_for_cost (struct node *node)
{
  struct region *region = (struct region *)node->region;
  const struct region_layout *layout = layout_of (region);
  const uint32_t *links = &region->plan->links[layout->first_link];
  uint64_t *slots = node->shared.base;

  region->identity = (uintptr_t)identity_of (region);
  node->shared.key = thread_tag () + region->identity;
  slots[COST_NODE] = (uintptr_t)&node->shared - (uintptr_t)region->spare;
  slots[COST_BRAND] = layout->brand;
  slots[COST_TAG] = thread_tag ();
  for (size_t i = 0; i < layout->link_count; i++)
    if (links[i] & LINK_HAS_SLOTS)
      {
        node->links[i - 1].node = &indirect_node;
        node->links[i].stack = (uintptr_t)&slots[links[i] - LINK_HAS_SLOTS];
      }
  return index_add (&cost_nodes, node, hash_base);
}

static struct node *
new_node (const struct region *region, struct stack *stack)
{
  const struct region_layout *layout = layout_of (region);

  if (layout->frame
      && !(stack
           = stack_enter (stack, layout->frame, &this_thread->stacks_made)))
    return NULL;

  const struct index_key key
      = { .pointer = layout->frame && stack->key.number == layout->frame
                         ? stack_parent (stack)
                         : stack,
          .number = identity_of (region) };
  struct node *node = index_find (this_thread->nodes, key.pointer, key.number);
  if (node
      || !(node = allocate (sizeof *node
                            + layout->link_count * sizeof *node->links)))
    return node;
  *node = (struct node){
    .key = key,
    .region = region,
    .module = region->plan->module->state,
    .shared = { .own = { .node = &node->shared, .stack = (uintptr_t)stack },
                .key = thread_tag () + (uintptr_t)region }
  };
  for (size_t i = 0; i < layout->link_count; i++)
    node->links[i]
        = (struct stack_link){ .node = &no_node,
                               .stack = (uintptr_t)node + UNRESOLVED };
  if (layout->slot_count > 0
      && (!store_node (node, stack)
          || (layout->kind == REGION_OF_COST && !prepare_for_cost (node))))
    return NULL;
  return index_add (&this_thread->nodes, node, index_hash_key) ? node : NULL;
}

struct stack_node *
nodes_find_slowly (const struct region *region, struct stack_link *link)
{
  struct guard guard;

  if ((!this_process && !forks_store_is_due ()) || !guard_enter (&guard))
    return NULL;

  struct stack *stack = thread_begin () ? link_resolve (link) : NULL;
  struct node *node = stack ? new_node (region, stack) : NULL;
  if (node)
    {
      thread_words ()->tag = thread_tag ();
      tagged_words = program_words;
    }
  else
    store_flag (PROCESS_EVENTS_LOST);
  guard_leave (&guard);
  return node ? remember (link, node) : NULL;
}

static struct stack_node *
find (const struct region *region, struct stack_link *link)
{
  struct stack_node *node = __atomic_load_n (&link->node, __ATOMIC_ACQUIRE);

  if (this_thread && node->key == thread_tag () + (uintptr_t)region
      && ((const struct node *)((char *)node - offsetof (struct node, shared)))
                 ->module
             == region->plan->module->state)
    return node;
  node = nodes_find_quickly (region, link);
  return node ? node : nodes_find_slowly (region, link);
}

void
nodes_connect (struct stack_plan *plan)
{
  if (plan->program_words && !program_words)
    __atomic_store_n (&program_words, plan->program_words, __ATOMIC_RELEASE);
  __atomic_store_n (&plan->words, thread_words, __ATOMIC_RELEASE);
  __atomic_store_n (&plan->find, find, __ATOMIC_RELEASE);
}

uint64_t *
nodes_adopt (const struct thread *home, const uint64_t *slots)
{
  for (size_t i = 0; home->nodes && i <= home->nodes->mask; i++)
    {
      const struct node *node = home->nodes->cells[i];

      if (node && node->entry && has_slots (node->entry, slots)
          && node->module->module)
        {
          node = new_node (node->region,
                           (struct stack *)node->shared.own.stack);
          return node ? (uint64_t *)(node->entry + 1) : NULL;
        }
    }
  return NULL;
}

void
nodes_visit (const struct thread *thread, node_visitor *visit)
{
  for (size_t i = 0; thread->nodes && i <= thread->nodes->mask; i++)
    {
      const struct node *node = thread->nodes->cells[i];
      if (node && node->entry)
        visit (thread, node->module, node->entry);
    }
}

void
nodes_forked (void)
{
  stacks_forked ();
  site_nodes = NULL;
  thread_words ()->tag = NO_TAG;
  tagged_words = NULL;
}
