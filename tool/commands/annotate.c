/* The command `annotate': the source, with counts in the margin.  */

#include <stdlib.h>
#include <unistd.h>

#include "report/format/formats.h"
#include "report/format/text-drawing.h"
#include "report/rows/order.h"
#include "report/rows/places.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"
#include "tool/commands/commands.h"
#include "tool/commands/show.h"
#include "tool/input/real-files.h"
#include "tool/input/sources.h"
#include "tool/support/output.h"

enum
{
  HEAT_LEVELS = 3,
  NUMBER_WIDTH = 5
};

struct annotator
{
  struct sink *sink;
  const struct listing *listing;
  uint64_t greatest; /* In the file at hand.  */
  int margin;
  bool has_cost; /* The margin then holds instructions, and nothing else.  */
};

/* Set *COUNT to the margin of a line that has ROWS.  Return false if it is
   blank.  */
static bool
find_margin (const struct annotator *annotator, struct row_range rows,
             uint64_t *count)
{
  *count = margin_count (rows, annotator->has_cost);
  return annotator->has_cost ? *count != 0 : rows.start < rows.end;
}

static bool
is_in_margin (const struct annotator *annotator, const struct row *row)
{
  if (annotator->has_cost)
    return row->key.group == GROUP_INSTRUCTIONS;
  return row->key.group == GROUP_LINES
         || (row->key.group == GROUP_FUNCTIONS && !row->family);
}

/* Return what a row holds beside its count.  */
static const char *
figures_of (struct arena *arena, const struct row *row)
{
  const enum figure sum = group_table[row->key.group].sum;
  const struct figure_list figures = figures_in (row->key.group, IN_TEXT);
  const char *list = "";

  if (group_has_cost (row->key.group))
    return arena_concat (
        arena, figure_table[sum].unit == UNIT_NANOSECONDS ? " in " : " took ",
        figure_text (arena, row, sum), NULL);
  if (row_is_mispredicted (row))
    return " (expected, mostly wrong)";
  FOR_EACH_FIGURE (figure, figures)
    {
      const char *text = figure_text (arena, row, figure);
      if (text && figure != FIGURE_SUM)
        list = arena_concat (arena, list, *list ? ", " : " (",
                             figure_table[figure].heading, " ", text, NULL);
    }
  return *list ? arena_concat (arena, list, ")", NULL) : "";
}

/* Print under a line those of its ROWS that the margin does not explain.  */
static void
print_details (const struct annotator *annotator, struct row_range rows)
{
  const struct listing *listing = annotator->listing;
  struct arena *arena = listing->arena;
  const struct row **details = arena_array (
      arena, (size_t)(rows.end - rows.start), sizeof (struct row *));
  size_t count = 0;

  for (const struct row **row = rows.start; row < rows.end; row++)
    if (!is_in_margin (annotator, *row))
      details[count++] = *row;

  const size_t top = listing->view.top;
  const size_t busy = order_busy_rows (details, count, top);
  const size_t shown = top == 0 || top > busy ? busy : top;
  if (shown < busy)
    order_rows (arena, details, busy, SORT_DESCENDING);
  for (size_t i = 0; i < shown + (shown < count); i++)
    {
      const struct row *row = details[i];

      sink_printf (annotator->sink, "%*s | ",
                   annotator->margin + 1 + NUMBER_WIDTH, "");
      text_set_style (annotator->sink, &listing->view, STYLE_FAINT);
      if (i < shown)
        sink_printf (annotator->sink, "^ %s %s: %s%s",
                     group_name (row->key.group),
                     utf8_printable (arena, row_label (arena, row)),
                     numeral_count (row->count).text, figures_of (arena, row));
      else
        sink_printf (annotator->sink, "^ (%s more)",
                     numeral_count (count - shown).text);
      text_set_style (annotator->sink, &listing->view, STYLE_PLAIN);
      sink_text (annotator->sink, "\n");
    }
}

