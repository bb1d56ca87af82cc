/* The options of the command line.  */

#include "tool/commands/options.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>

#include "tool/export/export.h"
#include "tool/support/messages.h"

/* Set *RESULT to the number at TEXT times SCALE, a power of ten.  Return what
   follows it, or null if it is no number or does not fit.  */
static const char *
parse_scaled (const char *text, uint64_t scale, uint64_t *result)
{
  bool has_digit = false, has_point = false;

  for (*result = 0;; text++)
    if (*text == '.' && !has_point && scale > 1)
      has_point = true;
    else if (*text < '0' || *text > '9')
      break;
    else if ((has_point && (scale /= 10) == 0)
             || __builtin_mul_overflow (*result, 10, result)
             || __builtin_add_overflow (*result, *text - '0', result))
      return NULL;
    else
      has_digit = true;
  return has_digit && !__builtin_mul_overflow (*result, scale, result) ? text
                                                                       : NULL;
}

static const char *
parse_count (const char *value, uint64_t *count)
{
  const char *rest = parse_scaled (value, 1, count);
  return rest && !*rest ? NULL : "a whole number";
}

static const char *
parse_seconds (const char *value, uint64_t *millionths)
{
  const char *rest = parse_scaled (value, MILLION, millionths);

  return rest && !*rest && *millionths >= MILLION / 100
                 && *millionths <= 3600 * MILLION
             ? NULL
             : "seconds, from 0.01 to 3600";
}

static const char *
format_word (size_t index)
{
  if (index <= FORMAT_JSON)
    return view_formats[index];
  if (index-- == FORMAT_JSON + 1)
    return "markdown";

  const struct export *export = export_table[index - FORMAT_JSON - 1];
  return export ? export->name : NULL;
}

static const char *
context_word (size_t index)
{
  return view_contexts[index];
}

static const char *
sort_word (size_t index)
{
  return view_sorts[index];
}

static const char *
group_word (size_t index)
{
  return index < GROUP_LIMIT ? group_name ((enum group)index) : NULL;
}

/* Figures of different groups may share a name, which is listed once.  */
static const char *
field_word (size_t index)
{
  for (enum figure figure = FIGURE_COUNT; figure < FIGURE_LIMIT; figure++)
    {
      const char *name = figure_table[figure].name;
      bool is_new = figure_is_field (figure);

      for (enum figure earlier = FIGURE_COUNT; earlier < figure; earlier++)
        is_new &= strcmp (name, figure_table[earlier].name) != 0;
      if (is_new && index-- == 0)
        return name;
    }
  return NULL;
}

/* Set *INDEX to that of VALUE among the words that WORD gives, and return
   null.  If it is none of them, return a phrase that lists them.  */
static const char *
find_word (const char *(*word) (size_t), const char *value, size_t *index)
{
  char *phrase = NULL;

  for (*index = 0; word (*index); ++*index)
    if (strcmp (value, word (*index)) == 0)
      return NULL;
  for (size_t i = 0; word (i); i++)
    phrase = reconcat (phrase, phrase ? phrase : "one of", phrase ? ", " : " ",
                       word (i), NULL);
  return phrase;
}

static const char *
set_format (struct options *options, const char *value)
{
  const char *expected = view_set (&options->view, VIEW_FORMAT, value);

  if (options->takes & (TAKES_CHECK | TAKES_GROWTH))
    {
      const bool is_check = options->takes & TAKES_CHECK;

      options->wants_markdown = is_check && strcmp (value, "markdown") == 0;
      if (options->wants_markdown
          || (!expected && options->view.format != FORMAT_PLAIN))
        return NULL;
      return is_check ? "text, json or markdown" : "text or json";
    }
  if (options->takes & TAKES_DIFF)
    {
      options->export = export_named (value);
      if (options->export != &export_html && options->export != &export_folded)
        return expected ? "text, plain, json, html or folded" : NULL;
    }
  if (options->takes & (TAKES_EXPORTS | TAKES_DIFF))
    {
      options->export = export_named (value);
      /* The page ranks rows as text does, and the others as programs expect.
       */
      if (options->export)
        options->view.format
            = options->export == &export_html ? FORMAT_TEXT : FORMAT_JSON;
      return expected && !options->export
                 ? "text, plain, json, csv, html, callgrind, folded, lcov, "
                   "prometheus or baseline"
                 : NULL;
    }
  if (!(options->takes & TAKES_FORMAT)
      && (expected || options->view.format != FORMAT_TEXT))
    return "text, the only one of this command";
  return expected;
}

static const char *
set_context (struct options *options, const char *value)
{
  return view_set (&options->view, VIEW_CONTEXT, value);
}

static const char *
set_sort (struct options *options, const char *value)
{
  options->has_sort = true;
  return view_set (&options->view, VIEW_SORT, value);
}

