/* The rows of a report that are to be shown, with their sums.  */

#include "report/rows/listing.h"

#include "report/rows/places.h"

/* A row of the empty stack, or of no thread, may stand for a counter that has
   not run.  */
static bool
is_stand_in (const struct row *row)
{
  return row->count == 0 && row_amount (row, FIGURE_HEAP_PEAK) == 0
         && row_amount (row, FIGURE_HEAP_LIVE) == 0
         && row_amount (row, FIGURE_INCLUSIVE) == 0
         && (!(row->flags & ROW_HAS_SITE)
             || ((row->flags & ROW_IS_DYNAMIC) && !row->key.context));
}

static void
supersede (const struct report *report, const struct row_key *key)
{
  struct row *row = report_find_row (report, key);

  if (row && is_stand_in (row))
    row->flags |= ROW_SUPERSEDED;
}

/* A counter that has no site, or no key yet, stands in the report as a row of
   zero.  Mark those for which other units or processes have real rows.  */
static void
mark_superseded (const struct report *report, enum group group)
{
  const struct row *row = report->rows[group];

  while (row && !is_stand_in (row))
    row = row->next;
  if (!row)
    return;
  for (row = report->rows[group]; row; row = row->next)
    {
      struct row_key key = row->key;

      if (key.stack || key.context)
        {
          key.stack = NULL;
          key.context = key.context_local_to = NULL;
          if (!group_table[group].is_by_line)
            key.line_path = NULL;
          supersede (report, &key);
        }
      if (group_table[group].has_choices && row->family && row->count != 0)
        {
          if (!(row->flags & ROW_IS_DYNAMIC))
            key = row->key;
          key.name = row->family;
          supersede (report, &key);
        }
    }
}

static struct family *
family_of (struct arena *arena, struct hash_set *families,
           const struct row *row)
{
  /* A template may have local instantiations beside the others, but the lines
     of two files have nothing to do with each other.  */
  const char *path
      = group_table[row->key.group].is_by_line ? row->key.line_path : NULL;
  struct family *family = pair_record (families, arena, (uintptr_t)row->family,
                                       (uintptr_t)path, sizeof *family);

  if (!family->sum.key.name)
    {
      family->sum.key = (struct row_key){ .group = row->key.group,
                                          .name = row->family,
                                          .line_path = path };
      family->sum.flags = ROW_SUBTOTAL;
      family->sum.subtotal = family;
      family->sum.ranked_by = row->ranked_by;
    }
  return family;
}

/* Rows do not say which are nested in which, so a FIGURE of some of them is
   known only to be at least that of their own parts, or of any one row or
   family.  It is at most that of all the rows of the group, or their plain
   sum.  */
static void
count_total_once (struct section *section, const struct report *report,
                  enum figure figure)
{
  const enum figure own = figure_own_part (figure);
  struct row *total = &section->total;
  const uint64_t plain_sum = row_amount (total, figure);
  uint64_t least = 0, whole = 0;

  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct row *row = section->rows[i];
      const uint64_t amount
          = row_amount (row->subtotal ? &row->subtotal->sum : row, figure);
      least = amount > least ? amount : least;
    }
  for (const struct row *row = report->rows[section->group]; row;
       row = row->next)
    whole += row_amount (row, own);
  row_count_once (total, figure, own, least);
  if (row_amount (total, figure) < whole
      && row_amount (total, figure) < plain_sum)
    total->flags |= ROW_IS_BOUND;
}

/* Flag the rows of SECTION that have the name of another, but not its
 * signature.  */
static void
find_overloads (struct arena *arena, const struct section *section)
{
  struct namesakes
  {
    struct pair_key name;
    const char *signature;
    bool differ;
  };
  struct hash_set set = { 0 };

  for (int pass = 0; pass < 2 && (pass == 0 || set.count > 0); pass++)
    for (size_t i = 0; i < section->row_count; i++)
      {
        struct row *row = (struct row *)section->rows[i];
        if (!row->signature)
          continue;

        struct namesakes *all = pair_record (
            &set, arena, (uintptr_t)row->key.name, 0, sizeof *all);
        all->differ |= all->signature && all->signature != row->signature;
        all->signature = row->signature;
        row->flags |= all->differ ? ROW_LOOKS_ALIKE : 0;
      }
}

