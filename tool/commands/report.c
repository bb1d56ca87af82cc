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
#include "tool/support/messages.h"

static void
subtract (struct report **report, struct report **earlier)
{
  if (!*earlier)
    return;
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

/* Print what has been counted since EARLIER, which may be null, and then what
   each interval adds.  */
static int
report_intervals (struct options *options, struct report *earlier)
{
  const uint64_t start = nanoseconds (CLOCK_MONOTONIC);

  for (;; wait_for_tick (start, options->every_millionths * 1000))
    {
      struct inputs inputs
          = show_read (options, options->operands, options->operand_count);

      /* The next interval would be given what this one lacks.  */
      if (inputs.faults > 0)
        return EXIT_TROUBLE;

      struct report *whole = copy_report (inputs.report, NULL, NULL);
      subtract (&inputs.report, &earlier);
      if (!print_interval (options, &inputs))
        return EXIT_TROUBLE;
      if (inputs.running == 0)
        return EXIT_SUCCESS;
      report_free (inputs.report);
      report_free (earlier);
      earlier = whole;
    }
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
  subtract (&inputs.report, &earlier.report);
  subtract (&inputs.by_line, &earlier.by_line);
  return show_print (options, &inputs, STDOUT_FILENO) && inputs.faults == 0
             ? EXIT_SUCCESS
             : EXIT_TROUBLE;
}
