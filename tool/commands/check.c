/* The command `check': whether the totals have grown too much, and why.  */

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <unistd.h>

#include "report/rows/stacks.h"
#include "tool/check/print-verdicts.h"
#include "tool/commands/commands.h"
#include "tool/commands/show.h"
#include "tool/diff/sides.h"
#include "tool/diff/vouch.h"
#include "tool/support/output.h"

enum
{
  DEFAULT_LIMIT = 2, /* Per cent.  */
  DEFAULT_CAUSES = 3
};

struct gate
{
  struct options *options;
  struct report *reports[SIDES]; /* Without contexts.  NEW takes the notes.  */
  struct check check;
};

/* Return the groups in which REPORT has rows.  */
static uint32_t
groups_of (const struct report *report)
{
  uint32_t groups = 0;

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    groups |= (uint32_t)(report->rows[group] != NULL) << group;
  return groups;
}

static bool
has_events (const struct report *report, enum group group)
{
  for (const struct row *row = report->rows[group]; row; row = row->next)
    if (row->count > 0)
      return true;
  return false;
}

static bool
read_side (struct gate *gate, enum side side)
{
  struct sides *sides = &gate->check.sides;

  gate->options->filter.reading = side;

  const struct inputs inputs
      = show_read_with_lines (gate->options, gate->options->operands[side]);
  gate->reports[side] = inputs.report;
  sides->reports[side] = inputs.by_line;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = inputs.by_line->rows[group]; row;
         row = row->next)
      sides->stacked_groups[side] |= (uint32_t)(row->key.stack != NULL)
                                     << group;
  sides->has_lines[side] = true;
  for (const struct kept_note *kept = inputs.by_line->notes; kept;
       kept = kept->next)
    sides->has_lines[side] &= kept->note.kind != NOTE_NO_SITES;
  return inputs.faults == 0;
}

/* Return true if rows of REPORT lack the figure of TOTAL, as those of an early
   release may.  */
static bool
lacks_figure (const struct report *report, const struct total *total)
{
  for (const struct row *row = report->rows[total->group]; row;
       row = row->next)
    if (row->flags & figure_table[total->figure].absent_if)
      return true;
  return false;
}

/* Decide which totals each side has, of those that the options ask for.  */
static void
choose_totals (struct gate *gate)
{
  const struct filter *filter = &gate->options->filter;
  const uint32_t groups[SIDES]
      = { groups_of (gate->reports[OLD]), groups_of (gate->reports[NEW]) };
  uint32_t common = 0;

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    common |= (uint32_t)filter_accepts_group (filter, group) << group;
  common &= groups[OLD] & groups[NEW];
  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    {
      const struct total *total = &total_table[i];

      if (!filter_accepts_group (filter, total->group)
          || (total->superseded_by & common)
          || (filter->field
              && figure_own_part (figure_named (total->group, filter->field))
                     != total->figure))
        continue;
      for (enum side side = OLD; side < SIDES; side++)
        gate->check.is_measured[i][side]
            = (groups[side]
               & (UINT32_C (1) << total->group | total->implied_by))
              && !lacks_figure (gate->reports[side], total);
      /* A JSON report may have been written without the group.  */
      if (!gate->reports[NEW]->program
          && (groups[OLD] & ~groups[NEW]) >> total->group & 1)
        gate->check.is_measured[i][NEW] = false;
    }
}

/* Return the groups of the totals that are compared and have rows in NEW.  */
static uint32_t
judged_groups (struct gate *gate)
{
  uint32_t groups = 0;

  gate->options->filter.reading = NEW;
  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    for (const struct row *row
         = gate->reports[NEW]->rows[total_table[i].group];
         row && gate->check.is_measured[i][OLD]; row = row->next)
      if (filter_accepts_name (&gate->options->filter, row))
        groups |= UINT32_C (1) << row->key.group;
  return groups;
}

