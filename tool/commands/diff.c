/* The command `diff': what changed, and whether that is too much.  */

#include <stdlib.h>
#include <unistd.h>

#include "tool/commands/commands.h"
#include "tool/commands/show.h"
#include "tool/diff/overview.h"
#include "tool/diff/print-changes.h"
#include "tool/diff/sides.h"
#include "tool/diff/vouch.h"
#include "tool/export/export.h"
#include "tool/export/folded.h"
#include "tool/export/html-diff.h"
#include "tool/support/output.h"

enum
{
  FEW_ROWS = 5
};

struct diff
{
  struct options *options;
  struct report *report; /* The new one, which takes the notes.  */
  struct yardstick yardstick;
  struct change_group groups[GROUP_LIMIT];
  size_t judged, failures; /* Numbers of rows.  */
  bool keeps_unchanged;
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

/* Return true if the count of CHANGE, or its field, reaches LEAST on a side.
 */
static bool
reaches (const struct change *change, uint64_t least)
{
  for (enum side side = OLD; side < SIDES; side++)
    if (change->counts[side] >= least
        || !wide_less (wide_magnitude (change_value (change, side,
                                                     judged_figure (change))),
                       wide_unsigned (least)))
      return true;
  return false;
}

/* Return true if the filters let CHANGE through.  */
static bool
is_wanted (struct diff *diff, const struct change *change)
{
  struct filter *filter = &diff->options->filter;
  const uint64_t *counts = change->counts;
  bool has_field = false, lacks_field = false;

  if (!filter_accepts_name (filter, &change->row)
      || !reaches (change, filter->min_count)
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
  diff->judged++;
  change_add (&group->total, &change);
  change.is_over_limit = is_over_limit (diff->options, &change);
  diff->failures += change.is_over_limit;
  if (diff->options->shows_only_failures
          ? !change.is_over_limit
          : !diff->keeps_unchanged && !has_changed (&change))
    return;

  const struct wide size
      = wide_magnitude (change_step (&change, change.row.ranked_by));
  struct change *kept = arena_take (&diff->report->arena, sizeof *kept);
  *kept = change;
  kept->row.count = size.high ? UINT64_MAX : size.low;
  kept->row.ranked_by = FIGURE_COUNT;
  group->changes[group->count++] = &kept->row;
}

static void
compare (struct diff *diff, const struct comparison *comparison)
{
  const struct report *old = comparison->listings[OLD]->report;
  struct report *report = diff->report;

  for (enum group i = 0; i < GROUP_LIMIT; i++)
    diff->groups[i] = (struct change_group){
      .changes = arena_array (&report->arena,
                              old->row_counts[i] + report->row_counts[i],
                              sizeof (struct row *)),
      .total = { .row.key = { .group = i, .name = "total" },
                 .yardstick = &diff->yardstick }
    };
  for (const struct row_pair *pair = comparison->pairs; pair;
       pair = pair->next)
    add_pair (diff, pair);
  adopt_old_notes (old, report);
  filter_notes (&diff->options->filter, report);
}

/* Make RESULT compare LISTINGS as DIFF does, but keep the unchanged rows.  */
static void
compare_whole (struct diff *result, const struct diff *diff,
               const struct listing *const listings[SIDES])
{
  struct comparison comparison
      = { .listings = { listings[OLD], listings[NEW] } };

  *result = (struct diff){ .options = diff->options,
                           .report = listings[NEW]->report,
                           .yardstick = diff->yardstick,
                           .keeps_unchanged = true };
  comparison.pairs = pair_rows (&result->report->arena, listings);
  compare (result, &comparison);
}

/* The page has the rows of COMPARISON for its tables, and STACKS for its flame
   graphs.  Those judge nothing.  */
static void
print_page (struct sink *sink, const struct diff *diff,
            const struct comparison *comparison,
            struct report *const stacks[SIDES])
{
  const struct listing *tables[SIDES], *graphs[SIDES];
  struct options unjudged = *diff->options;
  struct diff of_tables, of_graphs;

  for (enum side side = OLD; side < SIDES; side++)
    {
      tables[side] = html_table_listing (comparison->listings[side]);
      graphs[side] = listing_new (stacks[side]);
    }
  unjudged.fail_above = NULL;
  unjudged.shows_only_failures = false;
  compare_whole (&of_tables, diff, tables);
  compare_whole (
      &of_graphs,
      &(struct diff){ .options = &unjudged, .yardstick = diff->yardstick },
      graphs);
  html_print_diff (sink, listing_new (diff->report), of_tables.groups,
                   of_graphs.groups, stacks[NEW]);
}

/* Flame-graph tools need the unchanged stacks too.  */
static void
print_folded (struct sink *sink, const struct diff *diff,
              struct report *stacks[SIDES])
{
  struct options unjudged = *diff->options;
  struct diff whole;

  unjudged.shows_only_failures = false;

  const struct listing *const listings[]
      = { listing_new (stacks[OLD]), listing_new (stacks[NEW]) };
  compare_whole (
      &whole,
      &(struct diff){ .options = &unjudged, .yardstick = diff->yardstick },
      listings);
  folded_print_changes (sink, listings, whole.groups);
  show_notes (listing_new (diff->report));
}

static bool
wants_overview (const struct options *options)
{
  const struct report_view *view = &options->view;

  return view->format == FORMAT_TEXT && view->context == CONTEXT_AS_BUILT
         && !options->export && !options->fail_above && !view->stacks.judge
         && view->stacks.depth == 0 && !options->filter.globs[GLOB_ROW];
}

/* With cost, nearly every function may change a little.  So the few that
   changed most lead, unless OPTIONS say otherwise.  */
static void
lead_with_few (const struct options *options, struct report *report)
{
  if (!report->rows[GROUP_INSTRUCTIONS])
    return;
  if (!options->has_sort && report->view.sort == SORT_ASCENDING)
    report->view.sort = SORT_DESCENDING;
  if (!report->view.has_own_top)
    report->view.top = FEW_ROWS;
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

int
command_diff (struct options *options)
{
  struct report *reports[SIDES], *stacks[SIDES] = { NULL };
  struct comparison comparison = { .filter = &options->filter };

  if (options->shows_only_failures && !options->fail_above)
    usage_error ("--failures needs --fail-above");
  options->view.has_colour = wants_colour (STDOUT_FILENO);
  options->view.stacks.keeps_parts = wants_overview (options)
                                     && !options->view.field
                                     && !options->view.wants_file;
  if (!show_read_stacked_sides (options, reports,
                                options->export ? stacks : NULL))
    return EXIT_TROUBLE;
  if (wants_overview (options))
    {
      make_overview (reports);
      lead_with_few (options, reports[NEW]);
    }

  struct diff diff = { .options = options,
                       .report = reports[NEW],
                       .yardstick.field = options->view.field };
  find_divisors (options->per, reports, options->operands,
                 diff.yardstick.divisors);
  for (enum side side = OLD; side < SIDES; side++)
    {
      comparison.listings[side] = listing_new (reports[side]);
      comparison.paths[side] = options->operands[side];
    }
  comparison.pairs = pair_rows (&diff.report->arena, comparison.listings);

  char *doubt = options->fail_above ? find_doubt (&comparison) : NULL;
  compare (&diff, &comparison);
  if (options->fail_above && !doubt && diff.judged == 0)
    doubt = formatted ("the filters leave no row to judge");

  struct sink *sink = sink_open (STDOUT_FILENO);
  if (options->export == &export_folded)
    print_folded (sink, &diff, stacks);
  else if (options->export)
    print_page (sink, &diff, &comparison, stacks);
  else
    print_changes (sink, listing_new (diff.report), diff.groups,
                   doubt ? ""
                   : options->shows_only_failures
                       ? "Nothing is over the limit\n"
                       : "No changes\n");

  const bool has_trouble = !sink_close (sink) || doubt;
  if (doubt)
    complain ("%s", doubt);
  free (doubt);
  if (has_trouble)
    return EXIT_TROUBLE;
  if (diff.failures == 0)
    return EXIT_SUCCESS;
  complain_of_growth (&diff);
  return EXIT_GROWTH;
}
