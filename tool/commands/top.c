/* The command `top': live totals and rates of running programs.  */

#include <curses.h>
#include <errno.h>
#include <libiberty/libiberty.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/clock.h"
#include "report/format/shorten.h"
#include "report/format/text-drawing.h"
#include "report/rows/notes.h"
#include "report/rows/listing.h"
#include "report/rows/order.h"
#include "report/support/numerals.h"
#include "report/support/sort.h"
#include "report/support/unicode.h"
#include "tool/commands/commands.h"
#include "tool/input/inputs.h"
#include "tool/input/merge.h"
#include "tool/input/subtract.h"
#include "tool/support/output.h"

#define BILLION UINT64_C (1000000000)

enum
{
  RATE_WIDTH = 13,
  TOTAL_WIDTH = 17,
  GROUP_WIDTH = 12,
  NAME_COLUMN = RATE_WIDTH + TOTAL_WIDTH + GROUP_WIDTH + 4,
  PLACE_WIDTH = 22,
  LEAST_NAME_WIDTH = 12,
  /* The summary and the headings above the rows, and a line below.  */
  FIRST_ROW = 2,
  FRAME_LINES = FIRST_ROW + 1,
  BUSY_PAIR = 1
};

enum ranking
{
  BY_RATE,
  BY_TOTAL,
  BY_NAME
};

struct rated_row
{
  const struct row *row;
  bool has_rate;
  uint64_t rate; /* Its growth in a second.  */
};

/* The directory at one moment.  */
struct sample
{
  struct inputs inputs;
  uint64_t time;
  bool has_rates;
  const struct rated_row **rows;
  size_t row_count;
};

struct screen
{
  struct options *options;
  struct sample sample;
  enum ranking ranking;
  bool is_reversed;
  attr_t busy; /* How a row that is growing looks.  */
};

static uint64_t
rate_of (const struct row *row, const struct sample *before, uint64_t now)
{
  const struct row *old = find_counterpart (before->inputs.report, row);
  uint64_t growth = row_weight (row);

  /* A count falls if a file was removed.  */
  if (old && old->count <= row->count)
    reduce (&growth, row_weight (old));

  const uint64_t span = now - before->time + 1;
  struct wide rate = wide_add (wide_multiply (wide_unsigned (growth), BILLION),
                               wide_unsigned (span / 2));

  wide_divide (&rate, span);
  return rate.high ? UINT64_MAX : rate.low;
}

static void
free_sample (struct sample *sample)
{
  report_free (sample->inputs.report);
  free (sample->inputs.last_fault);
}

static void
take_sample (struct screen *screen)
{
  struct sample before = screen->sample, *sample = &screen->sample;

  *sample = (struct sample){ .inputs
                             = { .report = new_report (&screen->options->view),
                                 .maps = screen->options->maps,
                                 .is_quiet = true },
                             .time = nanoseconds (CLOCK_MONOTONIC) };
  inputs_read (&sample->inputs, screen->options->operands, 1);

  struct report *report = sample->inputs.report;
  if (before.inputs.report)
    {
      const enum resets_between resets
          = find_resets (before.inputs.report, report);

      sample->has_rates = resets != SOME_RESET;
      if (resets == ALL_RESET)
        report_clear (before.inputs.report);
      follow_threads (&before.inputs.report, report);
    }
  filter_apply (&screen->options->filter, report);

  const struct listing *listing = listing_new (report);
  sample->rows = arena_array (listing->arena, report->row_set.count,
                              sizeof (struct rated_row *));
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        struct rated_row *rated = arena_take (listing->arena, sizeof *rated);

        rated->row = listing->sections[i].rows[j];
        rated->has_rate = sample->has_rates && listing->sections[i].has_shares;
        if (rated->has_rate)
          rated->rate = rate_of (rated->row, &before, sample->time);
        sample->rows[sample->row_count++] = rated;
      }
  free_sample (&before);
}

static int
compare_names (const void *first, const void *second)
{
  const struct rated_row *a = first, *b = second;
  return order_by_name (a->row, b->row);
}

static int
compare_totals (const void *first, const void *second)
{
  const struct rated_row *a = first, *b = second;
  const struct wide ranks[] = { row_rank (a->row), row_rank (b->row) };

  return wide_equal (ranks[0], ranks[1])  ? compare_names (a, b)
         : wide_less (ranks[1], ranks[0]) ? -1
                                          : 1;
}

