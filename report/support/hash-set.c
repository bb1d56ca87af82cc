/* Sets of pointers, by open addressing in an arena.  */

#include "report/support/hash-set.h"

#include <string.h>

enum
{
  LEAST_CAPACITY = 16
};

void
hash_set_reserve (struct hash_set *set, struct arena *arena, size_t count)
{
  size_t capacity = set->capacity ? set->capacity : LEAST_CAPACITY;

  while (capacity / 2 < set->count + count && capacity <= SIZE_MAX / 4)
    capacity *= 2;
  if (capacity == set->capacity)
    return;

  struct hash_entry *entries = arena_array (arena, capacity, sizeof *entries);
  for (size_t i = 0; i < set->capacity; i++)
    if (set->entries[i].item)
      {
        size_t j = set->entries[i].hash;
        while (entries[j & (capacity - 1)].item)
          j++;
        entries[j & (capacity - 1)] = set->entries[i];
      }
  set->entries = entries;
  set->capacity = capacity;
}

void *
hash_set_items (const struct hash_set *set, struct arena *arena)
{
  char *items = arena_array (arena, set->count + 1, sizeof (void *));
  char *end = items;

  for (size_t i = 0; i < set->capacity; i++)
    if (set->entries[i].item)
      end = mempcpy (end, &set->entries[i].item, sizeof (void *));
  return items;
}

static bool
is_pair (const void *item, const void *key)
{
  const struct pair_key *a = item, *b = key;
  return a->first == b->first && a->second == b->second;
}

static uint64_t
hash_pair (const struct pair_key *key)
{
  return hash_mix (hash_mix (hash_mix (0, key->first), key->second), 0);
}

void *
pair_find (const struct hash_set *set, uint64_t first, uint64_t second)
{
  const struct pair_key key = { first, second };
  return hash_set_find (set, hash_pair (&key), is_pair, &key);
}

void *
pair_record (struct hash_set *set, struct arena *arena, uint64_t first,
             uint64_t second, size_t size)
{
  const struct pair_key key = { first, second };
  void **place = hash_set_place (set, arena, hash_pair (&key), is_pair, &key);

  if (!*place)
    {
      struct pair_key *record = arena_take (arena, size);
      *record = key;
      *place = record;
    }
  return *place;
}
