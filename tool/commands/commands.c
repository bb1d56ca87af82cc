/* The table of commands.  */

#include "tool/commands/commands.h"

#include <string.h>

#define PATHS "a data file, a directory or a JSON report"

const struct command command_table[] = {
  { .name = "run",
    .perform = command_run,
    .takes
    = TAKES_VIEW | TAKES_RUN | TAKES_HEAP | TAKES_FORMAT | TAKES_EXPORTS,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = "a command to run",
    .usage = "[OPTION]... -- COMMAND...",
    .help = "run COMMAND, then report on all its processes",
    .example = "-o counts -- make check" },
  { .name = "report",
    .perform = command_report,
    .takes
    = TAKES_VIEW | TAKES_PATHS | TAKES_REPORT | TAKES_FORMAT | TAKES_EXPORTS,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = PATHS,
    .usage = "[OPTION]... PATH...",
    .help = "print the sum of the PATHs",
    .example = "--group time --field p99 --top 10 counts" },
  { .name = "top",
    .perform = command_top,
    .takes = TAKES_VIEW | TAKES_TOP,
    .least_operands = 1,
    .most_operands = 1,
    .operands = "one directory",
    .usage = "[OPTION]... DIR",
    .help = "show live totals and rates of running programs",
    .example = "--match '*Command' counts" },
  { .name = "annotate",
    .perform = command_annotate,
    .takes = TAKES_VIEW | TAKES_PATHS,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = PATHS,
    .usage = "[OPTION]... PATH...",
    .help = "print the source, with counts in the margin",
    .example = "--file parser.c counts" },
  { .name = "diff",
    .perform = command_diff,
    .takes = TAKES_VIEW | TAKES_PATHS | TAKES_DIFF | TAKES_PER | TAKES_FORMAT,
    .least_operands = 2,
    .most_operands = 2,
    .operands = "two operands, OLD and NEW",
    .usage = "[OPTION]... OLD NEW",
    .help = "print what changed from the PATH OLD to the PATH NEW",
    .example = "--group loops --field sum --fail-above 2 old.json counts" },
  { .name = "check",
    .perform = command_check,
    .takes = TAKES_VIEW | TAKES_PATHS | TAKES_CHECK | TAKES_PER | TAKES_FORMAT,
    .least_operands = 2,
    .most_operands = 2,
    .operands = "two operands, OLD and NEW",
    .usage = "[OPTION]... OLD NEW",
    .help
    = "fail if the PATH NEW does more work than the PATH OLD, and say why",
    .example = "--limit 1 --each 'bench_*' base.json counts" },
  { .name = "growth",
    .perform = command_growth,
    .takes
    = TAKES_VIEW | TAKES_PATHS | TAKES_GROWTH | TAKES_HEAP | TAKES_FORMAT,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = "three or more SIZE=PATH, or --sizes and a command",
    .usage = "[OPTION]... {SIZE=PATH... | --sizes=LIST -- COMMAND...}",
    .help = "show how each row grows with the size of the input",
    .example = "--sizes 1000,2000,4000 --fail-above 1.5 -- ./app --rows {}" },
  { .name = "on",
    .perform = command_on,
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .operands = "a directory and globs",
    .usage = "DIR GLOBS...",
    .help = "switch on counters on standby in running programs",
    .example = "counts 'time:parse_*'" },
  { .name = "off",
    .perform = command_off,
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .operands = "a directory and globs",
    .usage = "DIR GLOBS...",
    .help = "switch off counters on standby in running programs",
    .example = "counts '*'" },
  { 0 }
};

const struct command *
command_named (const char *name)
{
  for (const struct command *command = command_table; command->name; command++)
    if (strcmp (name, command->name) == 0)
      return command;
  return NULL;
}
