/* Stacks on the HTML page.  The flame graph has them, and the other views have
   the sums over them.  */

#include "report/rows/stacks.h"
#include "report/rows/tree.h"
#include "tool/export/html.h"
#include "tool/input/merge.h"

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

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = listing->report->rows[group]; row;
         row = row->next)
      if (!(row->flags & ROW_SUPERSEDED) || row->count != 0)
        {
          struct row part = without_stack (row);
          part.flags |= ROW_HIDDEN;
          merge_row (joined, &part);
        }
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

/* A row of the flame graph ends in its own name, unless that would repeat the
   last frame.  */
static void
print_samples (struct page *page, const struct section *section)
{
  const struct columns columns = html_columns (section->group);
  const char *separator = "\n[";

  html_open_part (page, "samples", section->group);
  sink_text (page->sink, "[");
  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct row *row = section->rows[i];

      if (row->count == 0 && row_weight (row) == 0)
        continue;
      sink_text (page->sink, separator);
      sink_number (page->sink, stack_number (page, row->key.stack));
      html_next_name (page, row_is_its_frame (row) ? NULL : row->key.name);
      html_next_place (page, &row->place);
      html_next_figures (page, row, &columns);
      sink_text (page->sink, "]");
      separator = ",[";
    }
  sink_text (page->sink, "]");
  html_close_part (page);
}

struct frame_place
{
  struct pair_key stack;
  const struct place *place;
};

/* A frame stands where its entries are counted.  */
static void
find_frames (struct page *page, struct hash_set *frames)
{
  for (const struct row *row = page->report->rows[GROUP_FUNCTIONS]; row;
       row = row->next)
    if (row_is_its_frame (row) && !(row->flags & ROW_HIDDEN))
      {
        struct frame_place *frame = pair_record (
            frames, page->arena, (uintptr_t)row->key.stack, 0, sizeof *frame);
        frame->place = &row->place;
      }
}

/* Printing a stack numbers its parent, and so may lengthen the list.  */
static void
print_frames (struct page *page)
{
  static const struct place nowhere;
  struct hash_set frames = { 0 };

  find_frames (page, &frames);
  html_open_part (page, "stacks", 0);
  sink_text (page->sink, "[null");
  for (const struct numbered *entry = page->stacks.first; entry;
       entry = entry->next)
    {
      const struct stack *stack = entry->item;
      const struct frame_place *frame
          = pair_find (&frames, (uintptr_t)stack, 0);

      sink_text (page->sink, ",[");
      sink_number (page->sink, stack_number (page, stack->parent));
      html_next_name (page, stack->name);
      html_next_place (page, frame ? frame->place : &nowhere);
      sink_text (page->sink, "]");
    }
  sink_text (page->sink, "]");
  html_close_part (page);
}

void
html_print_stacks (struct page *page, const struct listing *lines)
{
  for (size_t i = 0; i < lines->section_count; i++)
    if (section_has_stacks (&lines->sections[i]))
      print_samples (page, &lines->sections[i]);
  print_frames (page);
}