const char *
row_full_name (struct arena *arena, const struct row *row)
{
  const char *name = row->key.name;
  size_t length = 0;

  if (!row->signature)
    return name;
  while (name[length] && name[length] == row->signature[length])
    length++;
  return row->signature[length] == '('
             ? arena_concat (arena, row->signature, name + length, NULL)
             : arena_concat (arena, name, " in ", row->signature, NULL);
}

const char *
row_label (struct arena *arena, const struct row *row)
{
  return row->flags & ROW_LOOKS_ALIKE ? row_full_name (arena, row)
                                      : row->key.name;
}

static void
fill_section (struct section *section, struct report *report, enum group group)
{
  struct arena *arena = &report->scratch;
  const size_t most = report->row_counts[group];
  const enum figure ranking = ranking_figure (&report->view, group);
  const bool adds_up = figure_own_part (ranking) != FIGURE_NONE;
  struct hash_set families = { 0 };

  *section = (struct section){
    .group = group,
    .rows = arena_array (arena, most, sizeof (struct row *)),
    .subtotals = arena_array (arena, most, sizeof (struct row *)),
    .ranked_by = ranking,
    .has_shares = adds_up,
    .total = { .key = { .group = group, .name = "total" },
               .ranked_by = adds_up ? ranking : FIGURE_NONE }
  };
  mark_superseded (report, group);
  for (struct row *row = report->rows[group]; row; row = row->next)
    {
      if ((row->flags & ROW_SUPERSEDED && is_stand_in (row))
          || (row_is_idle (row)
              && (report->view.stacks.needs_frame
                  || group == GROUP_INSTRUCTIONS)))
        continue;
      row->ranked_by = ranking;
      row->subtotal = row->family ? family_of (arena, &families, row) : NULL;
      if (row->subtotal)
        row->subtotal->full_count += row->count;
      if (row->flags & ROW_HIDDEN)
        continue;
      if (row->subtotal && row->subtotal->row_count == 0)
        section->subtotals[section->subtotal_count++] = &row->subtotal->sum;
      if (row->subtotal)
        family_add (arena, row->subtotal, row);
      section->rows[section->row_count++] = row;
      row_add_to_sum (arena, &section->total, row);
      if (section->has_shares && wide_is_negative (row_rank (row)))
        section->has_shares = false;
    }
  for (size_t i = 0; i < section->subtotal_count; i++)
    family_finish (section->subtotals[i]->subtotal);
  find_overloads (arena, section);
  if (group_has_cost (group))
    count_total_once (section, report, group_table[group].sum);
  if (row_amount (&section->total, FIGURE_ALLOCATIONS) != 0)
    count_total_once (section, report, FIGURE_ALLOCATIONS);
  if (ranking == FIGURE_INCLUSIVE)
    count_total_once (section, report, FIGURE_INCLUSIVE);
  else if (group == GROUP_INSTRUCTIONS)
    row_count_once (&section->total, FIGURE_INCLUSIVE, FIGURE_COUNT, 0);
}

/* Add the notes that depend on all the heap rows of REPORT together.  */
static void
note_heap (struct report *report)
{
  const enum report_context context = report->view.context;
  bool has_caller = false, has_block = false;

  for (const struct row *row = report->rows[GROUP_HEAP]; row; row = row->next)
    {
      has_caller |= row->key.context != NULL;
      has_block |= row->count != 0 && !(row->flags & ROW_HIDDEN);
    }
  if (has_block && report->processes > 1)
    report_note (report, NOTE_PEAKS_ADDED, NULL);
  if (has_block && !has_caller && !report->view.time
      && context != CONTEXT_NONE)
    report_note (report, NOTE_NO_HEAP_CALLERS, NULL);
}

struct listing *
listing_new (struct report *report)
{
  struct arena *arena = &report->scratch;
  struct listing *listing = arena_take (arena, sizeof *listing);

  distinguish_places (report);
  listing->report = report;
  listing->arena = arena;
  listing->view = report->view;
  listing->processes = report->processes;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    {
      struct section *section = &listing->sections[listing->section_count];
      fill_section (section, report, group);
      listing->section_count += section->row_count > 0;
    }

  note_heap (report);
  listing->notes = list_notes (report, &listing->note_count);
  return listing;
}

const struct section *
listing_section (const struct listing *listing, enum group group)
{
  for (size_t i = 0; i < listing->section_count; i++)
    if (listing->sections[i].group == group)
      return &listing->sections[i];
  return NULL;
}
