/* The command `diff': what changed, and whether that is too much.  */

#include <stdlib.h>
#include <unistd.h>

#include "report/rows/lookup.h"
#include "tool/commands/commands.h"
#include "tool/diff/print-changes.h"
#include "tool/input/contexts.h"
#include "tool/input/inputs.h"
#include "tool/support/output.h"

enum
{
  EXIT_GROWTH = 1
};

struct diff
{
  struct options *options;
  struct report *report; /* The new one, which takes the notes.  */
  struct yardstick yardstick;
  struct change_group groups[GROUP_LIMIT];
  size_t failures;
};

static bool
is_over_limit (const struct options *options, const struct change *change)
{
  const enum figure figure = judged_figure (change);

  return options->fail_above
         && wide_less (
             wide_multiply (
                 wide_magnitude (change_scaled (change, OLD, figure)),
                 options->fail_above_millionths),
             wide_multiply (change_step (change, figure), 100 * MILLION));
}

static bool
has_changed (const struct change *change)
{
  const struct figure_list figures = change_figures (change);

  FOR_EACH_FIGURE (figure, figures)
    if (figure_has_changed (change, figure))
      return true;
  return figure_has_changed (change, FIGURE_COUNT);
}

/* Return true if the filters let CHANGE through.  */
static bool
is_wanted (struct diff *diff, const struct change *change)
{
  struct filter *filter = &diff->options->filter;
  const uint64_t *counts = change->counts;
  bool has_field = false, lacks_field = false;

  if (!filter_accepts_name (filter, &change->row)
      || (counts[OLD] < filter->min_count && counts[NEW] < filter->min_count)
      || (counts[OLD] > filter->max_count && counts[NEW] > filter->max_count))
    return false;
  for (enum side side = OLD; side < SIDES; side++)
    if (change->sides[side]
        && filter_finds_field (filter, change->sides[side]))
      has_field = true;
    else if (counts[side] != 0)
      lacks_field = true;
  if (has_field && lacks_field)
    report_note (diff->report, NOTE_ONE_SIDED, filter->field);
  return has_field && !lacks_field;
}

static void
add_pair (struct diff *diff, const struct row_pair *pair)
{
  struct change change = { .row = *pair->rows[pair->rows[NEW] ? NEW : OLD],
                           .yardstick = &diff->yardstick };
  struct change_group *group = &diff->groups[change.row.key.group];

  for (enum side side = OLD; side < SIDES; side++)
    if ((change.sides[side] = pair->rows[side]))
      change.counts[side] = pair->rows[side]->count;
  if (!is_wanted (diff, &change))
    return;
  group->total.counts[OLD] += change.counts[OLD];
  group->total.counts[NEW] += change.counts[NEW];
  change.is_over_limit = is_over_limit (diff->options, &change);
  diff->failures += change.is_over_limit;
  if (diff->options->shows_only_failures ? !change.is_over_limit
                                         : !has_changed (&change))
    return;

  const struct wide size
      = wide_magnitude (change_step (&change, change.row.ranked_by));
  struct change *kept = arena_take (&diff->report->arena, sizeof *kept);
  *kept = change;
  kept->row.count = size.high ? UINT64_MAX : size.low;
  kept->row.ranked_by = FIGURE_COUNT;
  group->changes[group->count++] = &kept->row;
}

/* Return the count of NAME in REPORT, which was read from PATH: as for
   dyncount_get, else in the first group that has it.  */
static uint64_t
find_divisor (struct report *report, const char *name, const char *path)
{
  long long count = report_lookup (report, name);

  for (enum group group = 0; count < 0 && group < GROUP_LIMIT; group++)
    report_read (report, group_name (group), name, "count", &count);
  if (count <= 0)
    fatal ("cannot divide by '%s': %s in %s", name,
           count < 0 ? "there is no such row" : "its count is 0", path);
  return (uint64_t)count;
}

