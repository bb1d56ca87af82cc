/* A group that is split by stack, as a tree in the text format.  */

#include "report/format/text-parts.h"
#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "report/rows/tree.h"
#include "report/support/sort.h"
#include "report/support/unicode.h"

enum
{
  CELL_CALLS,
  CELL_TOTAL,
  CELL_OWN,
  CELL_SHARE
};

enum
{
  /* Deeper lines start again at the margin, after the levels left out.  */
  INDENT_LIMIT = 20
};

struct tree_writer
{
  struct text_table table;
  struct arena *arena;
  enum figure figure; /* What the branches add up.  */
  struct tree tree;
  struct hash_set shown; /* Of branches.  */
  size_t step;           /* Columns a level.  */
};

static bool
is_shown (const struct tree_writer *writer, const struct branch *branch)
{
  return pair_find (&writer->shown, (uintptr_t)branch, 0);
}

static size_t
level_of (const struct branch *branch)
{
  return stack_depth (branch->parent->stack);
}

static uint64_t
heaviest_row_first (const void *row)
{
  return ~row_own_weight (row);
}

static int
compare_rows (const void *a, const void *b)
{
  return order_by_name (a, b);
}

/* Show the heaviest rows of SECTION and their frames.  Return how many rows
   that leaves out, and set *WEIGHT to theirs.  */
static size_t
choose_branches (struct tree_writer *writer, const struct section *section,
                 uint64_t *weight)
{
  const size_t top = writer->table.listing->view.top;
  const size_t busy = order_busy_rows (section->rows, section->row_count, top);
  size_t hidden = 0;

  sort_items (writer->arena, section->rows, busy, heaviest_row_first,
              compare_rows);
  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct branch *branch
          = tree_branch (&writer->tree, section->rows[i]);

      if (top != 0 && (i >= top || i >= busy) && !is_shown (writer, branch))
        {
          hidden++;
          *weight += row_own_weight (section->rows[i]);
          continue;
        }
      if (2 * level_of (branch) > INDENT_LIMIT)
        writer->step = 1;
      for (; branch && !is_shown (writer, branch); branch = branch->parent)
        pair_record (&writer->shown, writer->arena, (uintptr_t)branch, 0,
                     sizeof (struct pair_key));
    }
  return hidden;
}

static uint64_t
heaviest_branch_first (const void *branch)
{
  return ~((const struct branch *)branch)->total;
}

static int
compare_branches (const void *first, const void *second)
{
  const struct branch *a = first, *b = second;
  const int order = strcmp (a->name, b->name);

  return order != 0 || !a->row || !b->row ? order
                                          : order_by_name (a->row, b->row);
}

static void
sort_children (struct tree_writer *writer, struct branch *parent)
{
  struct branch **children = arena_array (writer->arena, parent->child_count,
                                          sizeof (struct branch *));
  struct branch **link = &parent->first_child;
  size_t count = 0;

  for (struct branch *child = *link; child; child = child->next_sibling)
    if (is_shown (writer, child))
      children[count++] = child;
  sort_items (writer->arena, children, count,
              writer->table.listing->view.sort == SORT_NAME
                  ? NULL
                  : heaviest_branch_first,
              compare_branches);
  for (size_t i = 0; i < count; link = &children[i++]->next_sibling)
    *link = children[i];
  *link = NULL;
}

static const char *
amount_text (const struct tree_writer *writer, uint64_t amount)
{
  return numeral_keep (writer->arena,
                       numeral_in_unit (figure_table[writer->figure].unit,
                                        wide_unsigned (amount)));
}

static struct text_line *
add_line (struct tree_writer *writer, const char *name, uint64_t total)
{
  struct text_line *line = text_table_add (&writer->table, name);

  line->cells[CELL_TOTAL] = amount_text (writer, total);
  line->cells[CELL_SHARE] = numeral_keep (
      writer->arena, numeral_share (total, writer->tree.root.total));
  return line;
}

static void
add_branch (struct tree_writer *writer, const struct branch *branch)
{
  struct arena *arena = writer->arena;
  const size_t indent = level_of (branch) * writer->step;
  const size_t left_out
      = indent > INDENT_LIMIT ? (indent - 1) / INDENT_LIMIT * INDENT_LIMIT : 0;
  struct text_line *line = add_line (
      writer,
      utf8_printable (arena, branch->stack ? branch->name
                                           : row_label (arena, branch->row)),
      branch->total);
  char *blanks = arena_take (arena, indent - left_out + 1);

  memset (blanks, ' ', indent - left_out);
  line->prefix = left_out ? arena_concat (
                     arena, "+", numeral_count (left_out).text, blanks, NULL)
                          : blanks;
  if (!branch->row)
    return;
  line->cells[CELL_OWN] = amount_text (writer, branch->own);
  /* Beside the bytes that are held, it would seem to count the blocks held. */
  if (writer->figure != FIGURE_COUNT && !figure_table[writer->figure].is_gauge)
    line->cells[CELL_CALLS]
        = numeral_keep (arena, numeral_count (branch->count));
  if (!branch->stack)
    line->place = &branch->row->place;
  if (branch->row->key.context && !branch->row->key.stack)
    line->context = utf8_printable (arena, branch->row->key.context);
}

void
text_print_titled_tree (struct sink *sink, const struct listing *listing,
                        const struct section *section, const char *title)
{
  struct arena *arena = listing->arena;
  struct tree_writer writer
      = { .table = { .listing = listing, .title = title },
          .arena = arena,
          .figure = section->group == GROUP_INSTRUCTIONS ? FIGURE_COUNT
                                                         : section->ranked_by,
          .tree = { .arena = arena },
          .step = 2 };
  struct text_line *headings = text_table_add (&writer.table, "");
  struct branch *root = &writer.tree.root;
  uint64_t rest = 0;

  if (writer.figure != FIGURE_COUNT)
    headings->cells[CELL_CALLS] = group_events (section->group);
  headings->cells[CELL_TOTAL] = "inclusive";
  headings->cells[CELL_OWN] = "own";
  headings->cells[CELL_SHARE] = "share";
  tree_build (&writer.tree, section);
  /* A filter chooses among frames, but leaves their inclusive figures.  */
  for (const struct row *row = listing->report->rows[section->group];
       row && section->group == GROUP_INSTRUCTIONS; row = row->next)
    if (row->flags & ROW_HIDDEN)
      tree_add (&writer.tree, row);

  const size_t hidden = choose_branches (&writer, section, &rest);
  for (struct branch *branch = root; branch; branch = tree_next (branch))
    {
      sort_children (&writer, branch);
      if (branch != root)
        add_branch (&writer, branch);
    }
  if (hidden > 0)
    {
      struct text_line *line = add_line (
          &writer,
          arena_concat (arena, "(", numeral_count (hidden).text,
                        hidden == 1 ? " more row)" : " more rows)", NULL),
          rest);
      line->cells[CELL_OWN] = line->cells[CELL_TOTAL];
      line->cells[CELL_TOTAL] = NULL;
    }
  add_line (&writer, "total", root->total)->cells[CELL_SHARE] = NULL;
  text_table_print (sink, &writer.table);
}

void
text_print_tree (struct sink *sink, const struct listing *listing,
                 const struct section *section)
{
  const bool has_field
      = listing->view.field && section->ranked_by != FIGURE_COUNT;

  text_print_titled_tree (
      sink, listing, section,
      arena_concat (listing->arena, group_name (section->group),
                    has_field ? ": " : NULL, listing->view.field, NULL));
}
