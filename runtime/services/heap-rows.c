/* Giving libdyncount-heap the row for each block that it follows.  The stack
   is that of the thread's link, so nothing is unwound.  */

#include "runtime/services/services.h"

#include "runtime/memory.h"
#include "runtime/services/nodes.h"
#include "runtime/stacks.h"

struct heap_row
{
  struct index_key key; /* Its stack, and the address of its name.  */
  struct heap_account account;
};

static struct heap_row *
known_row (const struct stack *stack, const char *name)
{
  return index_find (this_thread->heap_rows, stack, (uintptr_t)name);
}

static struct heap_row *
new_row (struct stack *stack, const char *name)
{
  struct block_writer *writer = &this_thread->heap_writer;
  struct heap_row *row = allocate (sizeof *row);
  struct stored_heap_row *stored
      = row && stack_store (stack) ? block_reserve (
            writer, RECORD_HEAP_ROWS, this_thread->number, sizeof *stored)
                                   : NULL;

  if (!stored)
    return NULL;
  stored->stack = stack->number;
  strncpy (stored->name, name, sizeof stored->name - 1);
  block_commit (writer, sizeof *stored);
  *row = (struct heap_row){ .key = { stack, (uintptr_t)name },
                            .account.row = stored };
  return index_add (&this_thread->heap_rows, row, index_hash_key) ? row : NULL;
}

static __attribute__ ((noinline)) struct heap_row *
find_slowly (struct stack_link *link, const char *name)
{
  struct guard guard;

  if (!guard_enter (&guard))
    return NULL;

  struct stack *stack = thread_begin () ? link_resolve (link) : NULL;
  struct heap_row *row = stack ? known_row (stack, name) : NULL;
  if (stack && !row)
    row = new_row (stack, name);
  guard_leave (&guard);
  return row;
}

struct heap_account *
heap_rows_find (const char *name)
{
  struct stack_link *link = thread_words ()->link;
  const struct stack *stack = this_thread ? link_stack (link) : NULL;
  struct heap_row *row = stack ? known_row (stack, name) : NULL;

  if (!row)
    row = find_slowly (link, name);
  return row ? &row->account : NULL;
}