/* Return true if SIDE has no stacks, or none in a group where the other has.
   A JSON report may keep those of one group and not of another.  */
static bool
lacks_stacks (const struct sides *sides, enum side side)
{
  const struct report *report = sides->reports[side];
  const uint32_t missing
      = sides->stacked_groups[!side] & ~sides->stacked_groups[side];

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if ((missing >> group & 1)
        && (stackless_count (report, group) > 0 || has_events (report, group)))
      return true;
  return report->stacks.count == 0;
}

/* Return why the totals that were asked for cannot be compared, or null.  */
static char *
doubt_totals (struct gate *gate)
{
  const struct check *check = &gate->check;
  char *const *paths = gate->options->operands;
  bool has_common = false;

  for (enum side side = OLD; side < SIDES; side++)
    if ((check->each || gate->options->view.stacks.needs_frame)
        && lacks_stacks (&check->sides, side))
      return formatted ("%s lacks stacks, which %s needs: build with 'cost' "
                        "or 'stacks=', and write a JSON report without "
                        "--context",
                        paths[side], check->each ? "--each" : "--within");
  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    if (check->is_measured[i][OLD] && !check->is_measured[i][NEW])
      return formatted ("%s has %s, but %s does not", paths[OLD],
                        total_table[i].name, paths[NEW]);
    else
      has_common |= check->is_measured[i][OLD];
  if (!has_common)
    return formatted ("nothing to compare: %s has none of the totals that "
                      "are judged; build with 'cost'",
                      paths[OLD]);
  return NULL;
}

/* Return why a side may have ended early, or null.  Unlike diff, this does not
   excuse what both sides share: two broken runs say nothing of a commit.  A
   process that is killed leaves the same data as one that calls _exit.  */
static char *
doubt_endings (const struct gate *gate)
{
  for (enum side side = OLD; side < SIDES; side++)
    {
      const struct process_facts *facts = &gate->reports[side]->facts;
      const char *cause = NULL;

      if (facts->signal)
        cause = "its command was killed";
      else if (facts->exit_status)
        cause = "its command failed";
      else if (facts->unfinished > 0 && !facts->succeeded)
        cause = "a process did not reach the end of exit; if that is how it "
                "ends, start it with 'dyncount run', which can tell that from "
                "a crash";
      else if (facts->unfinished > 0
               && gate->reports[!side]->facts.unfinished == 0)
        cause = "a process did not reach the end of exit";
      if (cause)
        return formatted ("%s is incomplete, so it cannot be judged: %s",
                          gate->options->operands[side], cause);
    }
  return NULL;
}

/* Return why the two sides cannot be judged, or null.  */
static char *
doubt_sides (struct gate *gate)
{
  struct filter *filter = &gate->options->filter;
  struct check *check = &gate->check;
  struct comparison comparison = { .filter = filter };
  char *doubt = doubt_totals (gate);

  if (doubt)
    return doubt;
  for (enum side side = OLD; side < SIDES; side++)
    {
      comparison.listings[side] = listing_new (gate->reports[side]);
      comparison.paths[side] = gate->options->operands[side];
    }
  comparison.pairs = pair_rows (check->arena, comparison.listings);

  const uint32_t groups = judged_groups (gate);
  filter->groups = groups ? groups : filter->groups;
  if ((doubt = find_doubt (&comparison)) || (doubt = doubt_endings (gate))
      || !check->each)
    return doubt;

  const char *idle = filter_idle_option (check->each, check->arena);
  if (idle)
    return formatted ("--each%s matches nothing in %s", strchr (idle, '='),
                      comparison.paths[NEW]);
  return check->compared > 0
             ? NULL
             : formatted ("nothing to compare: no benchmark is on both sides");
}

