/* From inputs to a printed report.  */

#include "tool/commands/show.h"

#include "report/format/formats.h"
#include "report/support/numerals.h"
#include "tool/export/export.h"
#include "tool/input/contexts.h"
#include "tool/input/real-files.h"
#include "tool/support/output.h"

struct report *
new_line_report (const struct options *options)
{
  struct report_view view = options->view;

  view.context = CONTEXT_LINE;
  /* Exports of lines have their own figures.  */
  if (options->export)
    view.field = NULL;
  return new_report (&view);
}

struct inputs
show_read (const struct options *options, char *const *paths, size_t count)
{
  const struct export *export = options->export;
  struct inputs inputs
      = { .maps = options->maps,
          .firmware = options->firmware,
          .timers = export && export->never_falls ? TIMERS_AS_IF_KILLED
                                                  : TIMERS_UP_TO_NOW };

  if (!export || export->needs_rows)
    inputs.report = new_report (&options->view);
  if (export && export->needs_lines)
    {
      inputs.by_line = new_line_report (options);
      inputs.by_line->view.stacks.splits_lines = export->needs_stacks;
      inputs.splits_json = export == &export_html;
    }
  else if (export && export->needs_rows)
    inputs.report->view.stacks.is_preferred = export->needs_stacks;
  inputs_read (&inputs, paths, count);
  return inputs;
}

struct inputs
show_read_with_lines (const struct options *options, char *path)
{
  struct inputs inputs = { .report = new_report (&options->view),
                           .by_line = new_line_report (options),
                           .splits_json = true,
                           .maps = options->maps,
                           .firmware = options->firmware };

  inputs.by_line->view.stacks.splits_lines = true;
  inputs_read (&inputs, &path, 1);
  return inputs;
}

bool
show_read_stacked_sides (struct options *options,
                         struct report *reports[SIDES],
                         struct report *stacks[SIDES])
{
  struct report_view stack_view = options->view;
  size_t faults = 0;

  stack_view.context = CONTEXT_STACK;
  for (enum side side = OLD; side < SIDES; side++)
    {
      struct inputs inputs
          = { .report = new_report (&options->view),
              .by_line = stacks ? new_report (&stack_view) : NULL,
              .splits_json = true,
              .maps = options->maps,
              .firmware = options->firmware };

      options->filter.reading = side;
      inputs_read (&inputs, &options->operands[side], 1);
      reports[side] = inputs.report;
      if (stacks)
        stacks[side] = inputs.by_line;
      faults += inputs.faults;
    }
  if (faults == 0)
    align_contexts (&reports[OLD], &reports[NEW]);
  if (faults == 0 && stacks)
    align_contexts (&stacks[OLD], &stacks[NEW]);
  return faults == 0;
}

bool
show_read_sides (struct options *options, struct report *reports[SIDES])
{
  return show_read_stacked_sides (options, reports, NULL);
}

/* Return true if REPORT lacks inclusive figures, though it is not by line.  */
static bool
misses_inclusive (const struct report *report)
{
  const struct row *row = report->rows[GROUP_INSTRUCTIONS];

  return row && (row->flags & ROW_LACKS_INCLUSIVE) && !row->key.line_path
         && report->view.context != CONTEXT_LINE;
}

static const struct listing *
list (struct options *options, const struct inputs *inputs,
      struct report *report)
{
  if (!report)
    return NULL;
  /* The report may be kept, and read by somebody who saw no message.  */
  if (inputs->faults > 0)
    report_note (report, NOTE_UNREAD, numeral_count (inputs->faults).text);
  if (misses_inclusive (report))
    report_note (report, NOTE_NO_INCLUSIVE, NULL);
  filter_apply (&options->filter, report);
  if (inputs->by_line)
    move_to_real_files (report);
  return listing_new (report);
}

void
show_notes (const struct listing *listing)
{
  for (size_t i = 0; i < listing->note_count; i++)
    {
      const char *text = note_sentence (listing->notes[i]);
      if (text)
        complain ("note: %s", text);
    }
}

bool
show_print (struct options *options, const struct inputs *inputs, int fd)
{
  const struct export *export = options->export;
  struct sink *sink = sink_open (fd);

  if (inputs->report)
    inputs->report->view.has_colour = wants_colour (fd);

  const struct listing *rows = list (options, inputs, inputs->report);
  const struct listing *lines = list (options, inputs, inputs->by_line);
  if (export)
    export->print (sink, rows, lines);
  else
    format_listing (sink, rows);

  const bool is_written = sink_close (sink);
  if (export && !export->holds_notes)
    show_notes (rows ? rows : lines);
  if (lines)
    complain_of_changed_files (lines);
  return is_written;
}
