/* Printing what changed, in the three formats.  */

#include "tool/diff/print-changes.h"

#include <stdio.h>

#include "report/format/formats.h"
#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"
#include "tool/diff/outlines.h"
#include "tool/support/output.h"

enum
{
  CELL_OLD,
  CELL_NEW,
  CELL_STEP,
  CELL_PERCENTAGE
};

/* Where a quotient is to be printed.  */
enum audience
{
  FOR_PROGRAMS,
  FOR_PEOPLE
};

/* Return VALUE, of FIGURE, over DIVISOR.  It has four significant digits or
   all its whole ones, unless it needs fewer.  */
static struct numeral
quotient (struct wide value, long double divisor, enum figure figure,
          enum audience audience)
{
  const enum figure_unit unit = figure_table[figure].unit;
  const struct wide size = wide_magnitude (value);
  const long double ratio = (size.high * 0x1p64L + size.low) / divisor;
  struct numeral numeral;
  int decimals = 0;

  if (divisor != 1 && ratio > 0 && ratio < 1000)
    {
      long double digits = ratio;

      for (; digits < 1000; decimals++)
        digits *= 10;

      int length
          = snprintf (numeral.text, sizeof numeral.text, "%s%.*Lf",
                      wide_is_negative (value) ? "-" : "", decimals, ratio);
      while (numeral.text[length - 1] == '0')
        length--;
      length -= numeral.text[length - 1] == '.';
      snprintf (numeral.text + length, sizeof numeral.text - (size_t)length,
                "%s",
                audience == FOR_PROGRAMS || unit == UNIT_NUMBER ? ""
                : unit == UNIT_BYTES                            ? " B"
                                                                : " ns");
      return numeral;
    }
  if (divisor != 1)
    {
      const struct wide whole = wide_unsigned (
          ratio < UINT64_MAX ? (uint64_t)(ratio + 0.5L) : UINT64_MAX);
      value = wide_is_negative (value) ? wide_negate (whole) : whole;
    }
  return audience == FOR_PEOPLE ? numeral_in_unit (unit, value)
                                : numeral_plain (value);
}

static struct numeral
value_text (const struct change *change, enum side side, enum figure figure,
            enum audience audience)
{
  return quotient (change_value (change, side, figure),
                   change_divisor (change, side, figure), figure, audience);
}

static const char *
step_text (struct arena *arena, const struct change *change,
           enum figure figure, enum audience audience)
{
  const struct wide step = change_step (change, figure);
  const long double divisor = (long double)change_divisor (change, OLD, figure)
                              * change_divisor (change, NEW, figure);

  return arena_concat (
      arena,
      wide_is_negative (step)               ? "-"
      : figure_has_changed (change, figure) ? "+"
                                            : "",
      quotient (wide_magnitude (step), divisor, figure, audience).text, NULL);
}

/* Return "new" or "gone" if the row is on one side only, else null.  */
static const char *
presence_of (const struct change *change)
{
  return !change->sides[OLD] == !change->sides[NEW] ? NULL
         : change->sides[NEW]                       ? "new"
                                                    : "gone";
}

/* Return the old name of a function that has been renamed, else null.  */
static const char *
former_name (struct arena *arena, const struct change *change)
{
  const struct row *old = change->sides[OLD], *now = change->sides[NEW];

  return old && now && now->key.group == GROUP_INSTRUCTIONS
                 && strcmp (without_lambda_lines (arena, old->key.name),
                            without_lambda_lines (arena, now->key.name))
                        != 0
             ? old->key.name
             : NULL;
}

/* Return the step from BEFORE to AFTER as a percentage.  */
static const char *
percentage (struct arena *arena, struct wide before, struct wide after)
{
  const struct wide step = wide_subtract (after, before);
  struct wide size = wide_magnitude (step), base = wide_magnitude (before);

  for (; base.high != 0; wide_divide (&base, 2))
    wide_divide (&size, 2);
  if (wide_equal (before, after) || base.low == 0)
    return NULL;

  struct wide mille
      = wide_add (wide_multiply (size, 1000), wide_unsigned (base.low / 2));
  wide_divide (&mille, base.low);

  const char tenth[] = { '.', (char)('0' + wide_divide (&mille, 10)), '\0' };
  return arena_concat (arena, wide_is_negative (step) ? "-" : "+",
                       numeral_grouped (mille).text, tenth, "%", NULL);
}

