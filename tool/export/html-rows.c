/* What the rows of the HTML page have in common, in tables and on lines.  */

#include "tool/export/html.h"

/* As in page/groups.js.  */
enum
{
  HAS_SEVERAL_SITES = 1 << 0,
  IS_MISPREDICTED = 1 << 1,
  IS_ITS_FUNCTION = 1 << 2,
  HAS_THREAD = 1 << 3,
  IS_OVER_LIMIT = 1 << 4
};

size_t
html_column (struct columns *columns, enum figure figure)
{
  size_t i = 0;

  while (i < columns->count && columns->all[i].figure != figure)
    i++;
  if (i == columns->count)
    columns->all[columns->count++] = (struct column){
      .figure = figure, .adds_up = true, .own_part = i, .family_part = i
    };
  return i;
}

struct columns
html_columns (enum group group)
{
  const struct group_info *info = &group_table[group];
  const struct figure_list figures = figures_in (group, IN_HTML);
  struct columns columns = { .count = 0 };

  columns.all[html_column (&columns, FIGURE_COUNT)].is_shown = true;
  FOR_EACH_FIGURE (figure, figures)
    columns.all[html_column (&columns, figure)].is_shown = true;
  FOR_EACH_FIGURE (figure, figures)
    {
      struct column *column = &columns.all[html_column (&columns, figure)];
      const enum figure own = figure_own_part (figure);

      column->adds_up = figure_table[figure].merge == MERGE_SUM
                        || figure_table[figure].is_mean || figure == info->sum
                        || (own && own != figure);
      column->own_part = html_column (&columns, own ? own : figure);
      column->family_part = figure == info->sum && info->family_sum
                                ? html_column (&columns, info->family_sum)
                                : column->own_part;
    }
  return columns;
}

bool
html_figure (const struct page *page, const struct row *row, enum side side,
             enum figure figure, struct wide *value)
{
  if (!page->yardstick)
    return row_figure (row, figure, value);
  *value = change_scaled (change_of (row), side, figure);
  return true;
}

static void
next_side (struct page *page, const struct row *row, enum side side,
           const struct columns *columns)
{
  for (size_t i = 0; i < columns->count; i++)
    {
      struct wide value;

      if (html_figure (page, row, side, columns->all[i].figure, &value))
        html_next_number (page, value);
      else
        sink_text (page->sink, ",null");
    }
}

void
html_next_figures (struct page *page, const struct row *row,
                   const struct columns *columns)
{
  next_side (page, row, NEW, columns);
  if (page->yardstick)
    next_side (page, row, OLD, columns);
}

/* Each report has its own copies of strings.  */
static uintptr_t
string_key (struct page *page, const char *text)
{
  return text ? (uintptr_t)report_intern (page->report, text, strlen (text))
              : 0;
}

struct subject *
html_subject (struct page *page, const struct row *row)
{
  const struct row_key *key = &row->key;
  struct subject *subject = pair_record (
      &page->subjects, page->arena, string_key (page, key->name),
      hash_mix (hash_mix (0, string_key (page, key->symbol)),
                string_key (page, key->local_to)),
      sizeof *subject);

  if (subject->number == 0)
    subject->number = page->subjects.count;
  return subject;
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
                   | (is_its_function ? IS_ITS_FUNCTION : 0)
                   | (row->flags & ROW_HAS_THREAD ? HAS_THREAD : 0)
                   | (page->yardstick && change_of (row)->is_over_limit
                          ? IS_OVER_LIMIT
                          : 0));
  html_next_name (page, row->key.name);
  html_next_name (page, row->family);
  html_next_count (page, row->subtotal ? row->subtotal->full_count : 0);
  html_next_count (page, html_subject (page, row)->number);
}
