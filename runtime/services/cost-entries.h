/* The assembly between code that counts cost and the runtime.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_COST_ENTRIES_H
#define DYNCOUNT_RUNTIME_SERVICES_COST_ENTRIES_H

#include <unwind.h>

#include "abi/nodes.h"

#if (defined __x86_64__ || defined __aarch64__) && defined __LP64__
#define HAS_COST 1
#else
#define HAS_COST 0
#endif

#pragma GCC visibility push(hidden)

/* From the thread pointer to the thread's stack_words, or zero.  */
extern intptr_t cost_words_offset;

#if HAS_COST
static inline struct stack_words *
cost_words (void)
{
  return (struct stack_words *)((char *)__builtin_thread_pointer ()
                                + cost_words_offset);
}
#endif

/* These are for the fields of a stack_plan.  */
void cost_find_entry (void);
void cost_find_again_entry (void);
void cost_reclaim_entry (void);
void cost_anchor (void);
void cost_anchored_return (void);

/* This puts the link back when an exception passes cost_anchor.  */
_Unwind_Reason_Code cost_anchor_personality (int, _Unwind_Action,
                                             _Unwind_Exception_Class,
                                             struct _Unwind_Exception *,
                                             struct _Unwind_Context *);

/* The first three of those fields call these, which must change no vector
   register.  FRAME is the stack pointer as it was before the call of the
   counted function.  */
void *cost_find (struct region *region, uintptr_t frame);
void *cost_find_again (struct region *region);
uint64_t *cost_reclaim (uint64_t *base);

/* Return FUNCTION (REGION, LINK), with the vector registers as they were.  */
struct stack_node *
call_saving_vectors (const struct region *region, struct stack_link *link,
                     struct stack_node *(*function) (const struct region *,
                                                     struct stack_link *));

#pragma GCC visibility pop

#endif
