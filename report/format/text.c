/* The format for people: a table for each group.  */

#include "report/format/formats.h"
#include "report/format/shorten.h"
#include "report/format/text-parts.h"
#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/rows/tree.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

/* The cells of a line are its figures, by their numbers, and then these.  */
enum
{
  CELL_SHARE = FIGURE_LIMIT,
  CELL_FAMILY_SHARE
};

enum
{
  WIDEST_PARAMETERS = 24,
  /* Unless the user chooses, the two groups of cost share one screen.  */
  INSTRUCTIONS_TOP = 25,
  OUTSIDE_TOP = 10
};

struct section_writer
{
  struct text_table table;
  struct arena *arena;
  const struct section *section;
  struct figure_list columns;
  size_t shown; /* The first so many rows of the section.  */
};

/* The shown rows of a family, which stay together under their subtotal.  */
struct block
{
  struct pair_key subtotal;
  const struct row **members;
  size_t count;
  struct lookalikes names; /* Of all its rows, shown or not.  */
};

static void
add_headings (struct section_writer *writer)
{
  const struct section *section = writer->section;
  struct text_line *line = text_table_add (&writer->table, "");

  line->cells[FIGURE_COUNT] = group_events (section->group);
  FOR_EACH_FIGURE (figure, writer->columns)
    {
      line->cells[figure] = text_heading (section->group, figure);
      writer->table.is_spare[figure]
          = figure_table[figure].derive && figure != section->ranked_by;
    }
  line->cells[CELL_SHARE] = "share";
}

/* Return NAME, a demangled symbol, with "..." for parameters that would crowd
   out the rest.  Those that tell overloads apart are mostly short.  */
static const char *
without_long_parameters (struct arena *arena, const char *name)
{
  const char *end = strrchr (name, ')'), *start = end;

  for (size_t depth = 1; end && depth > 0 && start > name;)
    {
      start--;
      depth = depth + (*start == ')') - (*start == '(');
    }
  return end && start > name && end - start > WIDEST_PARAMETERS
             ? arena_concat (
                 arena, arena_string (arena, name, (size_t)(start - name)),
                 "(...", end, NULL)
             : name;
}

/* Add a line with the figures and the name of ROW.  */
static struct text_line *
add_figures (struct section_writer *writer, const struct row *row)
{
  struct arena *arena = writer->arena;
  const struct row *total = &writer->section->total;
  struct text_line *line = text_table_add (
      &writer->table, utf8_printable (arena, row->key.group == GROUP_OUTSIDE
                                                 ? without_long_parameters (
                                                     arena, row->key.name)
                                                 : row_label (arena, row)));

  line->cells[FIGURE_COUNT] = numeral_keep (arena, numeral_count (row->count));
  FOR_EACH_FIGURE (figure, writer->columns)
    line->cells[figure] = figure_text (arena, row, figure);
  if (row->flags & ROW_IS_BOUND)
    line->suffix = " (at least)";
  if (row != total && writer->section->has_shares)
    line->cells[CELL_SHARE] = numeral_keep (
        arena, numeral_share (row_weight (row), row_weight (total)));
  return line;
}

static struct text_line *
add_row (struct section_writer *writer, const struct row *row)
{
  const bool has_histogram = group_table[row->key.group].has_histogram;
  struct text_line *line = add_figures (writer, row);

  line->place = &row->place;
  if (row->key.context
      && ((row->flags & ROW_IS_DYNAMIC) || !row_lies_in_its_function (row)))
    line->context = utf8_printable (writer->arena, row->key.context);
  if (row_is_mispredicted (row))
    line->suffix = " (expected, mostly wrong)";
  /* What remains is then the small difference of two large amounts.  */
  if (!(row->flags & ROW_LACKS_OVERHEAD)
      && row_amount (row, FIGURE_OVERHEAD) > row_amount (row, FIGURE_TIME))
    line->suffix = " (overhead)";
  /* A bar would suggest that calls of different functions cost the same.  */
  if (row->key.group != GROUP_OUTSIDE
      && (!has_histogram || writer->table.listing->view.field))
    line->weight = row_weight (row);
  if (has_histogram && row->values && row->count != 0
      && !(row->flags & ROW_SUBTOTAL))
    line->values = row;
  return line;
}

