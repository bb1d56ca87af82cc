/* The runtime's hash table: a set of pointers to items, by open addressing.

   Adding needs the lock, but searching does not.  A table that has been
   outgrown stays valid, for a search that a signal handler interrupted.  */

#ifndef DYNCOUNT_RUNTIME_INDEX_H
#define DYNCOUNT_RUNTIME_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Multiplying by this spreads all bits of a number into its high bits.  */
#define INDEX_SCATTER UINT64_C (0x9e3779b97f4a7c15)

/* About half of the cells stay null.  A null pointer is an empty index.  */
struct index
{
  size_t mask, count;
  unsigned shift;     /* Takes a scattered hash to its first cell.  */
  const void *newest; /* The item that was added last.  */
  void *cells[];
};

typedef uint64_t index_hasher (const void *item);
typedef bool index_matcher (const void *item, const void *key);

/* Return the item with this HASH that MATCHES KEY, or null.  */
static inline __attribute__ ((always_inline)) void *
index_search (const struct index *index, uint64_t hash, index_matcher *matches,
              const void *key)
{
  if (!index)
    return NULL;
  for (size_t i = (size_t)(hash * INDEX_SCATTER >> index->shift);;
       i = (i + 1) & index->mask)
    {
      void *item = index->cells[i];
      if (!item || matches (item, key))
        return item;
    }
}

/* Add ITEM, which is not there yet, to *INDEX.  Return false if memory ran
   out.  */
bool index_add (struct index **index, void *item, index_hasher *hash);

/* Most items start with this key, and use the functions below.  */
struct index_key
{
  const void *pointer;
  uint64_t number;
};

static inline uint64_t
index_hash_key (const void *item)
{
  const struct index_key *key = item;
  return (uintptr_t)key->pointer * INDEX_SCATTER ^ key->number;
}

static inline bool
index_has_key (const void *item, const void *key)
{
  const struct index_key *a = item, *b = key;
  return a->pointer == b->pointer && a->number == b->number;
}

static inline void *
index_find (const struct index *index, const void *pointer, uint64_t number)
{
  const struct index_key key = { pointer, number };
  return index_search (index, index_hash_key (&key), index_has_key, &key);
}

#endif
