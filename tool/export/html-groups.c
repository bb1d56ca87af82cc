/* The groups of the HTML page: their columns, and their rows.  */

#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "tool/export/html.h"
#include "tool/support/output.h"

/* Return the column by which the rows of GROUP are ranked at first.  */
static enum figure
rank_figure (const struct listing *listing, enum group group)
{
  const enum figure figure = ranking_figure (&listing->view, group);
  return figure_table[figure].formats & IN_HTML ? figure : FIGURE_COUNT;
}

static const char *
heading (enum group group, enum figure figure)
{
  return figure != FIGURE_COUNT        ? text_heading (group, figure)
         : group == GROUP_INSTRUCTIONS ? "own"
                                       : group_events (group);
}

static void
print_column (struct page *page, enum group group, struct column column)
{
  static const char *const units[] = { [UNIT_NUMBER] = "number",
                                       [UNIT_NANOSECONDS] = "time",
                                       [UNIT_BYTES] = "bytes" };
  const enum figure figure = column.figure;
  const struct figure_info *info = &figure_table[figure];
  const struct yardstick *yardstick = page->yardstick;
  /* The figures of a diff have been multiplied, as by change_scaled.  */
  const struct wide divisor
      = yardstick && figure_own_part (figure) ? wide_multiply (
            wide_unsigned (yardstick->divisors[OLD]), yardstick->divisors[NEW])
                                              : wide_unsigned (1);

  sink_printf (
      page->sink,
      "{\"name\":\"%s\",\"heading\":\"%s\",\"unit\":\"%s\",\"isMean\":%d,"
      "\"hidesZero\":%d,\"addsUp\":%d,\"ownPart\":%zu,\"familyPart\":%zu,"
      "\"divisor\":\"%s\"}",
      info->name, column.is_shown ? heading (group, figure) : "",
      units[info->unit], info->is_mean, info->hides_zero, column.adds_up,
      column.own_part, column.family_part, numeral_plain (divisor).text);
}

/* For each bucket that is not empty, print its position, its bounds and its
   count.  */
static void
next_histogram (struct page *page, const struct distribution *values)
{
  for (size_t i = 0; i < BUCKET_COUNT; i++)
    if (values->buckets[i] != 0)
      {
        html_next_count (page, i);
        html_next_number (page, bucket_low (i));
        html_next_number (page, bucket_high (i));
        html_next_count (page, values->buckets[i]);
      }
}

/* Return true if TEXT is START, or goes on from it with a line or a way.  */
static bool
extends (const char *text, const char *start)
{
  const size_t length = strlen (start);
  const char *rest = text + length;

  return strncmp (text, start, length) == 0
         && (!*rest || *rest == '/' || (*rest == ':' && rest[1] != ':'));
}

/* Return the context of ROW, without what its name and place say already.  */
static const char *
telling_context (struct report *report, const struct row *row)
{
  const char *context = row->key.context;

  if (row_is_its_frame (row))
    return stack_text (report, row->key.stack->parent);
  return !context || extends (row->key.name, context)
                 || (row_lies_in_its_function (row)
                     && extends (context, row->key.name))
             ? NULL
             : context;
}

static void
print_rows (struct page *page, const struct listing *listing,
            const struct section *section, const struct columns *columns)
{
  const struct row **rows = section->rows;
  const size_t count = section->row_count;

  order_rows (page->arena, rows, count, SORT_NAME);
  for (size_t i = 0; i < count; i++)
    {
      const struct row *row = rows[i];

      sink_text (page->sink, i > 0 ? ",\n" : "\n");
      html_open_row (page, row);
      html_next_name (page, telling_context (listing->report, row));
      html_next_name (page, row_label (page->arena, row));
      html_next_name (page, html_subject (page, row)->frame);
      html_next_place (page, &row->place);
      html_next_figures (page, row, columns);
      if (row->values)
        next_histogram (page, row->values);
      sink_text (page->sink, "]");
    }
}

static void
print_flame_columns (struct page *page, const struct section *section)
{
  size_t chosen[FIGURE_LIMIT];
  const size_t count
      = section ? html_flame_columns (page, section, chosen) : 0;

  for (size_t i = 0; i < count; i++)
    sink_printf (page->sink, "%s%zu", i > 0 ? "," : "", chosen[i]);
}

/* Return the count of those rows of GROUP that the view leaves out.  */
static uint64_t
hidden_count (const struct listing *listing, enum group group)
{
  uint64_t count = 0;

  for (const struct row *row = listing->report->rows[group]; row;
       row = row->next)
    if (row->flags & ROW_HIDDEN)
      count += row->count;
  return count;
}

static void
print_group (struct page *page, const struct listing *listing,
             const struct listing *stacks, enum group group)
{
  const struct section *section = listing_section (listing, group);
  const struct group_info *info = &group_table[group];
  struct columns columns = html_columns (group);

  sink_printf (page->sink,
               "{\"name\":\"%s\",\"hasChoices\":%d,\"isByLine\":%d,"
               "\"countsUses\":%d,\"isPartial\":%d,\"rank\":%zu,\"cost\":%zu,"
               "\"columns\":[",
               info->name, info->has_choices, info->is_by_line,
               info->counts_uses,
               section && (section->total.flags & ROW_IS_BOUND),
               html_column (&columns, rank_figure (listing, group)),
               html_column (&columns, group_has_cost (group) ? info->sum
                                                             : FIGURE_COUNT));
  for (size_t i = 0; i < columns.count; i++)
    {
      sink_bytes (page->sink, ",", i > 0);
      print_column (page, group, columns.all[i]);
    }
  sink_printf (page->sink, "],\"hiddenCount\":\"%ju\",\"flames\":[",
               (uintmax_t)hidden_count (listing, group));
  print_flame_columns (page, listing_section (stacks, group));
  sink_text (page->sink, "],\"rows\":[");
  if (section)
    print_rows (page, listing, section, &columns);
  sink_text (page->sink, "]}");
}

void
html_print_groups (struct page *page, const struct listing *tables,
                   const struct listing *stacks)
{
  html_open_part (page, "groups", 0);
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    {
      sink_text (page->sink, group > 0 ? ",\n" : "[");
      print_group (page, tables, stacks, group);
    }
  sink_text (page->sink, "]");
  html_close_part (page);
}
