/* Prometheus's text exposition format.  The labels are what tells rows apart
   and no more, so that an edit does not start new series.  */

#include <stdio.h>

#include "report/rows/order.h"
#include "report/support/numerals.h"
#include "tool/export/export.h"
#include "tool/support/output.h"

#define BILLION UINT64_C (1000000000)

static void
print_label (struct sink *sink, struct arena *arena, const char *lead,
             const char *value)
{
  if (!value)
    return;
  sink_printf (sink, "%s=\"", lead);
  for (value = export_text (sink, arena, value); *value; value++)
    if (*value == '\n')
      sink_text (sink, "\\n");
    else
      {
        sink_text (sink, *value == '"' || *value == '\\' ? "\\" : "");
        sink_bytes (sink, value, 1);
      }
  sink_text (sink, "\"");
}

/* Print the sample of ROW for the metric of its group with this SUFFIX, up to
   its value.  BOUND is that of a bucket, or null.  */
static void
start_sample (struct sink *sink, struct arena *arena, const struct row *row,
              const char *suffix, const char *bound)
{
  const struct row_key *key = &row->key;

  sink_printf (sink, "dyncount_%s_%s", group_name (key->group), suffix);
  print_label (sink, arena, "{name", key->name);
  print_label (sink, arena, ",context", key->context);
  print_label (sink, arena, ",family", row->family);
  print_label (sink, arena, ",symbol", key->symbol);
  print_label (sink, arena, ",file", key->local_to);
  print_label (sink, arena, ",context_file", key->context_local_to);
  if (row->flags & ROW_HAS_NAMESAKE)
    print_label (sink, arena, ",line_file", key->line_path);
  print_label (sink, arena, ",le", bound);
  sink_text (sink, "} ");
}

static void
print_sample (struct sink *sink, struct arena *arena, const struct row *row,
              const char *suffix, const char *bound, struct wide value)
{
  start_sample (sink, arena, row, suffix, bound);
  sink_printf (sink, "%s\n", numeral_plain (value).text);
}

static void
start_metric (struct sink *sink, enum group group, const char *suffix,
              const char *type, const char *help)
{
  const char *name = group_name (group);

  sink_printf (sink, "# HELP dyncount_%s_%s %s.\n", name, suffix, help);
  sink_printf (sink, "# TYPE dyncount_%s_%s %s\n", name, suffix, type);
}

/* Return AMOUNT as a sample has it: nanoseconds as seconds.  */
static const char *
amount_text (struct arena *arena, struct wide amount, enum figure_unit unit)
{
  char text[sizeof "18446744073.709551615"];

  if (unit != UNIT_NANOSECONDS)
    return numeral_keep (arena, numeral_plain (amount));
  snprintf (text, sizeof text, "%ju.%09ju", (uintmax_t)(amount.low / BILLION),
            (uintmax_t)(amount.low % BILLION));
  return arena_concat (arena, text, NULL);
}

/* Return true if the empty bucket before BUCKET, the first that VALUES uses,
   must be written.  histogram_quantile spreads a bucket's values from the
   bound before it, or else from 0.  It takes a first bucket of 0 as exact.  */
static bool
needs_lower_bound (const struct distribution *values, size_t bucket)
{
  return bucket < BUCKET_COUNT && bucket != ZERO_BUCKET
         && values->buckets[bucket] != 0;
}

/* Print the bounds within the bucket of OCTAVE, as samples of ROW with this
   SUFFIX.  The report's percentiles come from them.  BELOW values are less
   than all of the bucket's.  */
static void
print_parts (struct sink *sink, struct arena *arena, const struct row *row,
             const char *suffix, const struct octave *octave, uint64_t below)
{
  const enum figure_unit unit
      = figure_table[group_table[row->key.group].sum].unit;
  uint64_t count = 0;

  /* Values from 0.1.0 are in no part.  */
  for (size_t i = 0; i < OCTAVE_PARTS; i++)
    count += octave->parts[i];
  if (count != row->values->buckets[octave->bucket])
    return;
  for (size_t i = 0; i + 1 < OCTAVE_PARTS; i++)
    {
      const struct fine_bucket part = fine_bucket (octave, i);

      below += part.count;
      /* Where a bucket has few values, several parts have one bound.  */
      if (wide_less (part.high, fine_bucket (octave, i + 1).high))
        print_sample (sink, arena, row, suffix,
                      amount_text (arena, part.high, unit),
                      wide_unsigned (below));
    }
}