static void
set_yardstick (struct diff *diff, const struct inputs inputs[SIDES])
{
  const struct options *options = diff->options;
  uint64_t *divisors = diff->yardstick.divisors;

  diff->yardstick.field = options->view.field;
  for (enum side side = OLD; side < SIDES; side++)
    divisors[side] = options->per
                         ? find_divisor (inputs[side].report, options->per,
                                         options->operands[side])
                         : 1;
  if (options->per)
    report_add_note (
        diff->report,
        (struct note){
            .kind = NOTE_PER,
            .subject = options->per,
            .cause = arena_concat (
                &diff->report->arena, numeral_count (divisors[OLD]).text,
                " old, ", numeral_count (divisors[NEW]).text, " new", NULL) });
}

static void
compare (struct diff *diff, const struct listing *const listings[SIDES])
{
  const struct report *old = listings[OLD]->report;
  struct report *report = diff->report;

  for (enum group i = 0; i < GROUP_LIMIT; i++)
    diff->groups[i] = (struct change_group){
      .changes = arena_array (&report->arena,
                              old->row_counts[i] + report->row_counts[i],
                              sizeof (struct row *)),
      .total = { .row.key = { .group = i, .name = "total" },
                 .yardstick = &diff->yardstick }
    };
  for (const struct row_pair *pair = pair_rows (&report->arena, listings);
       pair; pair = pair->next)
    add_pair (diff, pair);
  for (const struct kept_note *kept = old->notes; kept; kept = kept->next)
    if (kept->note.kind != NOTE_MATCHED && kept->note.kind != NOTE_UNMATCHED)
      report_add_note (report, kept->note);
  filter_notes (&diff->options->filter, report);
}

static void
complain_of_growth (const struct diff *diff)
{
  const char *limit = diff->options->fail_above,
             *field = diff->yardstick.field;
  const char *plural = diff->failures == 1 ? "" : "s";
  const int length = (int)strcspn (limit, "%");

  if (field)
    complain ("%s grew by more than %.*s%% in %zu row%s", field, length, limit,
              diff->failures, plural);
  else
    complain ("%zu count%s grew by more than %.*s%%", diff->failures, plural,
              length, limit);
}

/* Name each loss in LISTING, which was read from PATH.  Return true if there
   is one.  */
static bool
complain_of_losses (const struct listing *listing, const char *path)
{
  bool has_loss = false;

  for (size_t i = 0; i < listing->note_count; i++)
    if (listing->notes[i]->note.is_loss && note_sentence (listing->notes[i]))
      {
        complain ("%s is incomplete, so it cannot be judged: %s", path,
                  listing->notes[i]->text);
        has_loss = true;
      }
  return has_loss;
}

int
command_diff (struct options *options)
{
  struct inputs inputs[SIDES] = { 0 };
  const struct listing *listings[SIDES];

  if (options->shows_only_failures && !options->fail_above)
    usage_error ("--failures needs --fail-above");
  options->view.has_colour = wants_colour (STDOUT_FILENO);
  for (enum side side = OLD; side < SIDES; side++)
    {
      inputs[side].report = new_report (&options->view);
      inputs[side].maps = options->maps;
      inputs[side].firmware = options->firmware;
      inputs_read (&inputs[side], &options->operands[side], 1);
    }
  if (inputs[OLD].faults > 0 || inputs[NEW].faults > 0)
    return EXIT_TROUBLE;
  align_contexts (&inputs[OLD].report, &inputs[NEW].report);

  struct diff diff = { .options = options, .report = inputs[NEW].report };
  set_yardstick (&diff, inputs);
  for (enum side side = OLD; side < SIDES; side++)
    listings[side] = listing_new (inputs[side].report);
  compare (&diff, listings);

  struct sink *sink = sink_open (STDOUT_FILENO);
  print_changes (sink, listing_new (diff.report), diff.groups,
                 options->shows_only_failures ? "Nothing is over the limit\n"
                                              : "No changes\n");

  bool has_trouble = !sink_close (sink);
  for (enum side side = OLD; options->fail_above && side < SIDES; side++)
    has_trouble
        |= complain_of_losses (listings[side], options->operands[side]);
  if (has_trouble)
    return EXIT_TROUBLE;
  if (diff.failures == 0)
    return EXIT_SUCCESS;
  complain_of_growth (&diff);
  return EXIT_GROWTH;
}
