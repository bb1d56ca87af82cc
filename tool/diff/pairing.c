/* Which row of a new report answers to which of an old one.

   Rows are paired in rounds, each asking less of them than the one before.
   A round pairs two rows only if no other that is left looks the same.  So
   namesakes stay apart, while a function that changed its file or signature
   is still followed.  */

#include "tool/diff/pairing.h"

#include <libiberty/libiberty.h>
#include <string.h>

#include "tool/diff/portable-names.h"

/* What must agree beside group, name and context.  */
struct round
{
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
        { .path_parts = 0, .needs_symbol = false } };

struct candidate
{
  const struct row *row; /* Null once it is paired.  */
  enum side side;
  const char *name, *context;
};

/* The candidates that look the same in one round.  */
struct likeness
{
  const char *key;
  struct candidate *last[SIDES];
  size_t counts[SIDES];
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

static const char *
key_in_round (struct arena *arena, const struct candidate *candidate,
              const struct round *round)
{
  const struct row_key *key = &candidate->row->key;

  return arena_concat (
      arena, group_name (key->group), "\n", candidate->name, "\n",
      candidate->context, "\n",
      round->needs_symbol && key->symbol ? key->symbol : "", "\n",
      last_parts (key->local_to, round->path_parts), "\n",
      last_parts (key->context_local_to, round->path_parts), "\n",
      last_parts (key->line_path, round->path_parts), NULL);
}

/* Make a pair of the CANDIDATES, of which the second may be null.  */
static void
add_pair (struct pairing *pairing, struct candidate *const candidates[SIDES])
{
  struct row_pair *pair = arena_take (pairing->arena, sizeof *pair);

  pair->next = pairing->pairs;
  pairing->pairs = pair;
  for (size_t i = 0; i < SIDES && candidates[i]; i++)
    {
      pair->rows[candidates[i]->side] = candidates[i]->row;
      candidates[i]->row = NULL;
    }
}

static void
play_round (struct pairing *pairing, const struct round *round)
{
  struct arena arena = { .escape = pairing->arena->escape };
  struct hash_set table = { 0 };

  for (size_t i = 0; i < pairing->count; i++)
    {
      struct candidate *candidate = &pairing->candidates[i];
      if (!candidate->row)
        continue;

      const char *key = key_in_round (&arena, candidate, round);
      void **slot = hash_set_place (
          &table, &arena, hash_bytes (key, strlen (key)), has_key, key);
      if (!*slot)
        *slot = arena_take (&arena, sizeof (struct likeness));

      struct likeness *likeness = *slot;
      likeness->key = key;
      likeness->last[candidate->side] = candidate;
      likeness->counts[candidate->side]++;
    }
  for (struct likeness **next = hash_set_items (&table, &arena); *next; next++)
    if ((*next)->counts[OLD] == 1 && (*next)->counts[NEW] == 1)
      add_pair (pairing, (*next)->last);
  arena_clear (&arena);
}

static void
add_candidates (struct pairing *pairing, const struct listing *listing,
                enum side side)
{
  struct arena *arena = pairing->arena;
  const struct hash_set *lambdas = find_lambdas (arena, listing);

  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        const struct row *row = listing->sections[i].rows[j];
        const char *context = row->key.context;

        pairing->candidates[pairing->count++] = (struct candidate){
          row, side, portable_name (arena, lambdas, row, row->key.name),
          context ? portable_name (arena, lambdas, row, context) : ""
        };
      }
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
    if (pairing.candidates[i].row)
      add_pair (&pairing,
                (struct candidate *[]){ &pairing.candidates[i], NULL });
  return pairing.pairs;
}
