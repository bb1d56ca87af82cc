/* Stacks on the HTML page.  The flame graph has them, and the other views have
   the sums over them.  */

#include "report/rows/stacks.h"
#include "report/rows/tree.h"
#include "tool/export/html.h"
#include "tool/input/merge.h"
#include "tool/input/rejoin.h"

bool
html_has_stacks (const struct listing *listing)
{
  for (size_t i = 0; i < listing->section_count; i++)
    if (section_has_stacks (&listing->sections[i]))
      return true;
  return false;
}

static struct row
without_stack (const struct row *row)
{
  struct row copy = *row;

  copy.key.stack = NULL;
  if (row->flags & ROW_HAS_STACK)
    copy.key.context = NULL;
  copy.flags &= ~(unsigned)(ROW_HAS_STACK | ROW_SUPERSEDED);
  return copy;
}

/* A sum is listed if any of its parts is.  It takes in the hidden parts too,
   or it would not be the count of what it names.  */
const struct listing *
html_join_stacks (const struct listing *listing)
{
  struct report *joined = new_report (&listing->view);
  struct rejoining rejoining = rejoin_start (joined, listing->report);

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = listing->report->rows[group]; row;
         row = row->next)
      if (!(row->flags & ROW_SUPERSEDED) || row->count != 0)
        {
          struct row part = without_stack (row);
          part.flags |= ROW_HIDDEN;
          rejoin_add (&rejoining, row, row->key.stack,
                      merge_row (joined, &part));
        }
  rejoin_finish (&rejoining);
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        const struct row part = without_stack (listing->sections[i].rows[j]);
        report_row (joined, &part.key)->flags &= ~(unsigned)ROW_HIDDEN;
      }
  return listing_new (joined);
}

static size_t
stack_number (struct page *page, const struct stack *stack)
{
  return stack ? html_number (page, &page->stacks, stack)->number : 0;
}

/* Return how FIGURE of ROW compares with 0: -1 if it is less on any side of a
   diff, else 1 if it is more on any.  */
static int
sign_of (const struct page *page, const struct row *row, enum figure figure)
{
  int sign = 0;

  for (enum side side = page->yardstick ? OLD : NEW; side < SIDES; side++)
    {
      struct wide value;

      if (!html_figure (page, row, side, figure, &value))
        continue;
      if (wide_is_negative (value))
        return -1;
      sign |= !wide_equal (value, wide_unsigned (0));
    }
  return sign;
}

/* A graph adds up the own part of a figure, which must nowhere be negative. Of
   the columns that share an own part, the first stands for all.  */
size_t
html_flame_columns (const struct page *page, const struct section *section,
                    size_t *chosen)
{
  const struct columns columns = html_columns (section->group);
  bool is_taken[FIGURE_LIMIT] = { false };
  size_t count = 0;

  if (!section_has_stacks (section))
    return 0;
  for (size_t i = 0; i < columns.count; i++)
    {
      const struct column *column = &columns.all[i];
      const enum figure own = columns.all[column->own_part].figure;
      bool is_fit = column->is_shown && column->adds_up && !is_taken[own]
                    && !figure_table[column->figure].is_mean;

      for (size_t j = 0; is_fit && j < section->row_count; j++)
        is_fit = sign_of (page, section->rows[j], own) >= 0;
      if (is_fit)
        {
          is_taken[own] = true;
          chosen[count++] = i;
        }
    }
  return count;
}

static void
next_amount (struct page *page, const struct row *row, enum side side,
             enum figure figure)
{
  struct wide value;

  html_next_number (page, html_figure (page, row, side, figure, &value)
                              ? value
                              : wide_unsigned (0));
}

/* Return true if ROW belongs to the last frame of its stack.  So do the lines
   of a function that --skip has charged to its caller.  */
static bool
is_of_last_frame (const struct row *row)
{
  return row_is_its_frame (row)
         || (row->key.group == GROUP_INSTRUCTIONS && row->key.stack);
}

/* A sample ends in the name of its row, unless it belongs to the last frame.
   Return false if all its FIGURES are 0, and print nothing.  */
static bool
print_sample (struct page *page, const struct row *row,
              const enum figure *figures, const char *separator)
{
  const enum figure *figure = figures;

  while (*figure && sign_of (page, row, *figure) == 0)
    figure++;
  if (!*figure)
    return false;
  sink_text (page->sink, separator);
  sink_number (page->sink, stack_number (page, row->key.stack));
  html_next_name (page, is_of_last_frame (row) ? NULL : row->key.name);
  html_next_place (page, &row->place);
  for (figure = figures; *figure; figure++)
    {
      next_amount (page, row, NEW, *figure);
      if (page->yardstick)
        next_amount (page, row, OLD, *figure);
    }
  return true;
}

static void
print_samples (struct page *page, const struct section *section)
{
  const struct columns columns = html_columns (section->group);
  size_t chosen[FIGURE_LIMIT];
  enum figure figures[FIGURE_LIMIT] = { FIGURE_NONE };
  const char *separator = "";

  for (size_t i = html_flame_columns (page, section, chosen); i-- > 0;)
    figures[i] = columns.all[columns.all[chosen[i]].own_part].figure;
  if (!figures[0])
    return;
  html_open_part (page, "samples", section->group);
  sink_text (page->sink, "[");
  for (size_t i = 0; i < section->row_count; i++)
    if (print_sample (page, section->rows[i], figures, separator))
      separator = ",\n";
  sink_text (page->sink, "]");
  html_close_part (page);
}

/* Printing a stack numbers its parent, and so may lengthen the list.  */
static void
print_stack_list (struct page *page)
{
  html_open_part (page, "stacks", 0);
  sink_text (page->sink, "[0,0");
  for (const struct numbered *entry = page->stacks.first; entry;
       entry = entry->next)
    {
      const struct stack *stack = entry->item;

      html_next_count (page, stack_number (page, stack->parent));
      html_next_name (page, stack->name);
    }
  sink_text (page->sink, "]");
  html_close_part (page);
}

/* Set *HEAD to the start of the function that ROW is named after, and return
   true, if ROW knows it.  */
static bool
find_head (const struct row *row, struct place *head)
{
  *head = row->place;
  if (row->key.group == GROUP_FUNCTIONS)
    return head->path;
  head->line = head->function_line;
  return head->path && head->function_path == head->path && head->line > 0
         && head->function == row->key.name
         && !group_table[row->key.group].counts_uses;
}

/* Learn from ROW about the function of its last frame.  KNOWN has the frames
   whose heads have been printed.  */
static void
study_frame (struct page *page, const struct row *row, struct hash_set *known)
{
  const char *frame = row->key.stack->name;
  struct place head;

  html_subject (page, row)->frame = frame;
  if (!pair_find (known, (uintptr_t)frame, 0) && find_head (row, &head))
    {
      pair_record (known, page->arena, (uintptr_t)frame, 0,
                   sizeof (struct pair_key));
      html_next_name (page, frame);
      html_next_function (page, &head);
    }
}

static void
print_heads (struct page *page, const struct listing *listing)
{
  struct hash_set known = { 0 };

  html_open_part (page, "heads", 0);
  sink_text (page->sink, "[0,0,0");
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      if (row_is_its_frame (listing->sections[i].rows[j]))
        study_frame (page, listing->sections[i].rows[j], &known);
  sink_text (page->sink, "]");
  html_close_part (page);
}

void
html_print_stacks (struct page *page, const struct listing *listing)
{
  for (size_t i = 0; i < listing->section_count; i++)
    print_samples (page, &listing->sections[i]);
  print_stack_list (page);
  print_heads (page, listing);
}
