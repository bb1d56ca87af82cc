/* Printing the result of `check': as text, as Markdown and as JSON.  */

#include "tool/check/print-verdicts.h"

#include <math.h>
#include <stdio.h>

#include "report/format/formats.h"
#include "report/format/shorten.h"
#include "report/format/text-drawing.h"
#include "report/rows/stacks.h"
#include "report/support/unicode.h"
#include "tool/support/output.h"

enum
{
  NAME_WIDTH = 44,
  CALLERS_WIDTH = 56,
  /* So that Markdown fits on a screen.  */
  MOST_TABLE_ROWS = 7,
  MOST_CAUSES = 6,
  MOST_NAMES = 3,
  MOST_NOTES = 3
};

/* Returns a user's TEXT as a format must have it.  */
typedef const char *quoter (struct arena *arena, const char *text);

/* Return VALUE, of TOTAL on this SIDE, over the divisor of --per.  */
static double
divided (const struct printout *out, size_t total, enum side side,
         double value)
{
  return total_table[total].is_peak
             ? value
             : value / (double)out->check->sides.divisors[side];
}

static const char *
amount_text (const struct printout *out, size_t total, enum side side,
             double value)
{
  const enum figure_unit unit = figure_table[total_table[total].figure].unit;
  struct numeral numeral;

  value = divided (out, total, side, value);
  if (value < 1000 && value != floor (value))
    snprintf (numeral.text, sizeof numeral.text, "%.4g%s", value,
              unit == UNIT_BYTES ? " B" : "");
  else
    numeral = numeral_in_unit (
        unit, wide_unsigned ((uint64_t)fmin (round (value), 0x1p63)));
  return numeral_keep (out->listing->arena, numeral);
}

static const char *
value_text (const struct printout *out, const struct subject *subject,
            size_t total, enum side side)
{
  const struct verdict *verdict = &subject->verdicts[total];

  return verdict->is_measured[side]
             ? amount_text (out, total, side, verdict->values[side])
             : "-";
}

static const char *
change_text (const struct printout *out, const struct subject *subject,
             size_t total)
{
  const struct verdict *verdict = &subject->verdicts[total];
  const double before = divided (out, total, OLD, verdict->values[OLD]);
  const double now = divided (out, total, NEW, verdict->values[NEW]);
  struct numeral numeral;

  if (!verdict->is_measured[OLD] || !verdict->is_measured[NEW])
    return verdict->is_measured[OLD]            ? "gone"
           : subject->kind == SUBJECT_BENCHMARK ? "new"
                                                : "not judged";
  if (before == now || before == 0)
    return before == now ? "same" : "from 0";
  snprintf (numeral.text, sizeof numeral.text, "%+.1f%%",
            (now - before) / before * 100);
  return numeral_keep (out->listing->arena, numeral);
}

static bool
is_listed (const struct subject *subject, size_t total)
{
  const bool *is_measured = subject->verdicts[total].is_measured;
  return is_measured[OLD] || is_measured[NEW];
}

static const char *
as_text (struct arena *arena, const char *text)
{
  (void)arena;
  return text;
}

/* Nothing in a code span is markup, but for a run of backticks as long as its
   fence.  */
static const char *
as_code (struct arena *arena, const char *text)
{
  const char *fence = "`";

  while (strstr (text, fence))
    fence = arena_concat (arena, fence, "`", NULL);

  const char *padding = fence[1] ? " " : "";
  return arena_concat (arena, fence, padding, text, padding, fence, NULL);
}

/* In a table, a bar ends the cell even within a code span.  */
static const char *
as_cell (struct arena *arena, const char *text)
{
  char *escaped = arena_array (arena, strlen (text) + 1, 2);

  for (char *end = escaped; *text; *end++ = *text++)
    if (*text == '|')
      *end++ = '\\';
  return as_code (arena, escaped);
}

static const char *
name_text (struct arena *arena, const char *name, quoter *quote)
{
  return quote (arena, shorten_name (arena, utf8_printable (arena, name), NULL,
                                     NAME_WIDTH));
}

/* Return "NAME (was FORMER)", or just NAME.  */
static const char *
renamed_text (struct arena *arena, const char *name, const char *former,
              quoter *quote)
{
  return arena_concat (
      arena, name_text (arena, name, quote), former ? " (was " : NULL,
      former ? name_text (arena, former, quote) : NULL, ")", NULL);
}

/* Return "memcpy in f (new) at a.c:3", or what is known of that.  */
static const char *
cause_text (struct arena *arena, const struct cause *cause, quoter *quote)
{
  const char *place
      = utf8_printable (arena, abridge_place (arena, &cause->place, 24));

  return arena_concat (
      arena, cause->callee ? name_text (arena, cause->callee, quote) : "",
      cause->is_inclusive                ? "under "
      : cause->callee && cause->function ? " in "
                                         : "",
      cause->function
          ? renamed_text (arena, cause->function, cause->former, quote)
          : "",
      cause->is_new ? " (new)" : "", *place ? " at " : NULL,
      quote (arena, place), NULL);
}