static void
add_notes (struct gate *gate)
{
  struct report *old = gate->reports[OLD], *report = gate->reports[NEW];
  const struct sides *sides = &gate->check.sides;

  if (old->facts.exit_status != 0
      && old->facts.exit_status == report->facts.exit_status)
    report_note (report, NOTE_BOTH_FAILED,
                 numeral_count (old->facts.exit_status).text);
  if (gate->check.failures > 0 && sides->has_lines[NEW]
      && !sides->has_lines[OLD])
    report_add_note (
        report, (struct note){ .kind = NOTE_BUSIEST,
                               .subject = gate->options->operands[OLD],
                               .cause = !sides->stacked_groups[NEW]
                                                || !lacks_stacks (sides, OLD)
                                            ? "lines"
                                            : "lines and callers" });
  adopt_old_notes (old, report);
  filter_notes (&gate->options->filter, report);
}

static char *
summarise (const struct gate *gate, const char *doubt)
{
  const struct check *check = &gate->check;
  const double limit = (double)check->limit_millionths / MILLION;

  if (doubt)
    return xstrdup ("cannot judge");
  if (check->failures > 0)
    return formatted ("%zu total%s grew by more than %g%%", check->failures,
                      check->failures == 1 ? "" : "s", limit);
  if (check->each)
    return formatted ("%zu benchmark%s within the limit of %g%%",
                      check->compared, check->compared == 1 ? " is" : "s are",
                      limit);
  return formatted ("all totals are within the limit of %g%%", limit);
}

/* Print the result, and return the exit status.  */
static int
conclude (struct gate *gate, const char *doubt)
{
  const struct options *options = gate->options;
  char *summary = summarise (gate, doubt);
  const struct printout out
      = { .sink = sink_open (STDOUT_FILENO),
          .check = &gate->check,
          .listing = listing_new (gate->reports[NEW]),
          .summary = summary,
          .doubt = report_string (gate->reports[NEW], doubt) };

  if (options->wants_markdown)
    print_verdicts_markdown (&out);
  else if (options->view.format == FORMAT_JSON)
    print_verdicts_json (&out);
  else if (!doubt)
    print_verdicts_text (&out);

  const int status = !sink_close (out.sink) || doubt ? EXIT_TROUBLE
                     : gate->check.failures > 0      ? EXIT_GROWTH
                                                     : EXIT_SUCCESS;
  if (doubt || status == EXIT_GROWTH)
    complain ("%s", doubt ? doubt : summary);
  free (summary);
  return status;
}

int
command_check (struct options *options)
{
  const size_t top = options->view.top ? options->view.top : SIZE_MAX;
  struct gate gate
      = { .options = options,
          .check
          = { .filter = &options->filter,
              .each = options->each.globs[GLOB_FRAME] ? &options->each : NULL,
              .limit_millionths = options->fail_above
                                      ? options->fail_above_millionths
                                      : DEFAULT_LIMIT * MILLION,
              .cause_limit = options->has_top ? top : DEFAULT_CAUSES } };
  struct sides *sides = &gate.check.sides;

  if (options->filter.min_count > 0 || options->filter.max_count < UINT64_MAX)
    usage_error ("check judges totals, so it takes no limits on counts");
  if (gate.check.each && options->view.stacks.depth > 0)
    usage_error ("--each needs whole stacks, so it cannot go with --depth");
  options->view.has_colour = wants_colour (STDOUT_FILENO);
  options->view.context = CONTEXT_NONE;
  if (!read_side (&gate, OLD) || !read_side (&gate, NEW))
    return EXIT_TROUBLE;
  sides->functions.arena = gate.check.arena = &gate.reports[NEW]->arena;
  for (enum side side = OLD; side < SIDES; side++)
    functions_add (&sides->functions, sides->reports[side], side);
  find_divisors (options->per, gate.reports, options->operands,
                 sides->divisors);
  choose_totals (&gate);
  judge_totals (&gate.check);

  char *doubt = doubt_sides (&gate);
  add_notes (&gate);

  const int status = conclude (&gate, doubt);
  free (doubt);
  return status;
}