static void
add_block (struct section_writer *writer, const struct block *block)
{
  const struct family *family = block->members[0]->subtotal;
  const struct place *place = &family->sum.place;
  struct text_line *heading = add_row (writer, &family->sum);

  heading->suffix
      = block->count == family->row_count
            ? " (subtotal)"
            : arena_concat (writer->arena, " (all ",
                            numeral_count (family->row_count).text, ")", NULL);
  for (size_t i = 0; i < block->count; i++)
    {
      const struct row *row = block->members[i];
      struct text_line *line = add_row (writer, row);

      line->prefix = "  ";
      line->heading = heading;
      if (line->name == row->key.name)
        line->differences
            = find_differences (writer->arena, &block->names, line->name);
      if (row->place.path != place->path || row->place.line != place->line
          || place->is_one_of_several)
        heading->place = NULL;
      if (group_table[row->key.group].has_choices)
        {
          writer->table.first->cells[CELL_FAMILY_SHARE] = "within";
          line->cells[CELL_FAMILY_SHARE] = numeral_keep (
              writer->arena, numeral_share (row->count, family->full_count));
        }
    }
  /* A place that all share is given once.  */
  for (struct text_line *line = heading->next; line && heading->place;
       line = line->next)
    line->place = NULL;
}

/* Return the block for ROW, or null if it stands alone.  */
static struct block *
block_of (struct arena *arena, struct hash_set *blocks, const struct row *row)
{
  return row->subtotal && row->subtotal->row_count > 1
             ? pair_record (blocks, arena, (uintptr_t)&row->subtotal->sum, 0,
                            sizeof (struct block))
             : NULL;
}

static void
add_shown_rows (struct section_writer *writer)
{
  struct arena *arena = writer->arena;
  const enum report_sort sort = writer->table.listing->view.sort;
  const struct row **rows = writer->section->rows;
  const struct row **heads
      = arena_array (arena, writer->shown, sizeof (struct row *));
  struct hash_set blocks = { 0 };
  size_t head_count = 0;

  for (size_t i = 0; i < writer->shown; i++)
    {
      struct block *block = block_of (arena, &blocks, rows[i]);

      if (!block)
        heads[head_count++] = rows[i];
      else if (block->count == 0)
        {
          heads[head_count++] = &rows[i]->subtotal->sum;
          /* In the user's own names, a '<' starts no template arguments.  */
          block->names.have_heading = rows[i]->key.group != GROUP_COUNTERS;
          block->members = arena_array (arena, rows[i]->subtotal->row_count,
                                        sizeof (struct row *));
        }
      if (block)
        block->members[block->count++] = rows[i];
    }

  for (size_t i = 0; i < writer->section->row_count && blocks.count > 0; i++)
    {
      struct block *block
          = rows[i]->subtotal
                ? pair_find (&blocks, (uintptr_t)&rows[i]->subtotal->sum, 0)
                : NULL;
      if (block)
        lookalikes_add (arena, &block->names, rows[i]->key.name);
    }
  order_rows (arena, heads, head_count, sort);
  for (size_t i = 0; i < head_count; i++)
    {
      const struct block *block = pair_find (&blocks, (uintptr_t)heads[i], 0);
      if (block)
        add_block (writer, block);
      else
        add_row (writer, heads[i]);
    }
}

/* Add one line for the rows that are not shown.  */
static void
add_rest (struct section_writer *writer)
{
  const struct section *section = writer->section;
  const size_t count = section->row_count - writer->shown;
  const struct group_info *group = &group_table[section->group];
  struct row rest
      = { .key.group = section->group, .ranked_by = section->total.ranked_by };
  size_t mispredicted = 0;

  if (count == 0)
    return;
  for (size_t i = writer->shown; i < section->row_count; i++)
    {
      row_add_to_sum (writer->arena, &rest, section->rows[i]);
      mispredicted += row_is_mispredicted (section->rows[i]);
    }
  row_count_once (&rest, group->sum, group->self, 0);
  row_count_once (&rest, FIGURE_ALLOCATIONS, FIGURE_SELF_ALLOCATIONS, 0);
  rest.key.name = arena_concat (
      writer->arena, "(", numeral_count (count).text,
      count == 1 ? " more row" : " more rows", mispredicted ? ", " : "",
      mispredicted ? numeral_count (mispredicted).text : "",
      mispredicted ? " mostly wrong)" : ")", NULL);
  add_figures (writer, &rest);
}

