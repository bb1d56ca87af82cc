/* Hooks for -finstrument-functions that keep a shadow stack, as an oracle for
   stacks=.  At exit they write a line for each stack to shadow.txt: its count,
   and the offsets of its functions in the program, outermost first.

   The program must have one thread, and be built at -O0 for x86, where the
   frame pointer says which frames a longjmp has left.  Where arguments go on
   the stack, that takes -maccumulate-outgoing-args.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void __cyg_profile_func_enter (void *function, void *caller);
void __cyg_profile_func_exit (void *function, void *caller);

extern const char __executable_start[];

struct stack
{
  const char *function;
  uint64_t count;
  struct stack *parent, *children, *sibling;
};

struct activation
{
  uintptr_t frame;
  struct stack *stack;
};

static struct stack empty;
static struct activation activations[1 << 20] = { { UINTPTR_MAX, &empty } };
static struct activation *top = activations;

static int
has_function (const struct stack *stack, const char *function)
{
  while (stack && stack->function != function)
    stack = stack->parent;
  return stack != NULL;
}

/* Return whether PART, which STACK starts with, has all its functions.  */
static int
loses_nothing (const struct stack *part, const struct stack *stack)
{
  while (stack != part && has_function (part, stack->function))
    stack = stack->parent;
  return stack == part;
}

static struct stack *
enter (struct stack *stack, const char *function)
{
  struct stack *found;

  for (found = stack; found; found = found->parent)
    if (found->function == function && loses_nothing (found, stack))
      return found;
  for (found = stack->children; found; found = found->sibling)
    if (found->function == function)
      return found;
  found = calloc (1, sizeof *found);
  *found = (struct stack){ .function = function,
                           .parent = stack,
                           .sibling = stack->children };
  return stack->children = found;
}

/* Forget the caller of the hook that has this FRAME, and all that is below. */
static uintptr_t
leave_caller (void *frame)
{
  const uintptr_t caller = *(uintptr_t *)frame;

  while (top->frame <= caller)
    top--;
  return caller;
}

void
__cyg_profile_func_enter (void *function, void *caller)
{
  const uintptr_t frame = leave_caller (__builtin_frame_address (0));

  (void)caller;
  top[1] = (struct activation){ frame, enter (top->stack, function) };
  (++top)->stack->count++;
}

void
__cyg_profile_func_exit (void *function, void *caller)
{
  (void)function, (void)caller;
  leave_caller (__builtin_frame_address (0));
}

static void
write_frames (FILE *file, const struct stack *stack)
{
  if (stack->parent != &empty)
    write_frames (file, stack->parent);
  fprintf (file, " %zx", (size_t)(stack->function - __executable_start));
}

static void
write_children (FILE *file, const struct stack *parent)
{
  for (const struct stack *stack = parent->children; stack;
       stack = stack->sibling)
    {
      fprintf (file, "%llu", (unsigned long long)stack->count);
      write_frames (file, stack);
      fputc ('\n', file);
      write_children (file, stack);
    }
}

static __attribute__ ((destructor (101))) void
write_stacks (void)
{
  FILE *file = fopen ("shadow.txt", "w");

  write_children (file, &empty);
  fclose (file);
}
