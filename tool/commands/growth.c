/* The command `growth': how each row grows with the size of the input.  */

#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tool/commands/commands.h"
#include "tool/commands/preload.h"
#include "tool/commands/run.h"
#include "tool/commands/show.h"
#include "tool/growth/print-trends.h"
#include "tool/support/output.h"

struct trial
{
  uint64_t size;
  char *path; /* Null if the command is to be run.  */
  struct inputs inputs;
};

/* Return the size that is the LENGTH bytes at TEXT.  */
static uint64_t
parse_trial_size (const char *text, size_t length)
{
  char *digits = xstrndup (text, length);
  size_t size;

  if (!parse_size (digits, &size) || size == 0)
    usage_error ("invalid size '%s': expected a whole number, from 1", digits);
  free (digits);
  return size;
}

static int
compare_trials (const void *first, const void *second)
{
  const struct trial *a = first, *b = second;
  return (a->size > b->size) - (a->size < b->size);
}

/* Return the trials that OPTIONS ask for, by size, and set *COUNT.  */
static struct trial *
list_trials (const struct options *options, size_t *count)
{
  const char *sizes = options->sizes;
  struct trial *trials = XCNEWVEC (
      struct trial, sizes ? strlen (sizes) + 1 : options->operand_count);

  *count = 0;
  for (const char *end; sizes; sizes = *end ? end + 1 : NULL)
    {
      end = strchrnul (sizes, ',');
      trials[(*count)++].size
          = parse_trial_size (sizes, (size_t)(end - sizes));
    }
  for (size_t i = 0; !options->sizes && i < options->operand_count; i++)
    {
      char *operand = options->operands[i], *sign = strchr (operand, '=');

      if (!sign)
        usage_error ("'%s' is not SIZE=PATH; a command needs --sizes",
                     operand);
      trials[(*count)++] = (struct trial){
        .size = parse_trial_size (operand, (size_t)(sign - operand)),
        .path = sign + 1
      };
    }
  qsort (trials, *count, sizeof *trials, compare_trials);
  for (size_t i = 1; i < *count; i++)
    if (trials[i].size == trials[i - 1].size)
      usage_error ("size %ju is given twice", (uintmax_t)trials[i].size);
  if (*count < LEAST_POINTS)
    usage_error ("growth needs at least three sizes");
  return trials;
}

/* Return the words of the command for SIZE.  The caller frees them.  */
static char **
command_for (const struct options *options, uint64_t size)
{
  char **words = dupargv (options->operands);
  bool has_size = false;

  for (char **word = words; *word; word++)
    for (char *mark; (mark = strstr (*word, "{}")); has_size = true)
      {
        *mark = '\0';
        *word = reconcat (*word, *word,
                          numeral_plain (wide_unsigned (size)).text, mark + 2,
                          NULL);
      }
  if (!has_size)
    usage_error ("the command has no {} to stand for the size");
  return words;
}

static void
read_trial (struct options *options, char *path, void *data)
{
  struct trial *trial = data;

  if (trial->path || count_data_files (path) > 0)
    trial->inputs = show_read_with_lines (options, path);
}