/* Print line NUMBER, whose ROWS may be none.  */
static void
print_line (const struct annotator *annotator, uint32_t number,
            const char *text, struct row_range rows)
{
  static const enum text_style styles[HEAT_LEVELS + 1]
      = { STYLE_FAINT, STYLE_PLAIN, STYLE_WARM, STYLE_HOT };
  const struct report_view *view = &annotator->listing->view;
  struct sink *sink = annotator->sink;
  uint64_t count;

  if (find_margin (annotator, rows, &count))
    {
      text_set_style (sink, view,
                      styles[heat (count, annotator->greatest, HEAT_LEVELS)]);
      text_print_right (sink, numeral_count (count).text,
                        (size_t)annotator->margin);
      text_set_style (sink, view, STYLE_PLAIN);
    }
  else
    sink_repeat (sink, " ", (size_t)annotator->margin);
  sink_printf (sink, " %*u |%s%s\n", NUMBER_WIDTH, (unsigned)number,
               *text ? " " : "", text);
  print_details (annotator, rows);
}

/* Print the file that has these ROWS.  Return false if its text is missing or
   too short for them; their counts are printed even so.  */
static bool
print_file (struct annotator *annotator, struct row_range rows)
{
  struct arena *arena = annotator->listing->arena;
  const struct place *place = &(*rows.start)->place;
  struct source source;
  const char *cause = source_open (&source, arena, place);
  const bool has_changed
      = !cause
        && source_has_changed (&source, annotator->listing->report, place);
  struct row_range line = { 0 };

  annotator->greatest = greatest_margin_count (rows, annotator->has_cost);
  annotator->margin = (int)strlen (numeral_count (annotator->greatest).text);
  text_print_title (annotator->sink, &annotator->listing->view,
                    utf8_printable (arena, has_changed ? arena_concat (
                                               arena, place_file (place),
                                               " (" SOURCE_CHANGED ")", NULL)
                                                       : place_file (place)));
  for (const char *text; (text = source_next_line (&source, arena));)
    {
      line.start = line.end;
      if (rows.start < rows.end && (*rows.start)->place.line == source.line)
        take_line (&rows, &line);
      print_line (annotator, source.line, text, line);
    }
  source_close (&source);
  while (take_line (&rows, &line))
    {
      print_line (annotator, (*line.start)->place.line, "", line);
      cause = cause ? cause : "shorter than when it was compiled";
    }
  if (cause || has_changed)
    {
      sink_flush (annotator->sink);
      complain ("%s: %s", place->path, cause ? cause : SOURCE_CHANGED);
    }
  return !cause;
}

int
command_annotate (struct options *options)
{
  options->view.has_colour = wants_colour (STDOUT_FILENO);

  struct inputs inputs = { .by_line = new_line_report (options),
                           .maps = options->maps,
                           .firmware = options->firmware };
  inputs_read (&inputs, options->operands, options->operand_count);
  if (inputs.files == 0)
    return EXIT_TROUBLE;
  filter_apply (&options->filter, inputs.by_line);
  move_to_real_files (inputs.by_line);

  struct annotator annotator = { .sink = sink_open (STDOUT_FILENO),
                                 .listing = listing_new (inputs.by_line) };
  struct row_range rows = rows_by_place (annotator.listing);
  bool is_whole = inputs.faults == 0;
  annotator.has_cost = listing_section (annotator.listing, GROUP_INSTRUCTIONS);
  if (rows.start == rows.end)
    complain ("no counter has a place in the source");
  for (struct row_range file; take_file (&rows, &file);)
    {
      is_whole &= print_file (&annotator, file);
      sink_text (annotator.sink, rows.start < rows.end ? "\n" : "");
    }
  text_print_notes (annotator.sink, annotator.listing);
  return sink_close (annotator.sink) && is_whole ? EXIT_SUCCESS : EXIT_TROUBLE;
}