static const char *
set_top (struct options *options, const char *value)
{
  options->has_top = true;
  return view_set (&options->view, VIEW_TOP, value);
}

static const char *
set_field (struct options *options, const char *value)
{
  size_t index;
  const char *expected = find_word (field_word, value, &index);

  options->view.field = options->filter.field = field_word (index);
  return expected;
}

static const char *
add_group (struct options *options, const char *value)
{
  size_t index;
  const char *expected = find_word (group_word, value, &index);

  if (!expected)
    options->filter.groups |= UINT32_C (1) << index;
  return expected;
}

static const char *
add_match (struct options *options, const char *value)
{
  filter_add (&options->filter, GLOB_ROW, value, GLOB_INCLUDES);
  return NULL;
}

static const char *
add_exclude (struct options *options, const char *value)
{
  filter_add (&options->filter, GLOB_ROW, value, GLOB_EXCLUDES);
  return NULL;
}

static const char *
add_file (struct options *options, const char *value)
{
  filter_add (&options->filter, GLOB_FILE, value, GLOB_INCLUDES);
  options->filter.maps = &options->maps;
  options->view.wants_file = filter_wants_file;
  return NULL;
}

static const char *
add_within (struct options *options, const char *value)
{
  filter_add (&options->filter, GLOB_FRAME, value, GLOB_INCLUDES);
  options->view.stacks.judge = filter_judge_frame;
  options->view.stacks.needs_frame = true;
  return NULL;
}

static const char *
add_skip (struct options *options, const char *value)
{
  filter_add (&options->filter, GLOB_FRAME, value, GLOB_EXCLUDES);
  options->view.stacks.judge = filter_judge_frame;
  return NULL;
}

static const char *
set_depth (struct options *options, const char *value)
{
  uint64_t *depth = &options->view.stacks.depth;
  return parse_count (value, depth) || *depth == 0
             ? "a number of frames, from 1"
             : NULL;
}

static const char *
set_min_count (struct options *options, const char *value)
{
  return parse_count (value, &options->filter.min_count);
}

static const char *
set_max_count (struct options *options, const char *value)
{
  return parse_count (value, &options->filter.max_count);
}

static const char *
add_map (struct options *options, const char *value)
{
  return add_path_map (&options->maps, value) ? NULL : "OLD=NEW";
}

static const char *
add_elf (struct options *options, const char *value)
{
  const char *cause = firmware_open (&options->firmware, value);

  if (cause)
    fatal ("%s: %s", value, cause);
  return NULL;
}

static const char *
set_output (struct options *options, const char *value)
{
  options->output = value;
  return *value ? NULL : "a directory";
}

static const char *
add_on (struct options *options, const char *value)
{
  options->on = reconcat (options->on, value, options->on ? "," : NULL,
                          options->on, NULL);
  return NULL;
}

static const char *
set_heap (struct options *options, const char *value)
{
  (void)value;
  options->follows_heap = true;
  return NULL;
}

static const char *
set_since (struct options *options, const char *value)
{
  options->since = xstrdup (value);
  return NULL;
}

static const char *
set_every (struct options *options, const char *value)
{
  return parse_seconds (value, &options->every_millionths);
}

static const char *
set_delay (struct options *options, const char *value)
{
  return parse_seconds (value, &options->delay_millionths);
}

static const char *
set_fail_above (struct options *options, const char *value)
{
  const char *rest
      = parse_scaled (value, MILLION, &options->fail_above_millionths);

  options->fail_above = value;
  return rest && !rest[*rest == '%'] ? NULL : "a percentage such as 2.5";
}

static const char *
set_exponent (struct options *options, const char *value)
{
  return set_fail_above (options, value) || strchr (value, '%')
             ? "an exponent such as 1.5"
             : NULL;
}

static const char *
set_sizes (struct options *options, const char *value)
{
  options->sizes = value;
  return NULL;
}

static const char *
add_each (struct options *options, const char *value)
{
  filter_add (&options->each, GLOB_FRAME, value, GLOB_INCLUDES);
  return NULL;
}

static const char *
set_per (struct options *options, const char *value)
{
  options->per = value;
  return NULL;
}

static const char *
set_failures (struct options *options, const char *value)
{
  (void)value;
  options->shows_only_failures = true;
  return NULL;
}