static void
set_cells (struct arena *arena, struct text_line *line,
           const struct change *change, enum figure figure)
{
  line->cells[CELL_OLD]
      = numeral_keep (arena, value_text (change, OLD, figure, FOR_PEOPLE));
  line->cells[CELL_NEW]
      = numeral_keep (arena, value_text (change, NEW, figure, FOR_PEOPLE));
  line->cells[CELL_STEP] = step_text (arena, change, figure, FOR_PEOPLE);
  line->cells[CELL_PERCENTAGE]
      = percentage (arena, change_scaled (change, OLD, figure),
                    change_scaled (change, NEW, figure));
}

/* A group's sum goes by what it is a sum of.  */
static const char *
label_of (enum group group, enum figure figure)
{
  static const char *const sums[] = {
    [UNIT_NUMBER] = "sum", [UNIT_NANOSECONDS] = "time", [UNIT_BYTES] = "bytes"
  };

  return figure == group_table[group].sum && group != GROUP_LOOPS
             ? sums[figure_table[figure].unit]
             : text_heading (group, figure);
}

/* Return true if CHANGE is printed with this FIGURE, beside its count.  */
static bool
shows_figure (const struct change *change, enum figure figure)
{
  return figure_has_changed (change, figure)
         || (change_is_sum (change) && figure == judged_figure (change));
}

static void
add_lines (struct text_table *table, const struct change *change)
{
  struct arena *arena = table->listing->arena;
  const struct row *row = &change->row;
  const struct figure_list figures = change_figures (change);
  const enum figure judged = judged_figure (change);
  struct text_line *line
      = text_table_add (table, utf8_printable (arena, row_label (arena, row)));

  set_cells (arena, line, change, FIGURE_COUNT);
  if (presence_of (change))
    line->cells[CELL_PERCENTAGE] = presence_of (change);
  if (row->key.context)
    line->context = utf8_printable (arena, row->key.context);
  line->place = &row->place;
  line->suffix = change->is_over_limit ? " (over limit)" : "";
  if (former_name (arena, change))
    line->name = arena_concat (
        arena, line->name, " (was ",
        utf8_printable (arena, former_name (arena, change)), ")", NULL);
  if (figure_has_changed (change, judged))
    line->style = wide_is_negative (change_step (change, judged)) ? STYLE_GOOD
                                                                  : STYLE_HOT;
  FOR_EACH_FIGURE (figure, figures)
    if (shows_figure (change, figure))
      {
        line = text_table_add (table, label_of (row->key.group, figure));
        line->prefix = "  ";
        set_cells (arena, line, change, figure);
      }
}

static void
print_text_group (struct sink *sink, const struct listing *listing,
                  const struct change_group *group)
{
  static const char *const headings[]
      = { [CELL_OLD] = "old", [CELL_NEW] = "new", [CELL_STEP] = "change" };
  const size_t shown = order_top_rows (listing->arena, group->changes,
                                       group->count, &listing->view);
  struct text_table table = { .listing = listing,
                              .title = group_name (group->total.row.key.group),
                              .keeps_names = true };
  struct change rest = { .row.key.group = group->total.row.key.group,
                         .yardstick = group->total.yardstick };

  for (size_t i = shown; i < group->count; i++)
    {
      const struct change *change = change_of (group->changes[i]);

      change_add (&rest, change);
      rest.is_over_limit |= change->is_over_limit;
    }
  rest.row.key.name = arena_concat (listing->arena, "(",
                                    numeral_count (group->count - shown).text,
                                    " more)", NULL);

  memcpy (text_table_add (&table, "")->cells, headings, sizeof headings);
  if (shown < group->count && listing->view.sort == SORT_ASCENDING)
    add_lines (&table, &rest);
  for (size_t i = 0; i < shown; i++)
    add_lines (&table, change_of (group->changes[i]));
  if (shown < group->count && listing->view.sort != SORT_ASCENDING)
    add_lines (&table, &rest);
  add_lines (&table, &group->total);
  text_table_print (sink, &table);
}

static void
print_text (struct sink *sink, const struct listing *listing,
            const struct change_group *groups, const char *if_none)
{
  bool is_first = true;

  for (enum group i = 0; i < GROUP_LIMIT; i++)
    if (groups[i].count > 0)
      {
        sink_text (sink, is_first ? "" : "\n");
        print_text_group (sink, listing, &groups[i]);
        is_first = false;
      }
  if (is_first)
    sink_text (sink, if_none);
  text_print_notes (sink, listing);
}

