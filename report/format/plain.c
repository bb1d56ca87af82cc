/* The format for grep and diff: every row, a line each.  */

#include "report/format/formats.h"
#include "report/rows/order.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

static void
print_name (struct sink *sink, struct arena *arena, const struct row *row)
{
  sink_number (sink, row->count);
  sink_text (sink, ": ");
  sink_text (sink, utf8_printable (arena, row->key.name));
  if (row->key.context)
    {
      sink_text (sink, " @ ");
      sink_text (sink, utf8_printable (arena, row->key.context));
    }
}

/* Print the FIGURES of ROW in parentheses, if it has them all.  */
static void
print_figures (struct sink *sink, const struct row *row,
               const struct figure_list *figures)
{
  struct wide values[FIGURE_LIMIT];
  static const struct figure_list only_sum = { { FIGURE_SUM } };

  if (figures->figures[0] == FIGURE_NONE)
    return;
  if (figures->figures[0] == FIGURE_SUM && row_has_only_sum (row))
    figures = &only_sum;
  FOR_EACH_FIGURE (figure, *figures)
    if (!row_figure (row, figure, &values[figure]))
      return;
  FOR_EACH_FIGURE (figure, *figures)
    {
      sink_text (sink, figure == figures->figures[0] ? " (" : ", ");
      sink_text (sink, figure_table[figure].name);
      sink_text (sink, " ");
      sink_text (sink, figure_overflows (row, figure, values[figure])
                           ? "overflow"
                           : numeral_plain (values[figure]).text);
    }
  sink_text (sink, ")");
}

static void
print_section (struct sink *sink, const struct listing *listing,
               const struct section *section)
{
  struct arena *arena = listing->arena;
  const struct figure_list figures = figures_in (section->group, IN_PLAIN);

  sink_text (sink, "=== ");
  sink_text (sink, group_name (section->group));
  sink_text (sink, " ===\n");

  order_rows (arena, section->subtotals, section->subtotal_count,
              listing->view.sort);
  for (size_t i = 0; i < section->subtotal_count; i++)
    {
      print_name (sink, arena, section->subtotals[i]);
      sink_text (sink, " (subtotal)");
      print_figures (sink, section->subtotals[i], &figures);
      sink_text (sink, "\n");
    }

  order_rows (arena, section->rows, section->row_count, listing->view.sort);
  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct row *row = section->rows[i];

      print_name (sink, arena, row);
      print_figures (sink, row, &figures);
      if (row_is_mispredicted (row))
        sink_text (sink, " (expected, mostly wrong)");
      sink_text (sink, "\n");
    }
  print_name (sink, arena, &section->total);
  sink_text (sink, "\n");
}

void
plain_print_notes (struct sink *sink, const struct listing *listing)
{
  for (size_t i = 0; i < listing->note_count; i++)
    {
      const char *text = note_sentence (listing->notes[i]);
      if (text)
        {
          sink_text (sink, "note: ");
          sink_text (sink, utf8_printable (listing->arena, text));
          sink_text (sink, "\n");
        }
    }
}

void
format_plain (struct sink *sink, const struct listing *listing)
{
  for (size_t i = 0; i < listing->section_count; i++)
    print_section (sink, listing, &listing->sections[i]);
  if (listing->processes > 1)
    {
      sink_text (sink, "note: summed over ");
      sink_number (sink, listing->processes);
      sink_text (sink, " processes\n");
    }
  plain_print_notes (sink, listing);
}