static int
compare_rates (const void *first, const void *second)
{
  const struct rated_row *a = first, *b = second;
  return a->rate == b->rate  ? compare_totals (a, b)
         : a->rate > b->rate ? -1
                             : 1;
}

/* Draw TEXT from COLUMN of LINE, as far as the screen goes.  */
static void
draw_text (int line, int column, const char *text)
{
  if (column < COLS)
    mvaddnstr (line, column, text,
               (int)(utf8_head (text, (size_t)(COLS - column)) - text));
}

static bool
has_places (void)
{
  return COLS - NAME_COLUMN - PLACE_WIDTH > 2 * LEAST_NAME_WIDTH;
}

static size_t
name_width (void)
{
  const int room = COLS - NAME_COLUMN - (has_places () ? PLACE_WIDTH + 1 : 0);
  return room > LEAST_NAME_WIDTH ? (size_t)room : LEAST_NAME_WIDTH;
}

/* Return "NAME @ CONTEXT", or NAME if CONTEXT is null, in WIDTH columns.  */
static const char *
shorten_label (struct arena *arena, const char *name, const char *context,
               size_t width)
{
  if (context)
    {
      width -= strlen (" @ ");
      context = shorten_context (arena, context, NULL,
                                 width - least (utf8_width (name), width / 2));
      width -= utf8_width (context);
    }
  return arena_concat (arena, shorten_name (arena, name, NULL, width),
                       context ? " @ " : NULL, context, NULL);
}

/* Return the labels of the COUNT ROWS, shortened so that they still differ. */
static const char **
make_labels (struct arena *arena, const struct rated_row **rows, size_t count)
{
  const char **labels = arena_array (arena, count, sizeof (char *));
  const char **wholes = arena_array (arena, count, sizeof (char *));
  const char **results = arena_array (arena, count, sizeof (char *));

  for (size_t i = 0; i < count; i++)
    {
      const struct row *row = rows[i]->row;
      const char *name = utf8_printable (arena, row_label (arena, row));
      const char *context
          = row->key.context ? utf8_printable (arena, row->key.context) : NULL;

      wholes[i]
          = arena_concat (arena, name, context ? " @ " : NULL, context, NULL);
      labels[i] = shorten_label (arena, name, context, name_width ());
    }
  for (size_t i = 0; i < count; i++)
    {
      struct lookalikes alike = { 0 };

      for (size_t j = 0; j < count; j++)
        if (strcmp (labels[i], labels[j]) == 0)
          lookalikes_add (arena, &alike, wholes[j]);

      const struct differences *differences
          = find_differences (arena, &alike, wholes[i]);
      results[i] = differences ? shorten_name (arena, wholes[i], differences,
                                               name_width ())
                               : labels[i];
    }
  return results;
}

static void
draw_cells (int line, const char *rate, const char *total, const char *group,
            const char *name, const char *place)
{
  char *text = xasprintf ("%*s %*s  %-*s %s", RATE_WIDTH, rate, TOTAL_WIDTH,
                          total, GROUP_WIDTH, group, name);

  draw_text (line, 0, text);
  if (has_places ())
    draw_text (line, COLS - PLACE_WIDTH, place);
  free (text);
}

static void
draw_row (const struct screen *screen, struct arena *arena, int line,
          const struct rated_row *rated, const char *label)
{
  const struct row *row = rated->row;
  const enum figure_unit unit = figure_table[row->ranked_by].unit;

  attrset (rated->rate > 0 ? screen->busy : A_NORMAL);
  draw_cells (line,
              rated->has_rate
                  ? numeral_in_unit (unit, wide_unsigned (rated->rate)).text
                  : "-",
              numeral_in_unit (unit, row_rank (row)).text,
              group_name (row->key.group), label,
              shorten_text (arena,
                            abridge_place (arena, &row->place, PLACE_WIDTH),
                            PLACE_WIDTH));
}

static const char *
last_line (struct arena *arena, const struct inputs *inputs)
{
  const struct note *loss = report_loss (inputs->report);

  if (inputs->last_fault)
    return inputs->last_fault;
  if (loss)
    return arena_concat (
        arena, "note: ", note_string (arena, loss, WHOLE_SENTENCE), NULL);
  return "sort by: r rate, t total, n name    q quit";
}