const struct option_info option_table[] = {
  { .name = "format",
    .argument = "F",
    .set = TAKES_VIEW,
    .help = "text; for growth also json; for check json or markdown; for diff "
            "plain, json, html or folded; for run and report those four, csv, "
            "callgrind, lcov, prometheus or baseline",
    .obey = set_format,
    .word = format_word },
  { .name = "context",
    .argument = "C",
    .set = TAKES_VIEW,
    .help = "split rows by function, line, stack or thread; or none",
    .obey = set_context,
    .word = context_word },
  { .name = "field",
    .argument = "F",
    .set = TAKES_VIEW,
    .help = "rank, draw and judge rows by count, sum, self, allocations, "
            "self_allocations, min, max, p50, p90, p99, p999, peak, live, "
            "inclusive, overhead, statements or bytes",
    .obey = set_field,
    .word = field_word },
  { .name = "sort",
    .argument = "S",
    .set = TAKES_VIEW,
    .help = "ascending, descending or name",
    .obey = set_sort,
    .word = sort_word },
  { .name = "top",
    .argument = "N",
    .set = TAKES_VIEW,
    .help = "show N rows a group in text; 0 for all",
    .obey = set_top },
  { .name = "group",
    .argument = "G",
    .set = TAKES_VIEW,
    .help = "show only this group",
    .obey = add_group,
    .word = group_word },
  { .name = "match",
    .argument = "GLOB",
    .set = TAKES_VIEW,
    .help = "show only rows with such a name or family",
    .obey = add_match },
  { .name = "exclude",
    .argument = "GLOB",
    .set = TAKES_VIEW,
    .help = "leave out such rows",
    .obey = add_exclude },
  { .name = "file",
    .argument = "GLOB",
    .set = TAKES_VIEW,
    .help = "show only rows in such a source file",
    .obey = add_file },
  { .name = "min-count",
    .argument = "N",
    .set = TAKES_VIEW,
    .help = "leave out rows that counted less than N",
    .obey = set_min_count },
  { .name = "max-count",
    .argument = "N",
    .set = TAKES_VIEW,
    .help = "leave out rows that counted more than N",
    .obey = set_max_count },
  { .name = "within",
    .argument = "GLOB",
    .set = TAKES_VIEW,
    .help = "count only the events under such a frame",
    .obey = add_within },
  { .name = "skip",
    .argument = "GLOB",
    .set = TAKES_VIEW,
    .help = "leave such frames out of stacks",
    .obey = add_skip },
  { .name = "depth",
    .argument = "N",
    .set = TAKES_VIEW,
    .help = "then keep their innermost N frames",
    .obey = set_depth },
  { .name = "map-path",
    .argument = "OLD=NEW",
    .set = TAKES_VIEW,
    .help = "the sources under OLD are now under NEW",
    .obey = add_map },
  { .name = "elf",
    .argument = "FILE",
    .set = TAKES_PATHS,
    .help = "a PATH may be a console log, or a copy of RAM, of this "
            "freestanding program",
    .obey = add_elf },
  { .name = "output",
    .letter = 'o',
    .argument = "DIR",
    .set = TAKES_RUN,
    .help = "keep the data files in DIR",
    .obey = set_output },
  { .name = "heap",
    .set = TAKES_HEAP,
    .help = "follow every block of the heap: its peak, and what leaks",
    .obey = set_heap },
  { .name = "on",
    .argument = "GLOBS",
    .set = TAKES_RUN,
    .help = "start with these counters on standby switched on",
    .obey = add_on },
  { .name = "since",
    .argument = "OLD",
    .set = TAKES_REPORT,
    .help = "subtract what OLD had counted",
    .obey = set_since },
  { .name = "every",
    .argument = "SECONDS",
    .set = TAKES_REPORT,
    .help = "report on each interval, until the programs end",
    .obey = set_every },
  { .name = "delay",
    .argument = "SECONDS",
    .set = TAKES_TOP,
    .help = "time between updates (default 1)",
    .obey = set_delay },
  { .name = "fail-above",
    .argument = "PERCENT",
    .set = TAKES_DIFF,
    .help = "exit with 1 if a count, or the --field, grew by more; with 2 if "
            "NEW crashed or lacks what OLD measured",
    .obey = set_fail_above },
  { .name = "fail-above",
    .argument = "EXPONENT",
    .set = TAKES_GROWTH,
    .help = "exit with 1 if a row grows by a higher power of the size",
    .obey = set_exponent },
  { .name = "failures",
    .set = TAKES_DIFF,
    .help = "show only the rows that are over the limit",
    .obey = set_failures },
  { .name = "limit",
    .argument = "PERCENT",
    .set = TAKES_CHECK,
    .help = "exit with 1 if a total grew by more (default 2)",
    .obey = set_fail_above },
  { .name = "each",
    .argument = "GLOB",
    .set = TAKES_CHECK,
    .help = "judge apart what happens under each such frame",
    .obey = add_each },
  { .name = "sizes",
    .argument = "LIST",
    .set = TAKES_GROWTH,
    .help = "run COMMAND at each of three or more sizes, which take the place "
            "of {} in its words",
    .obey = set_sizes },
  { .name = "per",
    .argument = "NAME",
    .set = TAKES_PER,
    .help = "divide each side by its count of NAME",
    .obey = set_per },
  { .name = "help", .letter = 'h', .help = "display this help and exit" },
  { .name = "version", .help = "output version information and exit" },
  { 0 }
};
