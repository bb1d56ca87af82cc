/* The tables of the text format, laid out in 80 columns.  */

#include "report/format/text-table.h"

#include "report/format/text-histogram.h"
#include "report/support/unicode.h"

enum
{
  WIDEST_BAR = 16,
  NARROWEST_BAR = 5,
  WIDEST_PLACE = 28,
  NARROWEST_NAME = 16,
  READABLE_NAME = 24, /* Spare columns give way to so much of a name.  */
  ROOM_BESIDE_BAR = 32
};

struct columns
{
  size_t cells[CELL_LIMIT];
  size_t bar;
  struct label_room labels;
  uint64_t greatest;
};

struct text_line *
text_table_add (struct text_table *table, const char *name)
{
  struct text_line *line = arena_take (table->listing->arena, sizeof *line);

  line->name = name;
  line->prefix = line->suffix = "";
  *(table->last ? &table->last->next : &table->first) = line;
  return table->last = line;
}

const char *
text_heading (enum group group, enum figure figure)
{
  const struct figure_info *info = &figure_table[figure];

  if (group == GROUP_LOOPS && figure == FIGURE_SUM)
    return "trips";
  return info->heading ? info->heading : info->name;
}

/* Set the widths of the cells, and return the columns that they leave.  */
static size_t
measure_cells (struct columns *columns, const struct text_table *table)
{
  const size_t wanted = least (columns->labels.name, READABLE_NAME);
  size_t used = COLUMN_GAP;

  for (size_t i = 0; i < CELL_LIMIT; i++)
    {
      size_t *width = &columns->cells[i];

      for (const struct text_line *line = table->first; line;
           line = line->next)
        if (line != table->first && line->cells[i])
          *width = most (*width, utf8_width (line->cells[i]));
      if (*width > 0 && table->first->cells[i])
        *width = most (*width, utf8_width (table->first->cells[i]));
      used += *width > 0 ? *width + COLUMN_GAP : 0;
    }
  for (size_t i = 0; i < CELL_LIMIT && used + wanted > TEXT_WIDTH; i++)
    if (table->is_spare[i] && columns->cells[i] > 0)
      {
        used -= columns->cells[i] + COLUMN_GAP;
        columns->cells[i] = 0;
      }
  return excess (TEXT_WIDTH, used);
}

static void
measure (struct columns *columns, const struct text_table *table)
{
  struct arena *arena = table->listing->arena;
  struct label_room *labels = &columns->labels;
  size_t base_place = 0, place = 0;

  for (const struct text_line *line = table->first; line; line = line->next)
    {
      labels->name = most (labels->name, label_width (line));
      place
          = most (place, utf8_width (label_place (arena, line, WIDEST_PLACE)));
      base_place
          = most (base_place, utf8_width (label_place (arena, line, 0)));
      if (line->weight > columns->greatest)
        columns->greatest = line->weight;
    }

  /* Directories give way first, then the bar.  */
  const size_t wanted = labels->name + COLUMN_GAP + base_place;
  size_t room = measure_cells (columns, table);
  if (columns->greatest > 0
      && room >= least (wanted, ROOM_BESIDE_BAR) + NARROWEST_BAR + COLUMN_GAP)
    {
      columns->bar = excess (room, wanted + COLUMN_GAP);
      columns->bar = most (NARROWEST_BAR, least (columns->bar, WIDEST_BAR));
      room -= columns->bar + COLUMN_GAP;
    }
  labels->whole = most (room, least (labels->name, NARROWEST_NAME));
  if (wanted <= room)
    labels->place = least (place, room - labels->name - COLUMN_GAP);
}

static void
print_line (struct sink *sink, const struct text_table *table,
            const struct columns *columns, const struct text_line *line)
{
  const struct listing *listing = table->listing;
  size_t blanks = 0; /* Held back, so that no line ends in blanks.  */

  text_set_style (sink, &listing->view, line->style);
  for (size_t i = 0; i < CELL_LIMIT; i++)
    if (columns->cells[i] > 0)
      {
        blanks += COLUMN_GAP + columns->cells[i];
        if (line->cells[i])
          {
            text_print_right (sink, line->cells[i], blanks);
            blanks = 0;
          }
      }
  text_set_style (sink, &listing->view, STYLE_PLAIN);
  if (*line->name || line->place)
    {
      sink_repeat (sink, " ", blanks + COLUMN_GAP);
      if (columns->bar > 0)
        sink_repeat (sink, " ",
                     columns->bar + COLUMN_GAP
                         - text_print_bar (sink, &listing->view, line->weight,
                                           columns->greatest, columns->bar));
      print_label (sink, listing->arena, &columns->labels, line);
    }
  sink_text (sink, "\n");
}

void
text_table_print (struct sink *sink, const struct text_table *table)
{
  const struct listing *listing = table->listing;
  struct columns columns = { .labels.keeps_names = table->keeps_names };

  measure (&columns, table);
  tell_labels_apart (listing->arena, &columns.labels, table->first);
  text_print_title (sink, &listing->view, table->title);
  for (const struct text_line *line = table->first; line; line = line->next)
    {
      print_line (sink, table, &columns, line);
      if (line->values)
        text_print_distribution (sink, listing, line->values,
                                 columns.cells[FIGURE_COUNT] + 2 * COLUMN_GAP);
    }
}
