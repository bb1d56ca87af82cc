/* CSV, as RFC 4180 has it, and safe to open in a spreadsheet.  */

#include "report/rows/order.h"
#include "report/rows/places.h"
#include "report/support/numerals.h"
#include "tool/export/export.h"
#include "tool/support/output.h"

/* Print TEXT and a comma.  A spreadsheet would run it as a formula if it began
   with certain signs, quoted or not, so an apostrophe goes before those.  */
static void
print_text (struct sink *sink, struct arena *arena, const char *text)
{
  text = export_text (sink, arena, text);
  if (text)
    {
      const char first = text[strspn (text, " ")];

      sink_text (sink, first && strchr ("=+-@\t\r\n", first) ? "\"'" : "\"");
      for (; *text; text++)
        sink_bytes (sink, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
      sink_text (sink, "\"");
    }
  sink_text (sink, ",");
}

static bool
are_namesakes (enum figure a, enum figure b)
{
  return strcmp (figure_table[a].name, figure_table[b].name) == 0;
}

/* Add to COLUMNS the figures of GROUPS whose names they lack.  */
static void
add_columns (struct figure_list *columns, uint32_t groups)
{
  for (enum figure figure = FIGURE_COUNT; figure < FIGURE_LIMIT; figure++)
    if ((figure_table[figure].formats & IN_CSV)
        && (figure_table[figure].groups & groups))
      {
        enum figure *column = columns->figures;
        while (*column && !are_namesakes (*column, figure))
          column++;
        if (!*column)
          *column = figure;
      }
}

/* Return a figure for each name that has a column.  Those of instructions and
   of the heap come last, and only if LISTING has such rows, so that the other
   columns never move.  */
static struct figure_list
find_columns (const struct listing *listing)
{
  struct figure_list columns = { { FIGURE_NONE } };

  add_columns (&columns,
               ~(uint32_t)(IN_GROUP (INSTRUCTIONS) | IN_GROUP (HEAP)));
  if (listing_section (listing, GROUP_INSTRUCTIONS))
    add_columns (&columns, IN_GROUP (INSTRUCTIONS));
  if (listing_section (listing, GROUP_HEAP))
    add_columns (&columns, IN_GROUP (HEAP));
  return columns;
}

static void
print_row (struct sink *sink, struct arena *arena, const struct row *row,
           const struct figure_list *columns)
{
  const struct figure_list figures = figures_in (row->key.group, IN_CSV);
  struct wide value;

  print_text (sink, arena, group_name (row->key.group));
  print_text (sink, arena, row->key.name);
  print_text (sink, arena, row->key.context);
  print_text (sink, arena, row->family);
  print_text (sink, arena, row->key.symbol);
  print_text (sink, arena, place_file (&row->place));
  if (row->place.file)
    sink_number (sink, row->place.line);
  sink_text (sink, ",");
  sink_number (sink, row->count);
  FOR_EACH_FIGURE (column, *columns)
    {
      sink_text (sink, ",");
      FOR_EACH_FIGURE (figure, figures)
        if (are_namesakes (column, figure) && row_figure (row, figure, &value))
          sink_text (sink, numeral_plain (value).text);
    }
  sink_text (sink, "\r\n");
}

static void
print_csv (struct sink *sink, const struct listing *rows,
           const struct listing *lines)
{
  const struct figure_list columns = find_columns (rows);

  (void)lines;
  sink_text (sink, "group,name,context,family,symbol,file,line,count");
  FOR_EACH_FIGURE (column, columns)
    sink_printf (sink, ",%s", figure_table[column].name);
  sink_text (sink, "\r\n");
  for (size_t i = 0; i < rows->section_count; i++)
    {
      const struct section *section = &rows->sections[i];

      order_rows (rows->arena, section->rows, section->row_count,
                  rows->view.sort);
      for (size_t j = 0; j < section->row_count; j++)
        print_row (sink, rows->arena, section->rows[j], &columns);
    }
}

const struct export export_csv
    = { .name = "csv", .needs_rows = true, .print = print_csv };
