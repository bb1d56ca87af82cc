/* What the rows of the HTML page have in common, in tables and on lines.  */

#include "tool/export/html.h"

/* As in page/data.js.  */
enum
{
  HAS_SEVERAL_SITES = 1 << 0,
  IS_MISPREDICTED = 1 << 1,
  IS_ITS_FUNCTION = 1 << 2
};

size_t
html_column (struct columns *columns, enum figure figure)
{
  size_t i = 0;

  while (i < columns->count && columns->all[i].figure != figure)
    i++;
  if (i == columns->count)
    columns->all[columns->count++].figure = figure;
  return i;
}

struct columns
html_columns (enum group group)
{
  const struct group_info *info = &group_table[group];
  const struct figure_list figures = figures_in (group, IN_HTML);
  struct columns columns
      = { .all = { { .figure = FIGURE_COUNT, .is_shown = true } },
          .count = 1 };

  FOR_EACH_FIGURE (figure, figures)
    columns.all[html_column (&columns, figure)].is_shown = true;
  FOR_EACH_FIGURE (figure, figures)
    {
      struct column *column = &columns.all[html_column (&columns, figure)];
      const enum figure own = figure_own_part (figure);

      column->own_part = html_column (&columns, own ? own : figure);
      column->family_part = figure == info->sum && info->family_sum
                                ? html_column (&columns, info->family_sum)
                                : column->own_part;
    }
  return columns;
}

void
html_next_figures (struct page *page, const struct row *row,
                   const struct columns *columns)
{
  for (size_t i = 0; i < columns->count; i++)
    {
      struct wide value;

      if (row_figure (row, columns->all[i].figure, &value))
        html_next_number (page, value);
      else
        sink_text (page->sink, ",null");
    }
}

void
html_open_row (struct page *page, const struct row *row)
{
  const bool is_its_function = row->key.name == row->place.function
                               && !group_table[row->key.group].counts_uses;

  sink_text (page->sink, "[");
  sink_number (page->sink,
               (row->place.is_one_of_several ? HAS_SEVERAL_SITES : 0)
                   | (row_is_mispredicted (row) ? IS_MISPREDICTED : 0)
                   | (is_its_function ? IS_ITS_FUNCTION : 0));
  html_next_name (page, row->key.name);
  html_next_name (page, row->family);
  html_next_count (page, row->subtotal ? row->subtotal->full_count : 0);
}
