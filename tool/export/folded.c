/* Folded stacks, as flame-graph tools read them: a line for each row, with its
   frames joined by ';', a space, and its weight.  */

#include "tool/export/folded.h"

#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "report/rows/tree.h"
#include "report/support/unicode.h"
#include "tool/export/export.h"
#include "tool/support/output.h"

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

/* Print the frames of ROW, and the space after them.  */
static void
print_frames (struct sink *sink, const struct listing *listing,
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
}

/* Return the group to draw, of the set GROUPS.  Stop if that is not clear.  */
static enum group
choose_group (struct arena *arena, uint32_t groups)
{
  const char *names = "";

  if (groups == COST_GROUPS)
    return GROUP_INSTRUCTIONS;
  if (__builtin_popcount (groups) == 1)
    return (enum group)__builtin_ctz (groups);
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (groups >> group & 1)
      names = arena_concat (arena, names, *names ? ", " : "",
                            group_name (group), NULL);
  fatal ("folded stacks hold one group; choose with --group among %s", names);
}

/* Stop unless the weights of SECTION, if there is one, can be drawn.  */
static void
insist_on_shares (const struct listing *listing, const struct section *section)
{
  if (section && !figure_own_part (section->ranked_by))
    fatal ("folded stacks are added up, which %s cannot be",
           listing->view.field);
  if (section && !section->has_shares)
    fatal ("folded stacks cannot hold a negative %s", listing->view.field);
}

static void
print_folded (struct sink *sink, const struct listing *rows,
              const struct listing *lines)
{
  uint32_t groups = 0;

  (void)lines;
  for (size_t i = 0; i < rows->section_count; i++)
    groups |= UINT32_C (1) << rows->sections[i].group;
  if (groups == 0)
    return;

  const struct section *section
      = listing_section (rows, choose_group (rows->arena, groups));
  insist_on_shares (rows, section);
  order_rows (rows->arena, section->rows, section->row_count, rows->view.sort);
  for (size_t i = 0; i < section->row_count; i++)
    if (row_own_weight (section->rows[i]) != 0)
      {
        print_frames (sink, rows, section->rows[i]);
        sink_number (sink, row_own_weight (section->rows[i]));
        sink_text (sink, "\n");
      }
}

/* The weights must be whole, so --per scales OLD to the length of NEW.  */
static void
print_change (struct sink *sink, const struct listing *const listings[SIDES],
              const struct change *change)
{
  const uint64_t *divisors = change->yardstick->divisors;
  const enum side named = change->sides[NEW] ? NEW : OLD;
  long double weights[SIDES] = { 0 };

  for (enum side side = OLD; side < SIDES; side++)
    if (change->sides[side])
      weights[side] = row_own_weight (change->sides[side]);
  if (change_is_sum (change) || (weights[OLD] == 0 && weights[NEW] == 0))
    return;
  print_frames (sink, listings[named], change->sides[named]);
  sink_printf (sink, "%.0Lf %.0Lf\n",
               weights[OLD] * divisors[NEW] / divisors[OLD], weights[NEW]);
}

void
folded_print_changes (struct sink *sink,
                      const struct listing *const listings[SIDES],
                      const struct change_group *groups)
{
  struct arena *arena = listings[NEW]->arena;
  uint32_t present = 0;

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    present |= (uint32_t)(groups[group].count > 0) << group;
  if (present == 0)
    return;

  /* The data of a gate usually has the heap beside cost.  */
  if (present & IN_GROUP (INSTRUCTIONS))
    present &= ~IN_GROUP (HEAP);

  const enum group group = choose_group (arena, present);
  for (enum side side = OLD; side < SIDES; side++)
    insist_on_shares (listings[side], listing_section (listings[side], group));
  order_rows (arena, groups[group].changes, groups[group].count, SORT_NAME);
  for (size_t i = 0; i < groups[group].count; i++)
    print_change (sink, listings, change_of (groups[group].changes[i]));
}

const struct export export_folded = { .name = "folded",
                                      .needs_rows = true,
                                      .needs_stacks = true,
                                      .print = print_folded };
