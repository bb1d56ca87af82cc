/* Which row of a new report answers to which of an old one.

   Rows go by their outlines, and are paired in rounds, each asking less of
   them than the one before.  A round passes over rows that look the same in it
   but differ in symbol or file.  So namesakes stay apart, while a function
   that changed its file or signature is still followed.  The last rounds
   follow one that changed its name.  */

#include "tool/diff/pairing.h"

#include <libiberty/libiberty.h>
#include <string.h>

#include "report/support/numerals.h"
#include "tool/diff/alignment.h"

/* What a round goes by, beside the group.  */
enum clue
{
  BY_NAME, /* And by context.  */
  /* These are for the instructions of whole functions, which a rename leaves
     exactly as they were.  */
  BY_COUNT,
  BY_LINE
};

struct round
{
  enum clue clue;
  unsigned path_parts; /* So many from the end.  */
  bool needs_symbol;
};

static const struct round rounds[]
    = { { .path_parts = 64, .needs_symbol = true },
        { .path_parts = 4, .needs_symbol = true },
        { .path_parts = 3, .needs_symbol = true },
        { .path_parts = 2, .needs_symbol = true },
        { .path_parts = 1, .needs_symbol = true },
        { .path_parts = 1, .needs_symbol = false },
        { .path_parts = 0, .needs_symbol = true },
        { .path_parts = 0, .needs_symbol = false },
        { .clue = BY_COUNT, .path_parts = 1 },
        { .clue = BY_COUNT, .path_parts = 0 },
        { .clue = BY_LINE, .path_parts = 1 } };

struct candidate
{
  struct outline outline; /* Its row is null once it is paired.  */
  enum side side;
  struct candidate *next; /* Of its side in its likeness.  */
};

/* The candidates that look the same in one round.  */
struct likeness
{
  const char *key;
  struct candidate *first[SIDES];
  size_t counts[SIDES];
  bool has_namesakes;
};

struct pairing
{
  struct arena *arena;
  struct candidate *candidates;
  size_t count;
  struct row_pair *pairs;
};

static bool
has_key (const void *likeness, const void *key)
{
  return strcmp (((const struct likeness *)likeness)->key, key) == 0;
}

static const char *
last_parts (const char *path, unsigned parts)
{
  if (!path || parts == 0)
    return "";

  const char *start = path + strlen (path);
  while (start > path && (start[-1] != '/' || --parts > 0))
    start--;
  return start;
}

/* Return null if OUTLINE takes no part in ROUND.  */
static const char *
key_in_round (struct arena *arena, const struct outline *outline,
              const struct round *round)
{
  const struct row *row = outline->row;
  const struct row_key *key = &row->key;

  if (round->clue != BY_NAME)
    return key->group != GROUP_INSTRUCTIONS || key->context
               ? NULL
               : arena_concat (
                   arena,
                   numeral_count (round->clue == BY_COUNT ? row->count
                                                          : row->place.line)
                       .text,
                   "\n", last_parts (row->place.path, round->path_parts),
                   NULL);
  return arena_concat (
      arena, group_name (key->group), "\n", outline->name, "\n",
      outline->context, "\n", round->needs_symbol ? outline->symbol : "", "\n",
      last_parts (key->local_to, round->path_parts), "\n",
      last_parts (key->context_local_to, round->path_parts), "\n",
      last_parts (key->line_path, round->path_parts), NULL);
}

/* Return true if A and B, which are of one report and look the same in some
   round, differ in symbol or file.  */
static bool
are_namesakes (const struct outline *a, const struct outline *b)
{
  const struct row_key *x = &a->row->key, *y = &b->row->key;

  return strcmp (a->symbol, b->symbol) != 0 || x->local_to != y->local_to
         || x->context_local_to != y->context_local_to
         || x->line_path != y->line_path;
}

static void
pair_likeness (struct pairing *pairing, struct arena *scratch,
               const struct likeness *likeness)
{
  struct lineup lineups[SIDES] = { 0 };

  for (enum side side = OLD; side < SIDES; side++)
    {
      struct lineup *lineup = &lineups[side];

      lineup->outlines = arena_array (scratch, likeness->counts[side],
                                      sizeof (struct outline *));
      for (struct candidate *next = likeness->first[side]; next;
           next = next->next)
        lineup->outlines[lineup->count++] = &next->outline;
    }
  align_rows (pairing->arena, lineups, &pairing->pairs);
}

static void
play_round (struct pairing *pairing, const struct round *round)
{
  struct arena arena = { .escape = pairing->arena->escape };
  struct hash_set table = { 0 };

  for (size_t i = 0; i < pairing->count; i++)
    {
      struct candidate *candidate = &pairing->candidates[i];
      if (!candidate->outline.row)
        continue;

      const char *key = key_in_round (&arena, &candidate->outline, round);
      if (!key)
        continue;

      void **slot = hash_set_place (
          &table, &arena, hash_bytes (key, strlen (key)), has_key, key);
      if (!*slot)
        *slot = arena_take (&arena, sizeof (struct likeness));

      struct likeness *likeness = *slot;
      likeness->key = key;
      candidate->next = likeness->first[candidate->side];
      likeness->has_namesakes
          |= candidate->next
             && are_namesakes (&candidate->outline, &candidate->next->outline);
      likeness->first[candidate->side] = candidate;
      likeness->counts[candidate->side]++;
    }
  for (struct likeness **next = hash_set_items (&table, &arena); *next; next++)
    if ((*next)->first[OLD] && (*next)->first[NEW] && !(*next)->has_namesakes)
      pair_likeness (pairing, &arena, *next);
  arena_clear (&arena);
}

static void
add_candidates (struct pairing *pairing, const struct listing *listing,
                enum side side)
{
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      pairing->candidates[pairing->count++]
          = (struct candidate){ .outline
                                = outline_of (pairing->arena, listing->report,
                                              listing->sections[i].rows[j]),
                                .side = side };
}

struct row_pair *
pair_rows (struct arena *arena, const struct listing *const listings[SIDES])
{
  struct pairing pairing = { .arena = arena };
  const size_t count = listings[OLD]->report->row_set.count
                       + listings[NEW]->report->row_set.count;

  pairing.candidates = arena_array (arena, count, sizeof (struct candidate));
  for (enum side side = OLD; side < SIDES; side++)
    add_candidates (&pairing, listings[side], side);
  for (size_t i = 0; i < ARRAY_SIZE (rounds); i++)
    play_round (&pairing, &rounds[i]);
  for (size_t i = 0; i < pairing.count; i++)
    if (pairing.candidates[i].outline.row)
      {
        const struct row *rows[SIDES] = { NULL };

        rows[pairing.candidates[i].side] = pairing.candidates[i].outline.row;
        push_pair (arena, &pairing.pairs, rows);
      }
  return pairing.pairs;
}
