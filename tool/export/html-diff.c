/* The HTML page of a diff.  It is the page of a report whose rows are changes,
   in the terms of the new report.  */

#include "tool/export/html-diff.h"

#include "report/rows/stacks.h"
#include "tool/input/real-files.h"

/* The stack of the new report that answers to one of the old.  */
struct translation
{
  struct pair_key old;
  const struct stack *stack;
};

struct translator
{
  struct report *report; /* The new one.  */
  struct hash_set stacks, files;
};

static struct translation *
translation_of (struct translator *translator, const struct stack *old)
{
  return pair_record (&translator->stacks, &translator->report->arena,
                      (uintptr_t)old, 0, sizeof (struct translation));
}

/* Frames may have other names in the new report, as lambdas do after any edit
   above them.  Rows that were paired show which.  */
static void
learn_frames (struct translator *translator, const struct change *change)
{
  if (!change->sides[OLD] || !change->sides[NEW])
    return;

  const struct stack *old = change->sides[OLD]->key.stack;
  for (const struct stack *new = change->sides[NEW]->key.stack;
       old &&new && !translation_of (translator, old)->stack;
       old = old->parent, new = new->parent)
    translation_of (translator, old)->stack = new;
}

static const struct stack *
translate (struct translator *translator, const struct stack *old)
{
  /* Each pass translates the outermost frame that is still unknown.  */
  while (old && !translation_of (translator, old)->stack)
    {
      const struct stack *first = old;
      while (first->parent
             && !translation_of (translator, first->parent)->stack)
        first = first->parent;
      translation_of (translator, first)->stack = report_stack (
          translator->report,
          first->parent ? translation_of (translator, first->parent)->stack
                        : NULL,
          report_string (translator->report, first->name));
    }
  return old ? translation_of (translator, old)->stack : NULL;
}

/* Return the row of a copy of CHANGE that the page can show.  Changes have no
   subtotals, and a row that is gone has no place in today's source.  */
static const struct row *
page_row (struct translator *translator, const struct change *change)
{
  struct change *copy = arena_take (&translator->report->arena, sizeof *copy);
  struct row *row = &copy->row;

  *copy = *change;
  row->family = NULL;
  row->subtotal = NULL;
  row->values = NULL;
  if (change->sides[NEW])
    move_to_real_file (translator->report, &translator->files, &row->place);
  else
    {
      const bool is_its_frame = row_is_its_frame (row);

      row->place = (struct place){ 0 };
      row->key.stack = translate (translator, row->key.stack);
      if (is_its_frame)
        row->key.name = row->key.stack->function;
    }
  return row;
}

/* Return a listing like MODEL that has GROUPS, whose new report is REPORT.  */
static struct listing
list_changes (const struct listing *model, struct report *report,
              const struct change_group *groups)
{
  struct translator translator = { .report = report };
  struct listing listing = *model;

  listing.report = report;
  listing.section_count = 0;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (size_t i = 0; i < groups[group].count; i++)
      learn_frames (&translator, change_of (groups[group].changes[i]));
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (groups[group].count > 0)
      {
        const size_t count = groups[group].count;
        const struct row **rows
            = arena_array (model->arena, count, sizeof (struct row *));

        for (size_t i = 0; i < count; i++)
          rows[i]
              = page_row (&translator, change_of (groups[group].changes[i]));
        listing.sections[listing.section_count++] = (struct section){
          .group = group, .rows = rows, .row_count = count
        };
      }
  return listing;
}

void
html_print_diff (struct sink *sink, const struct listing *listing,
                 const struct change_group *tables,
                 const struct change_group *stacks,
                 struct report *stack_report)
{
  const struct listing table_rows
      = list_changes (listing, listing->report, tables);
  const struct listing stack_rows
      = list_changes (listing, stack_report, stacks);
  const struct listing no_sites
      = { .report = stack_report, .arena = listing->arena };
  struct page page = { .sink = sink,
                       .arena = listing->arena,
                       .report = stack_report,
                       .yardstick = tables->total.yardstick };

  html_print_page (&page, &(struct page_rows){ .whole = listing,
                                               .tables = &table_rows,
                                               .stacks = &stack_rows,
                                               .sites = &no_sites });
}
