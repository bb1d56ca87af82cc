/* What code that counts cost needs of the runtime.  cost-entries.c has the
   assembly between the two.  */

#include "runtime/services/general-registers.h"

#include "runtime/services/cost.h"

#include "runtime/services/cost-entries.h"
#include "runtime/services/nodes.h"
#include "runtime/services/services.h"
#include "runtime/stacks.h"
#include "runtime/store.h"

void
cost_missed (void)
{
  store_flag (PROCESS_COST_UNLINKED);
}

#if HAS_COST

/* Only with glibc is the runtime's own storage at a fixed offset.  */
#ifdef __GLIBC__
#define WORDS_ARE_FIXED true
#else
#define WORDS_ARE_FIXED program_has_words ()
#endif

/* The call of LINK was through a pointer, and has been counted as outside.  If
   it led straight to the function whose frame is at FRAME, take that back, and
   return the link that such calls will have from now on.  */
static struct stack_link *
claim_call (struct stack_link *link, uintptr_t frame)
{
  uint64_t *slots = (uint64_t *)link[1].stack;

  /* After a tail call on x86, the return address was on the stack already.  */
  if (frame - slots[INDIRECT_STACK] > sizeof (void *))
    return link;
  slots[INDIRECT_STACK] = 0;
  slots[INDIRECT_KNOWN] = slots[INDIRECT_TARGET];
  slot_write (&slots[INDIRECT_CALLS], slots[INDIRECT_CALLS] - 1);
  return link - 1;
}

/* Give a thread that no counted code has called a link that can cache a node.
 */
static void
adopt_root_link (struct stack_words *words, struct stack_node *node)
{
  this_thread->root_link
      = (struct stack_link){ .node = node, .stack = (uintptr_t)&empty_stack };
  words->link = &this_thread->root_link;
}

static struct stack_node *
find (const struct region *region, struct stack_link *link)
{
  struct stack_node *node = nodes_find_quickly (region, link);

  return node ? node : call_saving_vectors (region, link, nodes_find_slowly);
}

void *
cost_find (struct region *region, uintptr_t frame)
{
  struct stack_words *words = cost_words ();
  struct stack_link *link = cost_words_offset ? words->link : NULL;
  struct stack_node *node;

  if (!cost_words_offset)
    store_flag (PROCESS_COST_SHARED);
  if (!link)
    return region;
  if (link->node == &indirect_node)
    link = claim_call (link, frame);
  if (!(node = find (region, link)))
    return region;
  link_cache (link,
              node->base[COST_BRAND] ? (struct stack_node *)node->base : node);
  /* A library that is loaded again finds its old nodes.  */
  if (region->identity == NO_TAG)
    region->identity = node->key - words->tag;
  if (!link->stack
      && stack_parent ((struct stack *)node->own.stack) == &empty_stack)
    adopt_root_link (words, node);
  return node;
}

/* The link may be another thread's, which trusts what it caches.  */
void *
cost_find_again (struct region *region)
{
  struct stack_link *link = cost_words_offset ? cost_words ()->link : NULL;
  struct stack_node *node = link ? find (region, link) : NULL;

  return node ? (void *)node : region;
}

uint64_t *
cost_reclaim (uint64_t *base)
{
  struct node *old = cost_node (base);

  if (!old)
    return base;
  if (!old->region->plan->has_moved)
    ((struct stack_plan *)old->region->plan)->has_moved = true;

  const struct stack_node *node = find (old->region, &old->shared.own);
  return node ? node->base : old->region->base;
}

void
cost_connect (struct stack_plan *plan)
{
  struct module_state *state = plan->module->state;
  struct guard guard;

  if (!state || !guard_enter (&guard))
    return;
  plan->next = state->plans;
  state->plans = plan;

  /* The words move once, when the executable starts after its libraries.  */
  const intptr_t offset
      = WORDS_ARE_FIXED
            ? (char *)thread_words () - (char *)__builtin_thread_pointer ()
            : 0;
  if (offset != cost_words_offset)
    for (state = all_modules; state; state = state->next)
      for (struct stack_plan *other = state->plans; other; other = other->next)
        other->words_offset = offset;
  plan->words_offset = cost_words_offset = offset;
  plan->find_for_cost = cost_find_entry;
  plan->find_again_for_cost = cost_find_again_entry;
  plan->reclaim_for_cost = cost_reclaim_entry;
  plan->anchor = cost_anchor;
  if (offset)
    __atomic_store_n (&plan->anchored_return, cost_anchored_return,
                      __ATOMIC_RELEASE);
  guard_leave (&guard);
}

#else

void
cost_connect (struct stack_plan *plan __attribute__ ((unused)))
{
}

#endif