static void
print_plain_change (struct sink *sink, struct arena *arena,
                    const struct change *change)
{
  const struct row_key *key = &change->row.key;
  const struct figure_list figures = change_figures (change);

  sink_printf (sink, "%s: %s",
               step_text (arena, change, FIGURE_COUNT, FOR_PROGRAMS),
               utf8_printable (arena, key->name));
  if (key->context)
    sink_printf (sink, " @ %s", utf8_printable (arena, key->context));
  sink_printf (sink, " (%s -> %s",
               value_text (change, OLD, FIGURE_COUNT, FOR_PROGRAMS).text,
               value_text (change, NEW, FIGURE_COUNT, FOR_PROGRAMS).text);
  FOR_EACH_FIGURE (figure, figures)
    if (shows_figure (change, figure))
      sink_printf (sink, ", %s %s -> %s", figure_table[figure].name,
                   value_text (change, OLD, figure, FOR_PROGRAMS).text,
                   value_text (change, NEW, figure, FOR_PROGRAMS).text);
  if (presence_of (change))
    sink_printf (sink, ", %s", presence_of (change));
  if (former_name (arena, change))
    sink_printf (sink, ", was %s",
                 utf8_printable (arena, former_name (arena, change)));
  sink_text (sink, change->is_over_limit ? ", over limit)\n" : ")\n");
}

static void
print_plain (struct sink *sink, const struct listing *listing,
             const struct change_group *groups)
{
  for (enum group i = 0; i < GROUP_LIMIT; i++)
    if (groups[i].count > 0)
      {
        sink_printf (sink, "=== %s ===\n", group_name (i));
        order_rows (listing->arena, groups[i].changes, groups[i].count,
                    listing->view.sort);
        for (size_t j = 0; j < groups[i].count; j++)
          print_plain_change (sink, listing->arena,
                              change_of (groups[i].changes[j]));
        print_plain_change (sink, listing->arena, &groups[i].total);
      }
  plain_print_notes (sink, listing);
}

static struct numeral
json_value (const struct change *change, enum side side, enum figure figure)
{
  return change->sides[side] ? value_text (change, side, figure, FOR_PROGRAMS)
                             : (struct numeral){ "null" };
}

static void
print_json_change (struct sink *sink, const struct listing *listing,
                   const struct change *change)
{
  static const char *const sides[] = { "old", "new" };
  const struct figure_list figures = change_figures (change);

  json_print_identity (sink, listing, &change->row);
  for (enum side side = OLD; side < SIDES; side++)
    {
      sink_printf (sink, ", \"%s\": %s", sides[side],
                   json_value (change, side, FIGURE_COUNT).text);
      FOR_EACH_FIGURE (figure, figures)
        sink_printf (sink, ", \"%s_%s\": %s", sides[side],
                     figure_table[figure].name,
                     json_value (change, side, figure).text);
    }
  if (former_name (listing->arena, change))
    {
      sink_text (sink, ", \"was\": ");
      json_print_string (sink, former_name (listing->arena, change));
    }
  sink_printf (sink, ", \"over_limit\": %s}",
               change->is_over_limit ? "true" : "false");
}

static void
print_json (struct sink *sink, const struct listing *listing,
            const struct change_group *groups)
{
  const char *separator = "\n  ";

  sink_printf (sink, "{\"version\": %d, \"changes\": [", JSON_VERSION);
  for (enum group i = 0; i < GROUP_LIMIT; i++)
    {
      order_rows (listing->arena, groups[i].changes, groups[i].count,
                  listing->view.sort);
      for (size_t j = 0; j < groups[i].count; j++)
        {
          sink_text (sink, separator);
          print_json_change (sink, listing, change_of (groups[i].changes[j]));
          separator = ",\n  ";
        }
    }
  json_print_ending (sink, listing);
}

void
print_changes (struct sink *sink, const struct listing *listing,
               const struct change_group *groups, const char *if_none)
{
  if (listing->view.format == FORMAT_TEXT)
    print_text (sink, listing, groups, if_none);
  else if (listing->view.format == FORMAT_PLAIN)
    print_plain (sink, listing, groups);
  else
    print_json (sink, listing, groups);
}