/* Return "f < g < main", with the nearest of the CALLERS first.  */
static const char *
callers_text (struct arena *arena, const struct stack *callers)
{
  const char *text = NULL, *skipped;

  for (; callers; callers = callers->parent)
    {
      callers = users_frame (callers, &skipped);

      const char *name = name_text (arena, callers->name, as_text);
      if (text && utf8_width (text) + utf8_width (name) > CALLERS_WIDTH)
        return arena_concat (arena, text, " < ...", NULL);
      text = text ? arena_concat (arena, text, " < ", name, NULL) : name;
    }
  return text;
}

static void
print_text_total (const struct printout *out, const struct subject *subject,
                  size_t total)
{
  struct arena *arena = out->listing->arena;
  const struct verdict *verdict = &subject->verdicts[total];

  text_set_style (out->sink, &out->listing->view,
                  verdict->is_over ? STYLE_HOT : STYLE_PLAIN);
  sink_printf (out->sink, "  %-17s %17s %17s %11s%s", total_table[total].name,
               value_text (out, subject, total, OLD),
               value_text (out, subject, total, NEW),
               change_text (out, subject, total),
               verdict->is_over ? "  over limit" : "");
  text_set_style (out->sink, &out->listing->view, STYLE_PLAIN);
  sink_text (out->sink, "\n");
  for (const struct cause *cause = verdict->causes; cause; cause = cause->next)
    {
      const char *growth = amount_text (out, total, NEW, cause->growth);

      sink_printf (out->sink, "    +%s  %s\n", growth,
                   cause_text (arena, cause, as_text));
      if (cause->callers)
        sink_printf (out->sink, "%*sfrom %s\n", (int)strlen (growth) + 9, "",
                     callers_text (arena, cause->callers));
    }
}

void
print_verdicts_text (const struct printout *out)
{
  sink_printf (out->sink, "%37s %17s %11s\n", "old", "new", "change");
  for (struct subject **next = out->check->subjects; *next; next++)
    {
      const char *name = (*next)->name;

      for (size_t total = 0; total < TOTAL_LIMIT; total++)
        if (is_listed (*next, total))
          {
            if (name)
              sink_printf (out->sink, "%s\n",
                           renamed_text (out->listing->arena, name,
                                         (*next)->former, as_text));
            name = NULL;
            print_text_total (out, *next, total);
          }
    }
  text_print_notes (out->sink, out->listing);
}

/* With benchmarks, the table has only the totals that are over.  */
static void
print_markdown_table (const struct printout *out)
{
  struct arena *arena = out->listing->arena;
  size_t count = 0;

  for (struct subject **next = out->check->subjects; *next; next++)
    for (size_t total = 0; total < TOTAL_LIMIT; total++)
      {
        const struct subject *subject = *next;
        const bool is_over = subject->verdicts[total].is_over;

        if (!(out->check->each ? is_over : is_listed (subject, total))
            || count++ >= MOST_TABLE_ROWS)
          continue;
        if (count == 1)
          sink_text (out->sink,
                     "\n| | Old | New | Change |\n|---|--:|--:|--:|\n");
        sink_printf (out->sink, "| %s%s%s | %s | %s | %s%s |\n",
                     subject->name ? renamed_text (arena, subject->name,
                                                   subject->former, as_cell)
                                   : "",
                     subject->name ? ": " : "", total_table[total].name,
                     value_text (out, subject, total, OLD),
                     value_text (out, subject, total, NEW),
                     change_text (out, subject, total),
                     is_over ? " **over**" : "");
      }
  if (count > MOST_TABLE_ROWS)
    sink_printf (out->sink, "| and %zu more | | | |\n",
                 count - MOST_TABLE_ROWS);
}

/* Each total that is over gets its first cause, and more if there is room.  */
static void
print_markdown_causes (const struct printout *out)
{
  struct arena *arena = out->listing->arena;
  const size_t share = MOST_CAUSES / most (1, out->check->failures);
  size_t count = 0;

  for (struct subject **next = out->check->subjects; *next; next++)
    for (size_t total = 0; total < TOTAL_LIMIT; total++)
      {
        const struct cause *cause = (*next)->verdicts[total].causes;
        const char *name = (*next)->name;

        for (size_t i = 0; cause && i < most (1, share) && count < MOST_CAUSES;
             i++, cause = cause->next)
          sink_printf (
              out->sink, "%s- %s%s%s +%s: %s%s%s\n", count++ ? "" : "\n",
              name ? name_text (arena, name, as_code) : "", name ? ": " : "",
              total_table[total].name,
              amount_text (out, total, NEW, cause->growth),
              cause_text (arena, cause, as_code),
              cause->callers ? ", from " : "",
              cause->callers
                  ? as_code (arena, callers_text (arena, cause->callers))
                  : "");
      }
}

