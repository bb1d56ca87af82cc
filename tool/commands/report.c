/* The command `report'.  */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "abi/clock.h"
#include "report/rows/notes.h"
#include "report/rows/ranks.h"
#include "tool/commands/commands.h"
#include "tool/commands/show.h"
#include "tool/input/contexts.h"
#include "tool/input/merge.h"
#include "tool/input/subtract.h"
#include "tool/support/messages.h"

/* Take *EARLIER, the reading of --since, out of *REPORT, unless it is null. */
static void
subtract_since (const struct options *options, struct report **report,
                struct report **earlier)
{
  if (!*earlier)
    return;
  switch (find_resets (*earlier, *report))
    {
    case NONE_RESET:
      break;
    case SOME_RESET:
      fatal ("cannot subtract %s: some of its processes have called "
             "dyncount_reset since, and others have not",
             options->since);
    case ALL_RESET:
      report_note (*report, NOTE_SINCE_RESET, NULL);
      return;
    }
  follow_names (earlier, report);
  if (align_contexts (earlier, report))
    report_note (*report, NOTE_SINCE_JOINED, NULL);
  subtract_report (*report, *earlier);
}

/* Print INPUTS as those of the interval that ends now.  */
static bool
print_interval (struct options *options, const struct inputs *inputs)
{
  struct report *report = inputs->report;
  char text[sizeof "YYYY-MM-DDThh:mm:ss.mmmZ"];
  const uint64_t now = nanoseconds (CLOCK_REALTIME) / MILLION;
  const time_t seconds = (time_t)(now / 1000);
  const size_t length
      = strftime (text, sizeof text, "%FT%T", gmtime (&seconds));

  snprintf (text + length, sizeof text - length, ".%03uZ",
            (unsigned)(now % 1000));
  report->view.time = report_string (report, text);
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = report->rows[group]; row; row = row->next)
      if (row_is_idle (row) && options->filter.max_count != 0)
        row->flags |= ROW_HIDDEN;
  return show_print (options, inputs, STDOUT_FILENO);
}

/* Wait for the next multiple of PERIOD after START, in nanoseconds.  */
static void
wait_for_tick (uint64_t start, uint64_t period)
{
  const uint64_t rest
      = period - (nanoseconds (CLOCK_MONOTONIC) - start) % period;
  struct timespec span = { .tv_sec = (time_t)(rest / (1000 * MILLION)),
                           .tv_nsec = (long)(rest % (1000 * MILLION)) };

  while (nanosleep (&span, &span) != 0 && errno == EINTR)
    continue;
}

static struct inputs
read_span (struct options *options, enum report_span span)
{
  options->view.span = span;
  return show_read (options, options->operands, options->operand_count);
}

/* Return all that the processes of INPUTS have ever counted, and replace
   INPUTS by the part of that since their last resets.  Two plain readings
   would miss the events between them.  */
static struct report *
read_again_whole (struct options *options, struct inputs *inputs)
{
  struct inputs erased = read_span (options, SPAN_BEFORE_RESET);

  report_free (inputs->report);
  *inputs = read_span (options, SPAN_ALL);
  if (erased.faults > 0 || inputs->faults > 0)
    exit (EXIT_TROUBLE);

  struct report *whole = copy_report (inputs->report, NULL, NULL);
  follow_names (&erased.report, &inputs->report);
  subtract_report (inputs->report, erased.report);
  report_free (erased.report);
  return whole;
}

/* Print what has been counted since SINCE, which may be null, and then what
   each interval adds.  Those are differences of all that was ever counted, so
   a reset takes nothing from them.  */
static int
report_intervals (struct options *options, struct report *since)
{
  const uint64_t start = nanoseconds (CLOCK_MONOTONIC);
  struct inputs inputs = read_span (options, SPAN_SINCE_RESET);
  /* What the intervals so far have shown, and all that came before them.  */
  struct report *earlier;

  if (inputs.faults > 0)
    return EXIT_TROUBLE;
  if (inputs.may_grow && inputs.report->facts.resets.count > 0)
    earlier = read_again_whole (options, &inputs);
  else
    earlier = copy_report (inputs.report, NULL, NULL);
  subtract_since (options, &inputs.report, &since);
  while (print_interval (options, &inputs))
    {
      if (!inputs.may_grow)
        return EXIT_SUCCESS;
      report_free (inputs.report);
      wait_for_tick (start, options->every_millionths * 1000);
      inputs = read_span (options, SPAN_ALL);
      /* The next interval would be given what this one lacks.  */
      if (inputs.faults > 0)
        break;

      struct report *whole = copy_report (inputs.report, NULL, NULL);
      follow_names (&earlier, &inputs.report);
      subtract_report (inputs.report, earlier);
      report_free (earlier);
      earlier = whole;
    }
  return EXIT_TROUBLE;
}

int
command_report (struct options *options)
{
  struct inputs earlier = { 0 };

  if (options->every_millionths && options->export)
    usage_error ("--every needs the format text, plain or json");
  if (options->since)
    earlier = show_read (options, &options->since, 1);
  /* Without all of it, the counts would be too high.  */
  if (earlier.faults > 0)
    return EXIT_TROUBLE;
  if (options->every_millionths)
    return report_intervals (options, earlier.report);

  struct inputs inputs
      = show_read (options, options->operands, options->operand_count);
  if (inputs.files == 0)
    return EXIT_TROUBLE;
  subtract_since (options, &inputs.report, &earlier.report);
  subtract_since (options, &inputs.by_line, &earlier.by_line);
  return show_print (options, &inputs, STDOUT_FILENO) && inputs.faults == 0
             ? EXIT_SUCCESS
             : EXIT_TROUBLE;
}
