/* The functions of two readings, and the one that answers for a row.  */

#include "tool/check/functions.h"

#include <string.h>

#include "abi/hash.h"
#include "report/rows/ranks.h"
#include "report/rows/stacks.h"
#include "tool/diff/outlines.h"

struct function_name
{
  struct pair_key interned;
  struct function *function;
};

struct function *
function_named (struct functions *functions, const char *name)
{
  if (!name)
    return NULL;

  struct function_name *known
      = pair_record (&functions->by_name, functions->arena, (uintptr_t)name, 0,
                     sizeof *known);
  if (!known->function)
    {
      const char *outline = without_lambda_lines (functions->arena, name);
      const size_t length = strlen (outline);

      known->function = pair_record (&functions->by_outline, functions->arena,
                                     hash_bytes (outline, length), length,
                                     sizeof *known->function);
      known->function->name = name;
    }
  return known->function;
}

void
functions_add (struct functions *functions, const struct report *report,
               enum side side)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group]; row; row = row->next)
      {
        const struct place *place = &row->place;
        struct function *function
            = function_named (functions, place->function);

        if (function && !row_is_idle (row))
          function->is_present[side] = true;
        if (function && group == GROUP_INSTRUCTIONS && row->count != 0)
          function->has_instructions = true;
        if (function && place->file && place->path == place->function_path)
          function->definition
              = (struct place){ .file = place->file,
                                .path = place->path,
                                .line = place->function_line };
      }
  for (struct stack **next
       = hash_set_items (&report->stacks, functions->arena);
       *next; next++)
    function_named (functions, (*next)->function)->is_present[side] = true;
}

/* Return true if NAME is that of a constructor, a destructor or an assignment
   operator.  */
static bool
is_special_member (const char *name)
{
  const char *colon = strrchr (name, ':');
  const char *member = colon ? colon + 1 + (colon[1] == '~') : name;

  return strcmp (member, "operator=") == 0 || strstr (name, member) < member;
}

const struct stack *
owning_frame (struct functions *functions, const struct stack *stack,
              const char **callee)
{
  const char *skipped = NULL;

  for (const struct stack *frame = stack; frame; frame = frame->parent)
    {
      if (!is_library_function (frame->name)
          && (!is_special_member (frame->function)
              || function_named (functions, frame->function)
                     ->has_instructions))
        {
          *callee = skipped;
          return frame;
        }
      skipped = frame->function;
    }
  return users_frame (stack, callee);
}
