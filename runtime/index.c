/* The runtime's hash table.  */

#include "runtime/index.h"

#include "runtime/memory.h"

enum
{
  FIRST_BITS = 4
};

static void
insert (struct index *index, void *item, index_hasher *hash)
{
  size_t i = (size_t)(hash (item) * INDEX_SCATTER >> index->shift);

  while (index->cells[i])
    i = (i + 1) & index->mask;
  index->count++;
  index->newest = item;
  __atomic_store_n (&index->cells[i], item, __ATOMIC_RELEASE);
}

bool
index_add (struct index **index, void *item, index_hasher *hash)
{
  const struct index *old = *index;

  if (!old || old->count > old->mask / 2)
    {
      const unsigned bits = old ? 64 - old->shift + 1 : FIRST_BITS;
      struct index *grown
          = allocate (sizeof *grown + (sizeof (void *) << bits));

      if (!grown)
        return false;
      grown->mask = ((size_t)1 << bits) - 1;
      grown->shift = 64 - bits;
      for (size_t i = 0; old && i <= old->mask; i++)
        if (old->cells[i])
          insert (grown, old->cells[i], hash);
      __atomic_store_n (index, grown, __ATOMIC_RELEASE);
    }
  insert (*index, item, hash);
  return true;
}
