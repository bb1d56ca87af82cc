/* One edit changes a function under all its stacks, a rename changes all the
   stacks below it, and one more copy in C++ changes dozens of functions of the
   library.  An overview has none of those rows.  */

#include "tool/diff/overview.h"

#include "report/report.h"
#include "report/rows/notes.h"
#include "report/rows/parts.h"
#include "report/rows/stacks.h"
#include "tool/diff/library.h"
#include "tool/input/merge.h"

struct owner
{
  struct pair_key stack;
  struct row *row; /* The instructions of its last frame.  */
};

static struct owner *
owner_of (struct report *report, struct hash_set *owners,
          const struct stack *stack)
{
  return pair_record (owners, &report->scratch, (uintptr_t)stack, 0,
                      sizeof (struct owner));
}

/* Give the instructions of the C++ library to the functions that called it.
   Return true if there were any.  */
static bool
charge_callers (struct report *report)
{
  struct row *const rows = report->rows[GROUP_INSTRUCTIONS];
  struct hash_set owners = { 0 };
  bool has_moved = false;
  const char *callee;

  for (struct row *row = rows; row; row = row->next)
    for (const struct row_part *part = row->parts; part; part = part->next)
      if (part->stack
          && (part->stack->function == row->key.name
              || part->stack->name == row->key.name))
        owner_of (report, &owners, part->stack)->row = row;
  for (struct row *row = rows; row; row = row->next)
    for (const struct row_part *part = row->parts; part; part = part->next)
      {
        const struct stack *frame = users_frame (part->stack, &callee);
        struct row *caller
            = callee ? owner_of (report, &owners, frame)->row : NULL;

        if (!caller)
          continue;
        caller->count += part->count;
        row->count -= part->count;
        has_moved = true;
      }
  arena_clear (&report->scratch);
  return has_moved;
}

static void
charge_allocations (struct report *report)
{
  const char *callee;

  for (struct row *row = report->rows[GROUP_HEAP]; row; row = row->next)
    if (row->key.stack)
      row->place.function = users_frame (row->key.stack, &callee)->function;
}

static enum report_context
without_stack (const struct row *row, const void *data)
{
  (void)data;
  return !(row->flags & ROW_HAS_STACK)    ? CONTEXT_AS_BUILT
         : row_lies_in_its_function (row) ? CONTEXT_NONE
                                          : CONTEXT_FUNCTION;
}

void
make_overview (struct report *reports[SIDES])
{
  const bool has_parts
      = parts_are_whole (reports[OLD]) && parts_are_whole (reports[NEW]);

  for (enum side side = OLD; side < SIDES; side++)
    {
      struct report *split = reports[side];

      if (has_parts && charge_callers (split))
        report_note (split, NOTE_LIBRARY_IN_CALLERS, NULL);
      if (has_parts)
        charge_allocations (split);
      if (split->stacks.count == 0)
        continue;
      split->view.stacks.keeps_parts = false;
      reports[side] = copy_report (split, without_stack, NULL);
      report_free (split);
    }
}