/* List after TITLE the benchmarks that only SIDE has.  */
static void
print_markdown_strays (const struct printout *out, enum side side,
                       const char *title)
{
  size_t count = 0;

  for (struct subject **next = out->check->subjects; *next; next++)
    if ((*next)->kind == SUBJECT_BENCHMARK && !(*next)->is_present[!side]
        && count++ < MOST_NAMES)
      sink_printf (out->sink, "%s%s", count == 1 ? title : ", ",
                   name_text (out->listing->arena, (*next)->name, as_code));
  if (count > MOST_NAMES)
    sink_printf (out->sink, " and %zu more", count - MOST_NAMES);
  sink_text (out->sink, count > 0 ? "\n" : "");
}

void
print_verdicts_markdown (const struct printout *out)
{
  const struct listing *listing = out->listing;
  struct arena *arena = listing->arena;
  size_t count = 0;

  sink_printf (out->sink, "### dyncount: %s\n", out->summary);
  if (out->doubt)
    sink_printf (out->sink, "\n%s\n",
                 as_code (arena, utf8_printable (arena, out->doubt)));
  else
    {
      print_markdown_table (out);
      print_markdown_causes (out);
      print_markdown_strays (out, NEW, "\nNew: ");
      print_markdown_strays (out, OLD, "\nGone: ");
    }
  for (size_t i = 0; i < listing->note_count; i++)
    if (note_sentence (listing->notes[i]) && count++ < MOST_NOTES)
      sink_printf (
          out->sink, "%s* Note: %s\n", count == 1 ? "\n" : "",
          as_code (arena, utf8_printable (arena, listing->notes[i]->text)));
  if (count > MOST_NOTES)
    sink_printf (out->sink, "* and %zu more\n", count - MOST_NOTES);
}

/* Print the member NAME, which is not the first of its object.  */
static void
print_member (struct sink *sink, const char *name, const char *text)
{
  sink_printf (sink, ", \"%s\": ", name);
  json_print_string (sink, text);
}

static void
print_json_cause (const struct printout *out, size_t total,
                  const struct cause *cause)
{
  struct sink *sink = out->sink;

  sink_printf (sink, "{\"growth\": %.16g",
               divided (out, total, NEW, cause->growth));
  print_member (sink, "function", cause->function);
  sink_printf (sink, ", \"inclusive\": %s",
               cause->is_inclusive ? "true" : "false");
  print_member (sink, "was", cause->former);
  print_member (sink, "callee", cause->callee);
  print_member (sink, "file", cause->place.file);
  sink_printf (sink, ", \"line\": %s, \"callers\": [",
               cause->place.file
                   ? numeral_plain (wide_unsigned (cause->place.line)).text
                   : "null");
  for (const struct stack *stack = cause->callers; stack;
       stack = stack->parent)
    {
      json_print_string (sink, stack->name);
      sink_text (sink, stack->parent ? ", " : "");
    }
  sink_text (sink, "]}");
}

static void
print_json_total (const struct printout *out, const struct subject *subject,
                  size_t total)
{
  static const char *const sides[] = { "old", "new" };
  const struct verdict *verdict = &subject->verdicts[total];
  struct sink *sink = out->sink;

  sink_printf (sink, "{\"name\": \"%s\"", total_table[total].name);
  print_member (sink, "benchmark", subject->name);
  print_member (sink, "was", subject->former);
  for (enum side side = OLD; side < SIDES; side++)
    if (verdict->is_measured[side])
      sink_printf (sink, ", \"%s\": %.16g", sides[side],
                   divided (out, total, side, verdict->values[side]));
    else
      print_member (sink, sides[side], NULL);
  sink_printf (sink, ", \"over_limit\": %s, \"causes\": [",
               verdict->is_over ? "true" : "false");
  for (const struct cause *cause = verdict->causes; cause; cause = cause->next)
    {
      print_json_cause (out, total, cause);
      sink_text (sink, cause->next ? ", " : "");
    }
  sink_text (sink, "]}");
}

void
print_verdicts_json (const struct printout *out)
{
  const char *separator = "\n  ";

  sink_printf (out->sink, "{\"version\": %d, \"limit\": %.12g", JSON_VERSION,
               (double)out->check->limit_millionths / 1e6);
  print_member (out->sink, "verdict",
                out->doubt                 ? "unknown"
                : out->check->failures > 0 ? "over"
                                           : "within");
  print_member (out->sink, "doubt", out->doubt);
  sink_text (out->sink, ", \"totals\": [");
  for (struct subject **next = out->check->subjects; *next; next++)
    for (size_t total = 0; total < TOTAL_LIMIT; total++)
      if (is_listed (*next, total))
        {
          sink_text (out->sink, separator);
          print_json_total (out, *next, total);
          separator = ",\n  ";
        }
  json_print_ending (out->sink, out->listing);
}
