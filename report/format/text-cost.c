/* The instructions of functions in the text format, own and inclusive side by
   side.  So that each row takes one line, places give way to long names, and
   then the figure that does not rank the rows leaves only its share.  */

#include "report/format/text-parts.h"
#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "report/support/unicode.h"

/* Each has its share in the next cell.  */
enum
{
  CELL_OWN = 0,
  CELL_INCLUSIVE = 2,
  CELL_COUNT = 4
};

struct cost_writer
{
  struct text_table table;
  struct arena *arena;
  const struct section *section;
  uint64_t whole; /* Of all rows, even those that a filter hides.  */
};

static void
set_amount (const struct cost_writer *writer, const char **cells,
            uint64_t amount)
{
  cells[0] = numeral_keep (writer->arena, numeral_count (amount));
  cells[1]
      = numeral_keep (writer->arena, numeral_share (amount, writer->whole));
}

static struct text_line *
add_line (struct cost_writer *writer, const char *name, uint64_t own)
{
  struct text_line *line = text_table_add (&writer->table, name);

  set_amount (writer, &line->cells[CELL_OWN], own);
  return line;
}

/* Return true if another row of the section has the label of ROW.  NAMES
   counts them, once it has been called for each.  */
static bool
meet_name (struct arena *arena, struct hash_set *names, const struct row *row)
{
  struct name
  {
    struct pair_key key;
    const struct row *first;
    bool is_shared;
  } *name
      = pair_record (names, arena,
                     (uintptr_t)(row->flags & ROW_LOOKS_ALIKE ? row->signature
                                                              : row->key.name),
                     (uintptr_t)row->key.context, sizeof *name);

  name->first = name->first ? name->first : row;
  return name->is_shared |= name->first != row;
}

static void
add_row (struct cost_writer *writer, const struct row *row)
{
  struct arena *arena = writer->arena;
  struct text_line *line = add_line (
      writer, utf8_printable (arena, row_label (arena, row)), row->count);

  set_amount (writer, &line->cells[CELL_INCLUSIVE],
              row_amount (row, FIGURE_INCLUSIVE));
  line->place = &row->place;

  /* The last frame would only repeat the name.  */
  const char *context = row_is_its_frame (row)
                            ? stack_text (writer->table.listing->report,
                                          row->key.stack->parent)
                            : row->key.context;
  if (context && (row->flags & ROW_IS_DYNAMIC))
    line->context = utf8_printable (arena, context);
}

/* Add one line for the rows that follow the first SHOWN.  */
static void
add_rest (struct cost_writer *writer, size_t shown)
{
  const struct section *section = writer->section;
  const size_t count = section->row_count - shown;
  uint64_t own = 0;

  for (size_t i = shown; i < section->row_count; i++)
    own += section->rows[i]->count;
  if (count > 0)
    add_line (writer,
              arena_concat (writer->arena, "(", numeral_count (count).text,
                            count == 1 ? " more row)" : " more rows)", NULL),
              own);
}

/* Return the columns that the cells of TABLE leave for a label.  */
static size_t
label_room (const struct text_table *table)
{
  size_t used = COLUMN_GAP;

  for (size_t i = 0; i < CELL_COUNT; i++)
    {
      size_t width = 0;

      for (const struct text_line *line = table->first; line;
           line = line->next)
        width = most (width, line->cells[i] ? strlen (line->cells[i]) : 0);
      used += width + COLUMN_GAP;
    }
  return excess (TEXT_WIDTH, used);
}

/* Leave out what would not let the lines of the SHOWN rows, from FIRST, fit.
   A place stays where nothing else tells one function from another.  */
static void
make_room (struct cost_writer *writer, struct text_line *first, size_t shown)
{
  const struct section *section = writer->section;
  const size_t spare
      = section->ranked_by == FIGURE_COUNT ? CELL_INCLUSIVE : CELL_OWN;
  const size_t room = label_room (&writer->table);
  struct text_line *line = first;
  struct hash_set names = { 0 };
  size_t name = 0, place = 0;

  for (size_t i = 0; i < shown; i++, line = line->next)
    {
      name = most (name, label_width (line));
      place = most (place, utf8_width (label_place (writer->arena, line, 0)));
    }
  if (name + COLUMN_GAP + place <= room)
    return;
  for (size_t i = 0; i < section->row_count; i++)
    meet_name (writer->arena, &names, section->rows[i]);
  line = first;
  for (size_t i = 0; i < shown; i++, line = line->next)
    if (!meet_name (writer->arena, &names, section->rows[i]))
      line->place = NULL;
  if (name <= room)
    return;
  writer->table.first->cells[spare + 1] = writer->table.first->cells[spare];
  for (line = writer->table.first; line; line = line->next)
    line->cells[spare] = NULL;
}

void
text_print_cost (struct sink *sink, const struct listing *listing,
                 const struct section *section)
{
  const bool ascends = listing->view.sort == SORT_ASCENDING;
  const size_t shown = order_top_rows (listing->arena, section->rows,
                                       section->row_count, &listing->view);
  struct cost_writer writer
      = { .table = { .listing = listing,
                     .title = group_name (section->group),
                     .keeps_names = true },
          .arena = listing->arena,
          .section = section };
  struct text_line *headings = text_table_add (&writer.table, "");

  headings->cells[CELL_OWN] = "own";
  headings->cells[CELL_INCLUSIVE] = "inclusive";
  headings->cells[CELL_OWN + 1] = headings->cells[CELL_INCLUSIVE + 1]
      = "share";
  for (const struct row *row = listing->report->rows[section->group]; row;
       row = row->next)
    writer.whole += row->count;
  if (ascends)
    add_rest (&writer, shown);

  const struct text_line *before = writer.table.last;
  for (size_t i = 0; i < shown; i++)
    add_row (&writer, section->rows[i]);
  if (!ascends)
    add_rest (&writer, shown);

  struct text_line *total = add_line (&writer, "total", section->total.count);
  make_room (&writer, before->next, shown);
  /* Without its own column, the total stands in the other.  */
  if (!total->cells[CELL_OWN] && section->total.count == writer.whole)
    set_amount (&writer, &total->cells[CELL_INCLUSIVE], writer.whole);
  text_table_print (sink, &writer.table);
}
