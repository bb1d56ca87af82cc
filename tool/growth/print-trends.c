/* Printing how rows grow, as text or JSON.  */

#include "tool/growth/print-trends.h"

#include <math.h>
#include <stdio.h>

#include "report/format/formats.h"
#include "report/format/text-table.h"
#include "report/rows/stacks.h"
#include "report/support/unicode.h"
#include "tool/diff/library.h"
#include "tool/support/output.h"

enum
{
  CELL_EXPONENT,
  CELL_CLASS,
  CELL_VALUE,
  CELL_HALF
};

static const char *
exponent_text (struct arena *arena, const struct trend *trend,
               const char *if_unknown)
{
  struct numeral numeral;

  if (isnan (trend->fit.exponent))
    return if_unknown;
  snprintf (numeral.text, sizeof numeral.text, "%.2f", trend->fit.exponent);
  return numeral_keep (arena, numeral);
}

/* A size that was not measured is a forecast, so it gets two digits.  */
static const char *
half_text (struct arena *arena, const struct trend *trend)
{
  if (trend->half_size <= trend->fit.last_size)
    return trend->half_size == 0 ? NULL : "already";

  const double unit = pow (10, fmax (0, floor (log10 (trend->half_size)) - 1));
  return numeral_keep (
      arena,
      numeral_count ((uint64_t)(round (trend->half_size / unit) * unit)));
}

/* A stack ends at the user's function, since that is what can be mended.  */
static const char *
context_text (const struct text_table *table, const struct trend *trend)
{
  const struct row_key *key = &trend->row.key;
  const char *callee;

  if (key->stack && key->group == GROUP_HEAP)
    return stack_text (table->listing->report,
                       users_frame (key->stack, &callee));
  return key->context ? key->context : trend->caller;
}

static void
add_line (struct text_table *table, const struct trend *trend)
{
  struct arena *arena = table->listing->arena;
  const struct row *row = &trend->row;
  const double value = trend->last;
  struct text_line *line
      = text_table_add (table, utf8_printable (arena, row_label (arena, row)));

  line->cells[CELL_EXPONENT] = exponent_text (arena, trend, "?");
  line->cells[CELL_CLASS] = class_names[trend->fit.class];
  line->cells[CELL_VALUE] = numeral_keep (
      arena, numeral_in_unit (figure_table[trend->figure].unit,
                              wide_unsigned (value < 0x1p64 ? (uint64_t)value
                                                            : UINT64_MAX)));
  line->cells[CELL_HALF] = half_text (arena, trend);
  if (row->key.context || trend->caller)
    line->context = utf8_printable (arena, context_text (table, trend));
  line->place = &row->place;
  if (trend->figure != main_figure (&table->listing->view, row->key.group))
    line->suffix = arena_concat (
        arena, " (", text_heading (row->key.group, trend->figure), ")", NULL);
  if (trend->is_over_limit)
    {
      line->suffix = arena_concat (arena, line->suffix, " (over limit)", NULL);
      line->style = STYLE_HOT;
    }
}

static void
print_group (struct sink *sink, const struct listing *listing,
             const struct trends *trends, enum group group)
{
  struct text_table table = { .listing = listing,
                              .title = group_name (group),
                              .keeps_names = true };
  const char **headings = text_table_add (&table, "")->cells;
  const size_t top = listing->view.top ? listing->view.top : SIZE_MAX;
  size_t count = 0;

  headings[CELL_EXPONENT] = "power";
  headings[CELL_CLASS] = "class";
  headings[CELL_VALUE] = arena_concat (
      listing->arena, "at ",
      numeral_count (trends->readings[trends->reading_count - 1].size).text,
      NULL);
  headings[CELL_HALF] = "half at";
  for (size_t i = 0; i < trends->count; i++)
    if (trends->items[i]->row.key.group == group && count++ < top)
      add_line (&table, trends->items[i]);
  if (count > top)
    text_table_add (&table, arena_concat (listing->arena, "(",
                                          numeral_count (count - top).text,
                                          " more)", NULL));
  text_table_print (sink, &table);
}

/* The group with the steepest row comes first.  */
static void
print_text (struct sink *sink, const struct listing *listing,
            const struct trends *trends)
{
  uint32_t printed = 0;

  for (size_t i = 0; i < trends->count; i++)
    {
      const enum group group = trends->items[i]->row.key.group;

      if (printed >> group & 1)
        continue;
      sink_text (sink, printed ? "\n" : "");
      print_group (sink, listing, trends, group);
      printed |= UINT32_C (1) << group;
    }
  text_print_notes (sink, listing);
}

static void
print_json_trend (struct sink *sink, const struct trends *trends,
                  const struct trend *trend)
{
  json_print_identity (sink, trend->listing, &trend->row);
  sink_text (sink, ", \"caller\": ");
  json_print_string (sink, trend->caller);
  sink_printf (sink,
               ", \"field\": \"%s\", \"exponent\": %s, \"class\": \"%s\", "
               "\"values\": [",
               figure_table[trend->figure].name,
               exponent_text (trend->listing->arena, trend, "null"),
               class_names[trend->fit.class]);
  for (size_t i = 0; i < trends->reading_count; i++)
    sink_printf (sink, "%s%.0f", i > 0 ? ", " : "", trend->values[i]);
  if (trend->half_size == 0)
    sink_text (sink, "], \"half_at\": null");
  else
    sink_printf (sink, "], \"half_at\": %.0f", trend->half_size);
  sink_printf (sink, ", \"over_limit\": %s}",
               trend->is_over_limit ? "true" : "false");
}

static void
print_json (struct sink *sink, const struct listing *listing,
            const struct trends *trends)
{
  sink_printf (sink, "{\"version\": %d, \"sizes\": [", JSON_VERSION);
  for (size_t i = 0; i < trends->reading_count; i++)
    sink_printf (sink, "%s%ju", i > 0 ? ", " : "",
                 (uintmax_t)trends->readings[i].size);
  sink_text (sink, "], \"rows\": [");
  for (size_t i = 0; i < trends->count; i++)
    {
      sink_text (sink, i > 0 ? ",\n  " : "\n  ");
      print_json_trend (sink, trends, trends->items[i]);
    }
  json_print_ending (sink, listing);
}

void
print_trends (struct sink *sink, const struct listing *listing,
              const struct trends *trends)
{
  if (listing->view.format == FORMAT_JSON)
    print_json (sink, listing, trends);
  else
    print_text (sink, listing, trends);
}
