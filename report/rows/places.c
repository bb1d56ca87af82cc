/* Where a row is said to be.  */

#include "report/rows/places.h"

#include <string.h>

#include "abi/hash.h"

struct tally
{
  struct pair_key key;
  uint64_t count;
};

bool
place_precedes (const struct place *a, const struct place *b)
{
  if (!a->path || !b->path)
    return a->path;
  return a->path == b->path ? a->line < b->line
                            : strcmp (a->path, b->path) < 0;
}

static uint64_t *
count_at (struct report *report, const struct row *row,
          const struct place *place)
{
  struct tally *tally
      = pair_record (&report->site_counts, &report->arena,
                     hash_mix ((uintptr_t)row, 0) + place->line,
                     (uintptr_t)place->path, sizeof *tally);
  return &tally->count;
}

static void
offer_site (struct report *report, struct row *row, const struct place *place,
            uint64_t count)
{
  const bool has_several_functions = row->place.is_in_several_functions
                                     || place->is_in_several_functions
                                     || place->function != row->place.function;
  const bool has_several_files = row->place.is_in_several_files
                                 || place->is_in_several_files
                                 || place->path != row->place.path;

  row->place.is_in_several_functions = has_several_functions;
  row->place.is_in_several_files = has_several_files;
  if (place->path == row->place.path && place->line == row->place.line)
    {
      row->place_count += count;
      row->place.is_one_of_several |= place->is_one_of_several;
      return;
    }

  count = *count_at (report, row, place) += count;
  if (count > row->place_count
      || (count == row->place_count && place_precedes (place, &row->place)))
    {
      *count_at (report, row, &row->place) = row->place_count;
      row->place = *place;
      row->place.is_in_several_functions = has_several_functions;
      row->place.is_in_several_files = has_several_files;
      row->place_count = count;
    }
  row->place.is_one_of_several = true;
}

void
row_offer_place (struct report *report, struct row *row,
                 const struct place *place, bool is_own, uint64_t count)
{
  const bool has_own = row->flags & ROW_OWN_PLACE;

  if (!row->place.path
      || (is_own && (!has_own || place_precedes (place, &row->place))))
    {
      row->place = *place;
      row->place_count = count;
      row->flags |= is_own ? ROW_OWN_PLACE : 0;
    }
  else if (!is_own && !has_own && place->path)
    offer_site (report, row, place, count);
}

/* Return the end of PATH that has one more part than END, or null.  */
static const char *
longer_end (const char *path, const char *end)
{
  if (end == path)
    return NULL;
  for (end--; end > path && end[-1] != '/';)
    end--;
  return end;
}

/* Return how many paths end in END.  */
static uint64_t *
paths_with_end (struct arena *arena, struct hash_set *ends, const char *end)
{
  const size_t length = strlen (end);
  struct tally *tally = pair_record (ends, arena, hash_bytes (end, length),
                                     length, sizeof *tally);
  return &tally->count;
}

/* Call VISIT with each row's path, once, and make what it returns the
   distinct_length of those rows.  */
static void
visit_paths (struct report *report, struct hash_set *ends,
             size_t (*visit) (struct arena *, struct hash_set *, const char *))
{
  struct hash_set paths = { 0 };
  struct tally *last = NULL;

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = report->rows[group]; row; row = row->next)
      if (row->place.path)
        {
          const size_t known = paths.count;

          if (!last || last->key.first != (uintptr_t)row->place.path)
            last = pair_record (&paths, &report->scratch,
                                (uintptr_t)row->place.path, 0, sizeof *last);
          if (paths.count != known)
            last->count = visit (&report->scratch, ends, row->place.path);
          row->place.distinct_length = (uint32_t)last->count;
        }
}

/* Real paths differ within this many parts.  It bounds the work on others.  */
enum
{
  PART_LIMIT = 64
};

static size_t
count_ends (struct arena *arena, struct hash_set *ends, const char *path)
{
  const char *end = strchr (path, '\0');

  for (int i = 0; i < PART_LIMIT && (end = longer_end (path, end)); i++)
    ++*paths_with_end (arena, ends, end);
  return 0;
}

static size_t
measure_end (struct arena *arena, struct hash_set *ends, const char *path)
{
  const char *end = strchr (path, '\0');

  for (int i = 0; i < PART_LIMIT && (end = longer_end (path, end)); i++)
    if (*paths_with_end (arena, ends, end) == 1)
      return i == 0 ? 0 : strlen (end);
  return strlen (path);
}

void
distinguish_places (struct report *report)
{
  struct hash_set ends = { 0 };

  visit_paths (report, &ends, count_ends);
  visit_paths (report, &ends, measure_end);
}

const char *
place_file (const struct place *place)
{
  if (place->distinct_length == 0)
    return place->file;

  const char *end = strchr (place->path, '\0') - place->distinct_length;
  const size_t length = strlen (place->file);
  return length >= place->distinct_length
                 && strcmp (place->file + length - place->distinct_length, end)
                        == 0
             ? place->file
             : end;
}