static void
print_section (struct sink *sink, const struct listing *listing,
               const struct section *section)
{
  const bool ascends = listing->view.sort == SORT_ASCENDING;
  struct section_writer writer
      = { .table
          = { .listing = listing, .title = group_name (section->group) },
          .arena = listing->arena,
          .section = section,
          .shown = order_top_rows (listing->arena, section->rows,
                                   section->row_count, &listing->view) };

  /* The figures of a distribution stand above its histogram instead.  */
  if (!group_table[section->group].has_histogram)
    writer.columns = figures_in (section->group, IN_TEXT);
  figure_list_add (&writer.columns, section->ranked_by);
  add_headings (&writer);
  if (ascends)
    add_rest (&writer);
  add_shown_rows (&writer);
  if (!ascends)
    add_rest (&writer);
  add_figures (&writer, &section->total);
  text_table_print (sink, &writer.table);
}

static size_t
rows_to_show (const struct report_view *view, enum group group)
{
  if (view->has_own_top || !(COST_GROUPS >> group & 1))
    return view->top;
  return least (view->top,
                group == GROUP_INSTRUCTIONS ? INSTRUCTIONS_TOP : OUTSIDE_TOP);
}

/* Return true if the instructions of SECTION add up, as a tree, to their
   inclusive figures.  They do not if --depth has cut their stacks.  */
static bool
forms_tree (const struct listing *listing, const struct section *section)
{
  for (const struct row *row = listing->report->rows[section->group]; row;
       row = row->next)
    if (row->flags & ROW_IS_ABRIDGED)
      return false;
  return section_has_stacks (section);
}

static void
print_group (struct sink *sink, const struct listing *whole,
             const struct section *section)
{
  const enum group group = section->group;
  /* The program may call exit with little stack left.  */
  struct listing *listing = arena_array (whole->arena, 1, sizeof *listing);

  *listing = *whole;
  listing->view.top = rows_to_show (&listing->view, group);
  if (group == GROUP_INSTRUCTIONS
      && !(section->total.flags & ROW_LACKS_INCLUSIVE)
      && !forms_tree (listing, section))
    text_print_cost (sink, listing, section);
  /* A tree adds its rows up, and has no room for histograms.  */
  else if (section_has_stacks (section) && section->has_shares
           && (listing->view.field || !group_table[group].has_histogram))
    text_print_tree (sink, listing, section);
  else
    print_section (sink, listing, section);
  if (group == GROUP_INSTRUCTIONS)
    sink_text (sink, "  What functions compiled without cost execute is not "
                     "known, and is left out.\n");
}

/* Print TEXT as a note, broken at spaces to fit the width.  */
static void
print_note (struct sink *sink, const char *text)
{
  for (const char *lead = "note: "; *text; lead = "      ")
    {
      const char *end = utf8_head (text, TEXT_WIDTH - strlen (lead));

      if (*end)
        {
          const char *space = memrchr (text, ' ', (size_t)(end - text) + 1);
          end = space ? space : strchrnul (end, ' ');
        }
      sink_text (sink, lead);
      sink_bytes (sink, text, (size_t)(end - text));
      sink_text (sink, "\n");
      text = *end ? end + 1 : end;
    }
}

void
text_print_notes (struct sink *sink, const struct listing *listing)
{
  const char *gap = listing->section_count > 0 ? "\n" : "";

  for (size_t i = 0; i < listing->note_count; i++)
    {
      const char *text = note_sentence (listing->notes[i]);
      if (text)
        {
          sink_text (sink, gap);
          print_note (sink, utf8_printable (listing->arena, text));
          gap = "";
        }
    }
}

void
format_text (struct sink *sink, const struct listing *listing)
{
  const struct section *heap = listing_section (listing, GROUP_HEAP);
  const char *gap = listing->processes > 1 ? "\n" : "";

  if (listing->processes > 1)
    {
      sink_text (sink, "Summed over ");
      sink_text (sink, numeral_count (listing->processes).text);
      sink_text (sink, " processes\n");
    }
  /* Whoever asks for the heap wants it first.  */
  if (heap)
    {
      sink_text (sink, gap);
      if (!text_print_heap (sink, listing, heap))
        print_group (sink, listing, heap);
      gap = "\n";
    }
  for (size_t i = 0; i < listing->section_count; i++)
    if (&listing->sections[i] != heap)
      {
        sink_text (sink, gap);
        print_group (sink, listing, &listing->sections[i]);
        gap = "\n";
      }
  text_print_phases (sink, listing);
  text_print_notes (sink, listing);
}
