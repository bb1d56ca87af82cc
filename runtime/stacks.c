/* The stacks that have run.  */

#include "runtime/stacks.h"

#include "runtime/blocks.h"
#include "runtime/memory.h"
#include "runtime/store.h"

/* Each stack that ends in FRAME_MORE may get a node for every function, so
   there must be few of them.  */
enum
{
  STEM_DEPTH = 4
};

struct stack empty_stack = { .stem = &empty_stack };

static struct index *all_stacks;
static struct block_writer writer;
static uint32_t stored_count;

static struct stack *
new_stack (struct stack *parent, uint64_t frame)
{
  struct stack *stack = allocate (sizeof *stack);

  if (!stack)
    return NULL;
  stack->key = (struct index_key){ .pointer = parent, .number = frame };
  stack->depth = parent->depth + 1;
  stack->is_repeat = stack_cut_deeply (parent, frame) != NULL;
  stack->stem = stack->depth <= STEM_DEPTH && frame != FRAME_MORE
                    ? stack
                    : parent->stem;
  return index_add (&all_stacks, stack, index_hash_key) ? stack : NULL;
}

struct stack *
stack_enter (struct stack *stack, uint64_t frame, uint32_t *made)
{
  struct stack *known = stack->key.number == FRAME_MORE
                            ? stack
                            : stack_cut_back (stack, frame);

  if (known || (known = index_find (all_stacks, stack, frame)))
    return known;
  if (*made >= STACK_CROWD && (known = stack_cut_deeply (stack, frame)))
    {
      store_flag (PROCESS_STACKS_CUT);
      return known;
    }
  if (*made >= STACK_LIMIT)
    {
      struct stack *stem = stack->stem;

      if (!stem->more)
        __atomic_store_n (&stem->more, new_stack (stem, FRAME_MORE),
                          __ATOMIC_RELEASE);
      return stem->more;
    }
  ++*made;
  return new_stack (stack, frame);
}

static bool
is_stored (const struct stack *stack)
{
  return stack == &empty_stack || stack->store == this_process;
}

bool
stack_store (struct stack *stack)
{
  while (!is_stored (stack))
    {
      struct stack *next = stack;
      while (!is_stored (stack_parent (next)))
        next = stack_parent (next);

      struct stored_stack *entry
          = block_reserve (&writer, RECORD_STACKS, TABLE_NONE, sizeof *entry);
      if (!entry)
        return false;
      next->number = ++stored_count;
      next->store = this_process;
      *entry = (struct stored_stack){ .frame = next->key.number,
                                      .number = next->number,
                                      .parent = stack_parent (next)->number };
      block_commit (&writer, sizeof *entry);
    }
  return true;
}

void
stacks_forked (void)
{
  writer = (struct block_writer){ 0 };
  stored_count = 0;
}