static void
draw (const struct screen *screen)
{
  static int (*const comparisons[]) (const void *, const void *)
      = { compare_rates, compare_totals, compare_names };
  const struct sample *sample = &screen->sample;
  const struct inputs *inputs = &sample->inputs;
  const size_t top = screen->options->view.top;
  const char *field = screen->options->filter.field;
  size_t shown = LINES > FRAME_LINES ? (size_t)(LINES - FRAME_LINES) : 0;
  struct arena arena = { .escape = &last_resort };

  shown = top > 0 && top < shown ? top : shown;
  shown = sample->row_count < shown ? sample->row_count : shown;
  sort_items (&arena, sample->rows, sample->row_count, NULL,
              comparisons[screen->ranking]);

  erase ();
  attrset (A_BOLD);
  draw_text (
      0, 0,
      arena_concat (&arena, "dyncount: ", numeral_count (inputs->running).text,
                    " running, ",
                    numeral_count (inputs->files - inputs->running).text,
                    " ended, ", numeral_count (sample->row_count).text,
                    " rows in ", screen->options->operands[0], NULL));
  attrset (A_NORMAL);
  draw_cells (1, "per second", field ? field : "total", "group", "name",
              "place");
  mvchgat (1, 0, -1, A_REVERSE, 0, NULL);

  const char **labels = make_labels (&arena, sample->rows, shown);
  for (size_t i = 0; i < shown; i++)
    draw_row (screen, &arena,
              FIRST_ROW + (int)(screen->is_reversed ? shown - 1 - i : i),
              sample->rows[i], labels[i]);
  attrset (A_NORMAL);
  draw_text (LINES - 1, 0, last_line (&arena, inputs));
  refresh ();
  arena_clear (&arena);
}

/* Obey keys until the next sample is due.  Return false to quit.  */
static bool
interact (struct screen *screen)
{
  const uint64_t due = nanoseconds (CLOCK_MONOTONIC)
                       + screen->options->delay_millionths * 1000;

  for (uint64_t now; (now = nanoseconds (CLOCK_MONOTONIC)) < due;)
    {
      draw (screen);
      timeout ((int)((due - now) / MILLION) + 1);

      const int key = getch ();
      /* The terminal may have hung up.  */
      if (key == 'q' || !isatty (STDIN_FILENO))
        return false;
      if (key == 'r' || key == 't' || key == 'n')
        screen->ranking = key == 'r'   ? BY_RATE
                          : key == 't' ? BY_TOTAL
                                       : BY_NAME;
    }
  return true;
}

static void
restore_terminal (void)
{
  endwin ();
}

static void
start_screen (struct screen *screen)
{
  if (!isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO))
    fatal ("top needs a terminal; for one reading, use 'dyncount report'");
  setlocale (LC_CTYPE, "");
  if (!newterm (NULL, stdout, stdin))
    fatal ("top cannot use this kind of terminal; check TERM");
  atexit (restore_terminal);
  cbreak ();
  noecho ();
  keypad (stdscr, TRUE);
  curs_set (0);
  screen->busy = A_BOLD;
  if (wants_colour (STDOUT_FILENO) && has_colors ())
    {
      start_color ();
      use_default_colors ();
      init_pair (BUSY_PAIR, COLOR_GREEN, -1);
      screen->busy = COLOR_PAIR (BUSY_PAIR);
    }
}

int
command_top (struct options *options)
{
  const enum report_sort sort
      = options->has_sort ? options->view.sort : SORT_DESCENDING;
  struct screen screen = { .options = options,
                           .ranking = sort == SORT_NAME ? BY_NAME : BY_RATE,
                           .is_reversed = sort == SORT_ASCENDING };
  struct stat status;

  if (!options->view.field)
    options->view.field = figure_table[FIGURE_COUNT].name;
  if (stat (options->operands[0], &status) != 0)
    fatal ("%s: %s", options->operands[0], strerror (errno));
  start_screen (&screen);
  do
    take_sample (&screen);
  while (interact (&screen));
  free_sample (&screen.sample);
  return EXIT_SUCCESS;
}
