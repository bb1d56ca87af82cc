/* The stacks that have run.  They belong to the process, and outlive a fork,
   so that a fibre or a child goes on with the one that it had.  */

#ifndef DYNCOUNT_RUNTIME_STACKS_H
#define DYNCOUNT_RUNTIME_STACKS_H

#include "abi/store.h"
#include "runtime/index.h"

struct stack
{
  struct index_key key; /* Its parent, and its last frame.  */
  uint32_t depth;
  bool is_repeat; /* Its parent has its last frame too.  */
  /* The stack of this one's outermost few frames.  A thread that has made
     STACK_LIMIT stacks makes no more, and counts under STEM->MORE instead.  */
  struct stack *stem;
  struct stack *more; /* This stack plus FRAME_MORE; null until needed.  */
  /* NUMBER is valid only in this store, and so not after a fork.  */
  const struct process_record *store;
  uint32_t number;
};

extern struct stack empty_stack;

static inline struct stack *
stack_parent (const struct stack *stack)
{
  return (struct stack *)stack->key.pointer;
}

/* A thread that has made so many stacks uses stack_cut_deeply for new ones. */
#define STACK_CROWD (STACK_LIMIT / 4 * 3)

/* Return STACK cut back to FRAME, if every function that this drops is still
   on what is left.  Otherwise return null: entering FRAME makes STACK longer.
   report/read/store-stacks.c has the same rule for inlined frames.  */
static inline struct stack *
stack_cut_back (struct stack *stack, uint64_t frame)
{
  while (stack->key.number != frame && stack->is_repeat)
    stack = stack_parent (stack);
  return stack->key.number == frame ? stack : NULL;
}

/* Return STACK cut back to the outermost FRAME, whatever that drops, or null
   if FRAME is not on it.  */
static inline struct stack *
stack_cut_deeply (struct stack *stack, uint64_t frame)
{
  while (stack && (stack->key.number != frame || stack->is_repeat))
    stack = stack_parent (stack);
  return stack;
}

/* The rest needs the lock.  */

/* Return STACK after FRAME is entered, or null if memory ran out.  *MADE
   counts the stacks that the thread has made.  */
struct stack *stack_enter (struct stack *stack, uint64_t frame,
                           uint32_t *made);

/* Give STACK its number in the store.  Return false if memory ran out.  */
bool stack_store (struct stack *stack);

/* In a forked child, forget the parent's store.  */
void stacks_forked (void);

#endif
