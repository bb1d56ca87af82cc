/* Folded stacks, as flame-graph tools read them: a line for each row, with its
   frames joined by ';', a space, and its weight.  */

#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "report/rows/tree.h"
#include "report/support/unicode.h"
#include "tool/export/export.h"
#include "tool/support/messages.h"

/* Return the space in NAME that only a number follows, or null.  */
static const char *
space_before_number (const char *name)
{
  const char *space = strrchr (name, ' ');

  return space && space[1 + strspn (space + 1, "0123456789.")] == '\0' ? space
                                                                       : NULL;
}

/* The format has no way to quote its separators.  A line that ends in two
   numbers is taken to hold counts before and after a change.  */
static void
print_frame (struct sink *sink, struct arena *arena, const char *name,
             const char *end)
{
  name = utf8_printable (arena, name);

  const char *space = space_before_number (name);
  for (; *name; name++)
    if (*name == ';' || name == space)
      sink_text (sink, *name == ';' ? "\\x3b" : "\\x20");
    else
      sink_bytes (sink, name, 1);
  sink_text (sink, end);
}

static void
print_row (struct sink *sink, const struct listing *listing,
           const struct row *row)
{
  const char **frames = stack_frames (listing->report, row->key.stack);
  const bool is_frame = row_is_its_frame (row);

  for (size_t i = 0; i < stack_depth (row->key.stack) - is_frame; i++)
    print_frame (sink, listing->arena, frames[i], ";");
  if (!row->key.stack && row->key.context && row->key.context != row->key.name)
    print_frame (sink, listing->arena, row->key.context, ";");
  print_frame (sink, listing->arena,
               is_frame ? row->key.stack->name : row->key.name, " ");
  sink_number (sink, row_own_weight (row));
  sink_text (sink, "\n");
}

static void
print_folded (struct sink *sink, const struct listing *rows,
              const struct listing *lines)
{
  const struct section *section = rows->sections;

  (void)lines;
  if (rows->section_count > 1)
    {
      const char *names = group_name (section->group);
      for (size_t i = 1; i < rows->section_count; i++)
        names = arena_concat (rows->arena, names, ", ",
                              group_name (section[i].group), NULL);
      fatal ("folded stacks hold one group; choose with --group among %s",
             names);
    }
  if (rows->section_count == 0)
    return;
  if (!figure_own_part (section->ranked_by))
    fatal ("folded stacks are added up, which %s cannot be", rows->view.field);
  if (!section->has_shares)
    fatal ("folded stacks cannot hold a negative %s", rows->view.field);
  order_rows (rows->arena, section->rows, section->row_count, rows->view.sort);
  for (size_t i = 0; i < section->row_count; i++)
    if (row_own_weight (section->rows[i]) != 0)
      print_row (sink, rows, section->rows[i]);
}

const struct export export_folded
    = { .name = "folded", .needs_rows = true, .print = print_folded };