static void
run_trial (struct options *options, struct trial *trial)
{
  const uintmax_t size = trial->size;
  char **words = command_for (options, size);
  const int output = fcntl (STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  sigset_t mask;
  int status;

  /* Standard output is for the result alone.  */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  sigprocmask (SIG_SETMASK, NULL, &mask);

  const int error = run_counted (options, words, &status, read_trial, trial);
  sigprocmask (SIG_SETMASK, &mask, NULL);
  dup2 (output, STDOUT_FILENO);
  close (output);
  if (error != 0)
    fatal ("cannot run %s: %s", words[0], strerror (error));
  if (!trial->inputs.report && status == 0)
    fatal ("at size %ju, nothing was counted: was %s built with the plugin?",
           size, words[0]);
  if (!trial->inputs.report)
    trial->inputs.report = new_report (&options->view);
  trial->inputs.report->facts.signal
      = WIFSIGNALED (status) ? (uint64_t)WTERMSIG (status) : 0;
  trial->inputs.report->facts.exit_status
      = WIFEXITED (status) ? (uint64_t)WEXITSTATUS (status) : 0;
  freeargv (words);
}

/* Work that is missing would bend every curve, so stop unless TRIAL is whole.
   FIRST shows whether it is usual for processes not to finish.  */
static void
insist_on_whole (const struct trial *trial, const struct trial *first)
{
  const uintmax_t size = trial->size;
  struct report *report = trial->inputs.report;
  const struct process_facts *facts = &report->facts;

  if (facts->signal != 0)
    fatal ("at size %ju, the command was killed by signal %ju (%s)", size,
           (uintmax_t)facts->signal, strsignal ((int)facts->signal));
  if (facts->exit_status != 0)
    fatal ("at size %ju, the command failed with status %ju", size,
           (uintmax_t)facts->exit_status);
  if (trial->inputs.faults > 0)
    fatal ("at size %ju, the data cannot be read", size);
  if (report_loss (report))
    fatal ("at size %ju, %s", size,
           note_string (&report->arena, report_loss (report), WHOLE_SENTENCE));
  if (!report_has_rows (report))
    fatal ("at size %ju, nothing was counted", size);
  if (trial->inputs.running > 0)
    fatal ("at size %ju, a process is still running", size);
  if (!facts->unfinished != !first->inputs.report->facts.unfinished)
    fatal ("at size %ju, a process did not reach the end of exit: killed, or "
           "left by _exit or exec",
           facts->unfinished ? size : (uintmax_t)first->size);
}

/* Hide the rows of REPORT that FILTER does not want.  Time is noisy, so it
   must be asked for.  */
static void
hide_rows (struct filter *filter, struct report *report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = report->rows[group]; row; row = row->next)
      if (!filter_accepts_name (filter, row)
          || !filter_finds_field (filter, row)
          || (!filter->groups && !filter->field
              && figure_table[main_figure (&report->view, group)].unit
                     == UNIT_NANOSECONDS))
        row->flags |= ROW_HIDDEN;
}

/* Drop the TRENDS that OPTIONS' limits on counts leave out, and return how
   many of the others are too steep.  Note in REPORT what is not known.  */
static size_t
judge_trends (const struct options *options, struct trends *trends,
              struct report *report)
{
  size_t kept = 0, failures = 0, unknown = 0;

  for (size_t i = 0; i < trends->count; i++)
    {
      struct trend *trend = trends->items[i];

      if (trend->last < (double)options->filter.min_count
          || trend->row.count > options->filter.max_count)
        continue;
      trend->is_over_limit = options->fail_above
                             && round (trend->fit.exponent * MILLION)
                                    > (double)options->fail_above_millionths;
      failures += trend->is_over_limit;
      unknown += isnan (trend->fit.exponent) != 0;
      trends->items[kept++] = trend;
    }
  trends->count = kept;
  if (unknown > 0)
    report_note (report, NOTE_ONE_SIZE, numeral_count (unknown).text);
  return failures;
}

static int
show_growth (struct options *options, struct trends *trends)
{
  struct report *last
      = trends->readings[trends->reading_count - 1].listing->report;

  find_trends (&last->arena, trends);

  const size_t failures = judge_trends (options, trends, last);
  const char *idle = filter_idle_option (&options->filter, &last->arena);
  if (idle && (options->fail_above || trends->count == 0))
    fatal ("%s matches nothing", idle);
  if (trends->count == 0)
    fatal ("there are no rows to fit");
  filter_notes (&options->filter, last);

  struct sink *sink = sink_open (STDOUT_FILENO);
  print_trends (sink, listing_new (last), trends);
  if (!sink_close (sink))
    return EXIT_TROUBLE;
  if (failures == 0)
    return EXIT_SUCCESS;
  complain ("%zu row%s faster than n^%s", failures,
            failures == 1 ? " grows" : "s grow", options->fail_above);
  return EXIT_GROWTH;
}

int
command_growth (struct options *options)
{
  size_t count;
  struct trial *trials = list_trials (options, &count);
  struct reading *readings = XCNEWVEC (struct reading, count);

  if (options->follows_heap)
    preload_heap_library ();
  options->view.has_colour = wants_colour (STDOUT_FILENO);
  for (size_t i = 0; i < count; i++)
    {
      if (trials[i].path)
        read_trial (options, trials[i].path, &trials[i]);
      else
        run_trial (options, &trials[i]);
      insist_on_whole (&trials[i], trials);
      hide_rows (&options->filter, trials[i].inputs.report);
      readings[i]
          = (struct reading){ .size = trials[i].size,
                              .listing = listing_new (trials[i].inputs.report),
                              .by_line = trials[i].inputs.by_line };
    }

  const int status
      = show_growth (options, &(struct trends){ .readings = readings,
                                                .reading_count = count });
  free (readings);
  free (trials);
  return status;
}
