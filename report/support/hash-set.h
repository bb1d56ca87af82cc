/* Sets of pointers, by open addressing in an arena.  */

#ifndef DYNCOUNT_REPORT_SUPPORT_HASH_SET_H
#define DYNCOUNT_REPORT_SUPPORT_HASH_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "report/support/arena.h"

struct hash_entry
{
  size_t hash;
  void *item;
};

/* All zero, it is empty.  */
struct hash_set
{
  struct hash_entry *entries;
  size_t capacity; /* A power of two.  */
  size_t count;
};

typedef bool hash_matcher (const void *item, const void *key);

/* Return HASH with WORD mixed in.  */
static inline uint64_t
hash_mix (uint64_t hash, uint64_t word)
{
  hash = (hash ^ word) * UINT64_C (0x9e3779b97f4a7c15);
  return hash ^ hash >> 32;
}

/* See that COUNT more items fit.  */
void hash_set_reserve (struct hash_set *set, struct arena *arena,
                       size_t count);

static inline __attribute__ ((always_inline)) struct hash_entry *
hash_set_probe (const struct hash_set *set, size_t hash, hash_matcher *matches,
                const void *key)
{
  for (size_t i = hash;; i++)
    {
      struct hash_entry *entry = &set->entries[i & (set->capacity - 1)];
      if (!entry->item || (entry->hash == hash && matches (entry->item, key)))
        return entry;
    }
}

/* Return the item that MATCHES KEY, or null.  */
static inline __attribute__ ((always_inline)) void *
hash_set_find (const struct hash_set *set, uint64_t hash,
               hash_matcher *matches, const void *key)
{
  return set->count ? hash_set_probe (set, (size_t)hash, matches, key)->item
                    : NULL;
}

/* Return where the item that MATCHES KEY is kept.  If that holds null, the
   caller stores the item there before it uses SET again.  */
static inline __attribute__ ((always_inline)) void **
hash_set_place (struct hash_set *set, struct arena *arena, uint64_t hash,
                hash_matcher *matches, const void *key)
{
  if (set->count >= set->capacity / 2)
    hash_set_reserve (set, arena, set->count + 1);

  struct hash_entry *entry = hash_set_probe (set, (size_t)hash, matches, key);
  if (!entry->item)
    {
      entry->hash = (size_t)hash;
      set->count++;
    }
  return &entry->item;
}

/* Return an array of the items of SET, in no order, that ends in null.  */
void *hash_set_items (const struct hash_set *set, struct arena *arena);

/* A set can also map pairs of numbers to records that start with this.  */
struct pair_key
{
  uint64_t first, second;
};

/* Return the record for the pair, or null.  */
void *pair_find (const struct hash_set *set, uint64_t first, uint64_t second);

/* Return the record for the pair, made of SIZE bytes of zeros if new.  */
void *pair_record (struct hash_set *set, struct arena *arena, uint64_t first,
                   uint64_t second, size_t size);

#endif
