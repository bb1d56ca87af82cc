/* The stacks of a snapshot.  They know a frame by its number, where those of a
   report know it by its name.  */

#ifndef DYNCOUNT_REPORT_READ_STORE_STACKS_H
#define DYNCOUNT_REPORT_READ_STORE_STACKS_H

#include "report/read/namesakes.h"
#include "report/read/snapshot.h"

/* A null pointer is the empty one.  */
struct numbered_stack
{
  struct pair_key key; /* Its parent, and the number of its last frame.  */
  const struct numbered_stack *outcome; /* What entering that frame gives.  */
  const struct stack *stack;
  struct cost_branch *branch; /* The last that cost-tree.c found for it.  */
};

static inline struct numbered_stack *
numbered_parent (const struct numbered_stack *stack)
{
  return (struct numbered_stack *)(uintptr_t)stack->key.first;
}

static inline uint64_t
frame_number (const struct table_frame *frame)
{
  return (uint64_t)frame->number_high << 32 | frame->number_low;
}

/* All zero but for REPORT and NAMESAKES, it is empty.  */
struct store_stacks
{
  struct report *report;
  const struct namesakes *namesakes;
  struct hash_set frames, stacks;
  const struct numbered_stack **by_number;
  size_t count; /* With the empty one.  */
};

/* Learn the names of the frames of UNIT.  */
void store_stacks_add_frames (struct store_stacks *stacks,
                              struct unit_reader *unit);

/* Then read the stacks of SNAPSHOT.  */
void store_stacks_read (struct store_stacks *stacks,
                        const struct snapshot *snapshot);

/* Return STACK after the frames that were inlined around UNIT's TERM.  */
const struct numbered_stack *stack_of_term (struct store_stacks *stacks,
                                            const struct numbered_stack *stack,
                                            struct unit_reader *unit,
                                            uint32_t term);

#endif