/* The names of the samples of ROW start with its group and this INFIX.  */
static void
print_histogram (struct sink *sink, struct arena *arena, const struct row *row,
                 const char *infix)
{
  static const struct distribution empty;
  const struct distribution *values = row->values ? row->values : &empty;
  const enum figure_unit unit
      = figure_table[group_table[row->key.group].sum].unit;
  const char *bucket = arena_concat (arena, infix, "bucket", NULL);
  const struct octave *octave = values->octaves;
  uint64_t below = 0;

  for (size_t i = 0; i < BUCKET_COUNT && below < values->count; i++)
    {
      while (octave && octave->bucket < i)
        octave = octave->next;
      if (octave && octave->bucket == i && values->buckets[i] != 0)
        print_parts (sink, arena, row, bucket, octave, below);
      below += values->buckets[i];
      if (below != 0 || needs_lower_bound (values, i + 1))
        print_sample (sink, arena, row, bucket,
                      amount_text (arena, bucket_high (i), unit),
                      wide_unsigned (below));
    }
  print_sample (sink, arena, row, bucket, "+Inf",
                wide_unsigned (values->count));
  start_sample (sink, arena, row, arena_concat (arena, infix, "sum", NULL),
                NULL);
  sink_printf (sink, "%s\n", amount_text (arena, values->sum, unit));
  print_sample (sink, arena, row, arena_concat (arena, infix, "count", NULL),
                NULL, wide_unsigned (values->count));
}

/* Rows from 0.1.0 have no durations.  */
static void
print_durations (struct sink *sink, struct arena *arena,
                 const struct section *section)
{
  const char *name = group_name (section->group);
  bool is_first = true;

  for (size_t i = 0; i < section->row_count; i++)
    if (section->rows[i]->values)
      {
        if (is_first)
          sink_printf (
              sink,
              "# HELP dyncount_%s_duration_seconds Wall time of finished "
              "calls.\n# TYPE dyncount_%s_duration_seconds histogram\n",
              name, name);
        is_first = false;
        print_histogram (sink, arena, section->rows[i], "duration_seconds_");
      }
}

static void
print_figure (struct sink *sink, struct arena *arena,
              const struct section *section, enum figure figure)
{
  const struct figure_info *info = &figure_table[figure];
  const char *suffix = arena_concat (arena, info->metric,
                                     info->is_gauge ? NULL : "_total", NULL);

  start_metric (sink, section->group, suffix,
                info->is_gauge ? "gauge" : "counter", info->help);
  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct row *row = section->rows[i];

      if (row->flags & info->absent_if)
        continue;
      start_sample (sink, arena, row, suffix, NULL);
      sink_printf (sink, "%s\n",
                   amount_text (arena,
                                wide_unsigned (row_amount (row, figure)),
                                info->unit));
    }
}

static void
print_section (struct sink *sink, struct arena *arena,
               const struct section *section)
{
  const char *name = group_name (section->group);
  const char *suffix
      = group_has_cost (section->group) ? "calls_total" : "total";
  const struct figure_list figures = figures_in (section->group, IN_JSON);

  if (group_table[section->group].has_histogram)
    {
      sink_printf (sink, "# HELP dyncount_%s Distributions.\n", name);
      sink_printf (sink, "# TYPE dyncount_%s histogram\n", name);
      for (size_t i = 0; i < section->row_count; i++)
        print_histogram (sink, arena, section->rows[i], "");
      return;
    }
  start_metric (sink, section->group, suffix, "counter", "Events counted");
  for (size_t i = 0; i < section->row_count; i++)
    print_sample (sink, arena, section->rows[i], suffix, NULL,
                  wide_unsigned (section->rows[i]->count));
  FOR_EACH_FIGURE (figure, figures)
    if (figure_table[figure].metric)
      print_figure (sink, arena, section, figure);
  print_durations (sink, arena, section);
}

/* Flag the rows of SECTION that only the file of their line tells apart.  */
static void
find_namesakes (struct arena *arena, const struct section *section)
{
  struct namesakes
  {
    struct pair_key key;
    struct row *first;
  };
  struct hash_set set = { 0 };

  for (size_t i = 0; i < section->row_count; i++)
    {
      struct row *row = (struct row *)section->rows[i];
      struct row_key key = row->key;

      if (!key.line_path)
        continue;
      key.line_path = NULL;

      struct namesakes *others
          = pair_record (&set, arena, (uintptr_t)key.name, row_key_hash (&key),
                         sizeof *others);
      if (!others->first)
        others->first = row;
      else
        {
          others->first->flags |= ROW_HAS_NAMESAKE;
          row->flags |= ROW_HAS_NAMESAKE;
        }
    }
}

static void
print_prometheus (struct sink *sink, const struct listing *rows,
                  const struct listing *lines)
{
  (void)lines;
  export_comments (sink, rows, ALL_NOTES);
  sink_printf (sink,
               "# HELP dyncount_processes Processes that were summed.\n"
               "# TYPE dyncount_processes gauge\n"
               "dyncount_processes %ju\n",
               (uintmax_t)rows->processes);
  for (size_t i = 0; i < rows->section_count; i++)
    {
      const struct section *section = &rows->sections[i];

      order_rows (rows->arena, section->rows, section->row_count,
                  rows->view.sort);
      find_namesakes (rows->arena, section);
      print_section (sink, rows->arena, section);
    }
}

const struct export export_prometheus = { .name = "prometheus",
                                          .never_falls = true,
                                          .needs_rows = true,
                                          .holds_notes = true,
                                          .print = print_prometheus };
