/* The stacks of a report, and what its view makes of them.  */

#include "report/rows/stacks.h"

#include <string.h>

/* Return the length of NAME before the parentheses that its first LENGTH bytes
   end in, or 0 if they end in none.  */
static size_t
before_parentheses (const char *name, size_t length)
{
  size_t depth = 0;

  if (length == 0 || name[length - 1] != ')')
    return 0;
  while (length-- > 0)
    if (name[length] == ')')
      depth++;
    else if (name[length] == '(' && --depth == 0)
      return length;
  return 0;
}

/* Return NAME without the distinction that report/read/namesakes.h describes.
   A JSON report has only the whole name, so this goes by its text.  */
static const char *
function_name (struct report *report, const char *name)
{
  const size_t keyword_length = strlen ("operator");

  if (!strchr (name, '('))
    return name;

  size_t length = strlen (name), start = before_parentheses (name, length);
  if (start > 1 && name[start - 1] == ' ')
    length = start - 1;

  /* Qualifiers such as " const &" may follow the parameters.  */
  size_t end = length;
  while (end > 0 && strchr (" &aceilnostv", name[end - 1]))
    end--;
  start = before_parentheses (name, end);

  const bool is_call_operator = start >= keyword_length
                                && strncmp (name + start - keyword_length,
                                            "operator()", keyword_length + 2)
                                       == 0;
  return report_intern (report, name,
                        start > 0 && !is_call_operator ? start : length);
}

static unsigned
judge_frame (const struct stack_view *view, const struct stack *stack)
{
  if (!view->judge)
    return 0;
  return view->judge (stack->name, view->data)
         | (stack->function == stack->name
                ? 0
                : view->judge (stack->function, view->data));
}

const struct stack *
report_stack (struct report *report, const struct stack *parent,
              const char *name)
{
  struct stack *stack
      = pair_record (&report->stacks, &report->arena, (uintptr_t)parent,
                     (uintptr_t)name, sizeof *stack);

  if (stack->name)
    return stack;
  stack->parent = parent;
  stack->name = name;
  stack->function = function_name (report, name);
  stack->depth = stack_depth (parent) + 1;
  stack->length = (parent ? parent->length + 1 : 0) + strlen (name);

  const unsigned verdict = judge_frame (&report->view.stacks, stack);
  const struct stack *kept = parent ? parent->kept : NULL;
  stack->is_within
      = (verdict & FRAME_IS_WANTED) || (parent && parent->is_within);
  stack->kept = verdict & FRAME_IS_SKIPPED ? kept
                : kept == parent           ? stack
                                           : report_stack (report, kept, name);
  return stack;
}

/* Return room for SIZE bytes, which lasts until the next call.  */
static void *
workspace (struct report *report, size_t size)
{
  if (size > report->workspace_size)
    {
      report->workspace = arena_array (&report->arena, size, 2);
      report->workspace_size = 2 * size;
    }
  return report->workspace;
}

/* Return the names of the COUNT innermost frames of STACK.  */
static const char **
list_frames (struct report *report, const struct stack *stack, size_t count)
{
  const char **names = workspace (report, count * sizeof (char *));

  for (; count-- > 0; stack = stack->parent)
    names[count] = stack->name;
  return names;
}

const char **
stack_frames (struct report *report, const struct stack *stack)
{
  return list_frames (report, stack, stack_depth (stack));
}

/* Return REPORT's stack of the COUNT innermost frames of STACK.  */
static const struct stack *
copy_frames (struct report *report, const struct stack *stack, size_t count)
{
  const char **names = list_frames (report, stack, count);

  stack = NULL;
  for (size_t i = 0; i < count; i++)
    stack = report_stack (report, stack,
                          report_intern (report, names[i], strlen (names[i])));
  return stack;
}

const struct stack *
adopt_stack (struct report *report, const struct stack *stack)
{
  return copy_frames (report, stack, stack_depth (stack));
}

struct row *
stackless_row (struct report *report, enum group group)
{
  struct row **row = &report->stackless[group];

  if (!*row)
    {
      *row = arena_take (&report->arena, sizeof **row);
      (*row)->key = (struct row_key){ .group = group, .name = "" };
    }
  return *row;
}

const struct stack *
stack_in_view (struct report *report, const struct stack *stack)
{
  const uint64_t depth = report->view.stacks.depth;

  stack = stack ? stack->kept : NULL;
  return depth != 0 && stack_depth (stack) > depth
             ? copy_frames (report, stack, (size_t)depth)
             : stack;
}

const char *
stack_text (struct report *report, const struct stack *stack)
{
  if (!stack || stack->text)
    return stack ? stack->text : NULL;

  char *text = workspace (report, stack->length + 1);
  const struct stack *part = stack;
  for (; part && !part->text; part = part->parent)
    {
      const size_t start = part->parent ? part->parent->length + 1 : 0;

      memcpy (text + start, part->name, part->length - start);
      if (start > 0)
        text[start - 1] = ';';
    }
  if (part)
    memcpy (text, part->text, part->length);
  return ((struct stack *)stack)->text
         = report_intern (report, text, stack->length);
}
