/* The group "heap" in the text format: the peak and who held it, and then who
   holds what is left.  */

#include "report/format/text-parts.h"

#include "report/rows/tree.h"

struct wording
{
  const char *peak, *live; /* What follows the bytes of each.  */
};

static struct wording
wording_of (const struct listing *listing)
{
  const struct process_facts *facts = &listing->report->facts;

  for (size_t i = 0; i < listing->note_count; i++)
    if (listing->notes[i]->note.kind == NOTE_SINCE_HEAP)
      return (struct wording){ "more at the peak", "more held" };
  return (struct wording){ "at the peak", facts->unfinished == 0
                                              ? "never freed"
                                          : facts->signal ? "held at the kill"
                                                          : "still held" };
}

static const char *
total_of (const struct listing *listing, const struct section *section,
          enum figure figure)
{
  return figure_text (listing->arena, &section->total, figure);
}

/* Print the tree of the rows of SECTION that have some of FIGURE, if any do.
 */
static void
print_holders (struct sink *sink, const struct listing *listing,
               const struct section *section, enum figure figure,
               const char *words)
{
  struct arena *arena = listing->arena;
  struct section holders = { .group = GROUP_HEAP,
                             .rows = arena_array (arena, section->row_count,
                                                  sizeof (struct row *)),
                             .ranked_by = figure };

  for (size_t i = 0; i < section->row_count; i++)
    if (row_amount (section->rows[i], figure) != 0)
      {
        struct row *row = arena_take (arena, sizeof *row);

        *row = *section->rows[i];
        row->ranked_by = figure;
        holders.rows[holders.row_count++] = row;
      }
  if (holders.row_count == 0)
    return;
  sink_text (sink, "\n");
  text_print_titled_tree (sink, listing, &holders,
                          arena_concat (arena, "heap: ", words, NULL));
}

bool
text_print_heap (struct sink *sink, const struct listing *listing,
                 const struct section *section)
{
  const struct wording wording = wording_of (listing);

  sink_text (
      sink,
      arena_concat (
          listing->arena,
          "Heap: ", total_of (listing, section, FIGURE_HEAP_PEAK), " ",
          wording.peak, ", ", total_of (listing, section, FIGURE_HEAP_LIVE),
          " ", wording.live, "; ", total_of (listing, section, FIGURE_COUNT),
          section->total.count == 1 ? " allocation of " : " allocations of ",
          total_of (listing, section, FIGURE_HEAP_BYTES), "\n", NULL));
  if (listing->view.field || !section_has_stacks (section))
    {
      sink_text (sink, "\n");
      return false;
    }
  print_holders (sink, listing, section, FIGURE_HEAP_PEAK, wording.peak);
  print_holders (sink, listing, section, FIGURE_HEAP_LIVE, wording.live);
  return true;
}
