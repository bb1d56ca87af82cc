/* Taking one reading of some processes from a later one.  */

#include "tool/input/subtract.h"

#include <string.h>

#include "report/rows/notes.h"
#include "report/rows/processes.h"
#include "report/rows/stacks.h"
#include "report/support/numerals.h"
#include "tool/input/merge.h"

enum resets_between
find_resets (const struct report *earlier, const struct report *later)
{
  struct arena arena = { .escape = &last_resort };
  uint64_t count = 0;

  /* A process that started after those of EARLIER has no counts in it.  */
  for (struct pair_key **next = hash_set_items (&later->facts.resets, &arena);
       *next; next++)
    count += (*next)->first <= earlier->facts.last_start
             && !pair_find (&earlier->facts.resets, (*next)->first,
                            (*next)->second);
  arena_clear (&arena);
  return count == 0                    ? NONE_RESET
         : count == earlier->processes ? ALL_RESET
                                       : SOME_RESET;
}

/* Replace *REPORT, some of whose keys have changed, by a sound one.  */
static void
index_again (struct report **report)
{
  struct report *old = *report;

  *report = copy_report (old, NULL, NULL);
  report_free (old);
}

void
follow_threads (struct report **earlier, const struct report *later)
{
  struct renaming
  {
    struct pair_key old_label;
    const char *label;
  } * renaming;
  struct report *old = *earlier;
  struct arena arena = { .escape = &last_resort };
  struct hash_set renamings = { 0 };

  for (struct thread_label **next
       = hash_set_items (&old->facts.threads, &arena);
       *next; next++)
    {
      struct thread_label *thread = *next;
      const struct thread_label *now = pair_find (
          &later->facts.threads, thread->key.first, thread->key.second);

      if (!now || strcmp (now->label, thread->label) == 0)
        continue;
      renaming = pair_record (&renamings, &arena, (uintptr_t)thread->label, 0,
                              sizeof *renaming);
      renaming->label = thread->label = report_string (old, now->label);
    }
  if (renamings.count > 0)
    {
      for (enum group group = 0; group < GROUP_LIMIT; group++)
        for (struct row *row = old->rows[group]; row; row = row->next)
          if ((renaming
               = pair_find (&renamings, (uintptr_t)row->key.context, 0)))
            row->key.context = renaming->label;
      index_again (earlier);
    }
  arena_clear (&arena);
}

/* Return true if a row of EARLIER that has a stack is less, or not, in LATER.
 */
static bool
has_lost_stack (const struct report *earlier, struct report *later)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *old = earlier->rows[group]; old; old = old->next)
      if (old->key.stack)
        {
          const struct row *row = find_counterpart (later, old);

          if (old->count > (row ? row->count : 0))
            return true;
        }
  return false;
}

static void
join_namesake_frames (struct report **report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = (*report)->rows[group]; row; row = row->next)
      row->key.stack = stack_of_functions (*report, row->key.stack);
  index_again (report);
}

void
follow_names (struct report **earlier, struct report **later)
{
  follow_threads (earlier, *later);
  if (!has_lost_stack (*earlier, *later))
    return;
  join_namesake_frames (earlier);
  join_namesake_frames (later);
}

static void
subtract_row (struct report *report, struct row *row,
              const struct row *earlier)
{
  reduce (&row->count, earlier->count);
  row->flags |= earlier->flags & ROW_LACKS_INCLUSIVE;
  for (enum figure figure = FIGURE_COUNT;
       row->amounts && figure < FIGURE_LIMIT; figure++)
    if (figure_table[figure].merge == MERGE_SUM)
      reduce (&row->amounts[figure], row_amount (earlier, figure));
    else if (row->amounts[figure] != 0
             && row->amounts[figure] <= row_amount (earlier, figure))
      report_note (report, NOTE_SINCE_BOUND, figure_table[figure].name);
  if (row->values && earlier->values)
    {
      struct distribution *values = row->values;

      distribution_subtract (values, earlier->values);
      if (group_table[row->key.group].has_histogram)
        row->count = values->count;
      /* The plain format shows no extremes of a time.  */
      if ((wide_less (values->min, wide_unsigned (0))
           || wide_less (wide_unsigned (EXACT_MAX), values->max))
          && (group_table[row->key.group].has_histogram
              || report->view.format != FORMAT_PLAIN))
        report_note (report, NOTE_SINCE_EXTREMES, NULL);
    }
}

void
subtract_report (struct report *report, const struct report *earlier)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *old = earlier->rows[group]; old; old = old->next)
      {
        struct row *row = find_counterpart (report, old);

        if (old->count > (row ? row->count : 0))
          report_note (report, NOTE_SINCE_HIGHER, NULL);
        if (row)
          subtract_row (report, row, old);
      }
  if (earlier->rows[GROUP_HEAP] && earlier->view.span != SPAN_BEFORE_RESET)
    report_note (report, NOTE_SINCE_HEAP, NULL);
  report_spread_lack (report);
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    reduce (&stackless_row (report, group)->count,
            stackless_count (earlier, group));
  for (const struct kept_note *kept = earlier->notes; kept; kept = kept->next)
    if (kept->note.is_loss)
      report_add_note (report, kept->note);
}
