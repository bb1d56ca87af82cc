/* Starting and stopping the stopwatches of scopes that may nest.  */

#include "runtime/services/scopes/watches.h"

#include "runtime/memory.h"
#include "runtime/store.h"

enum
{
  FIRST_STACK_SIZE = 4
};

static struct nesting *
counter_of (const uint64_t *slots)
{
  return slot_pointer (&slots[SCOPE_COUNTER_NESTING]);
}

bool
stack_reserve (struct scope_stack *stack, size_t count)
{
  const size_t room = (size_t)(stack->last - stack->bottom);

  if (count <= room)
    return true;

  const size_t capacity = 2 * count + FIRST_STACK_SIZE;
  struct scope *scopes = allocate_copy (
      stack->bottom, (room + 1) * sizeof *scopes, capacity * sizeof *scopes);
  if (!scopes
      || (!scopes->slots
          && !(scopes->slots
               = allocate (ALLOCATIONS_SLOT_COUNT * sizeof (uint64_t)))))
    return false;
  stack->top = &scopes[open_count (stack)];
  stack->bottom = scopes;
  stack->last = &scopes[capacity - 1];
  return true;
}

/* Point SLOT at the nesting of NAME.  */
static bool
bind_nesting (struct index **nestings, uint64_t *slot, uint64_t name)
{
  struct nesting *nesting = index_find (*nestings, NULL, name);

  if (!nesting)
    {
      if (!(nesting = allocate (sizeof *nesting)))
        return false;
      nesting->key.number = name;
      if (!index_add (nestings, nesting, index_hash_key))
        return false;
    }
  slot_write (slot, (uintptr_t)nesting);
  return true;
}

bool
watches_prepare (struct scope_state *state, enum meter meter, uint64_t *slots,
                 uint64_t names)
{
  struct index **nestings = &state->nestings[meter];

  return family_of (slots)
         || (store_holds (slots)
             && bind_nesting (nestings, &slots[SCOPE_COUNTER_NESTING], names)
             && bind_nesting (nestings, &slots[SCOPE_FAMILY_NESTING],
                              (uint32_t)names));
}

/* Return the rank of a scope with these SLOTS that is not the outermost of its
   family.  Its counter has OTHERS open inside that one.  */
static enum rank
rank_within (const uint64_t *slots, uintptr_t others)
{
  return others == 0
                 && counter_of (family_of (slots)->outermost)
                        != counter_of (slots)
             ? WITHIN_FAMILY
             : WITHIN_COUNTER;
}

void
watches_push (struct scope_stack *stack, enum meter meter, struct reading at)
{
  struct scope *scope = stack->top + 1;
  const uint64_t *slots = scope->slots;
  enum rank rank = OUTERMOST;

  if (family_of (slots)->outermost)
    rank = rank_within (slots, counter_of (slots)->depth++);
  else
    family_of (slots)->outermost = slots;
  /* A signal handler must never see a stale scope on top.  */
  BARRIER ();
  stack->top = scope;
  switch_watches (scope, meter, at, STARTING, rank);
}

void
watches_pop (struct scope_stack *stack, enum meter meter, struct reading at)
{
  const struct scope *scope = stack->top--;
  const uint64_t *slots = scope->slots;
  enum rank rank = OUTERMOST;

  if (counter_of (slots)->depth > 0)
    rank = rank_within (slots, --counter_of (slots)->depth);
  else
    family_of (slots)->outermost = NULL;
  switch_watches (scope, meter, at, STOPPING, rank);
}

bool
is_recursive (const struct scope *scope)
{
  const uintptr_t depth = counter_of (scope->slots)->depth;

  return depth > 0 && rank_within (scope->slots, depth - 1) == WITHIN_COUNTER;
}
