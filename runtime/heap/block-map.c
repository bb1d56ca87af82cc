/* The map of live blocks: a hash table with chains.

   A table with millions of blocks is far larger than the cache, and a hash
   that scattered them would miss at every call.  So neighbouring blocks get
   neighbouring buckets, and entries are reused last in, first out, as an
   allocator reuses blocks.  Open addressing could not bear such clusters.  */

#include "runtime/heap/block-map.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum
{
  GROWTH_UNIT = 64 * 1024, /* In bytes.  A multiple of any page size.  */
  BLOCK_BITS = 4,          /* Few blocks are less than 16 bytes apart.  */
  STRETCH_BITS = 14        /* Blocks within 16 KiB keep their order.  */
};

static bool
resize (struct growing_array *array, uint64_t size)
{
  const int error = errno;
  void *start
      = size > SIZE_MAX ? MAP_FAILED
        : array->start
            ? mremap (array->start, array->size, (size_t)size, MREMAP_MAYMOVE)
            : mmap (NULL, (size_t)size, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  errno = error;
  if (start == MAP_FAILED)
    return false;
  *array = (struct growing_array){ start, (size_t)size };
  return true;
}

bool
array_reserve (struct growing_array *array, uint64_t size)
{
  return size <= array->size
         || resize (array,
                    ((size + size / 16) / GROWTH_UNIT + 1) * GROWTH_UNIT);
}

static struct live_block *
entry_at (const struct block_map *map, uint32_t number)
{
  return (struct live_block *)map->entries.start + (number - 1);
}

static size_t
bucket_count (const struct block_map *map)
{
  return map->buckets.size / sizeof (uint32_t);
}

static uint32_t *
bucket_of (const struct block_map *map, uintptr_t address)
{
  const uint64_t stretch
      = (address >> STRETCH_BITS) * UINT64_C (0x9e3779b97f4a7c15) >> 32;

  return (uint32_t *)map->buckets.start
         + ((stretch + (address >> BLOCK_BITS)) & (bucket_count (map) - 1));
}

static void
link_entry (struct block_map *map, uint32_t number)
{
  struct live_block *entry = entry_at (map, number);
  uint32_t *bucket = bucket_of (map, entry->address);

  entry->next = *bucket;
  *bucket = number;
}

/* Add an entry to MAP, which has no free one.  Double the buckets if there
   would be more than three entries for every two.  */
static __attribute__ ((noinline)) bool
add_entry (struct block_map *map)
{
  const uint64_t count = (uint64_t)map->last_entry + 1;
  const uint64_t old_size = map->buckets.size;

  if (count == UINT32_MAX
      || !array_reserve (&map->entries, count * sizeof (struct live_block)))
    return false;
  if (count > bucket_count (map) / 2 * 3)
    {
      if (!resize (&map->buckets, old_size ? 2 * old_size : GROWTH_UNIT))
        return false;
      memset (map->buckets.start, 0, (size_t)old_size);
      for (uint32_t number = 1; number < count; number++)
        link_entry (map, number);
    }
  map->first_free = ++map->last_entry;
  return true;
}

bool
map_add (struct block_map *map, const struct live_block *block)
{
  if (!map->first_free && !add_entry (map))
    return false;

  const uint32_t number = map->first_free;
  map->first_free = entry_at (map, number)->next;
  *entry_at (map, number) = *block;
  link_entry (map, number);
  return true;
}

bool
map_take (struct block_map *map, uintptr_t address, struct live_block *block)
{
  if (map->last_entry == 0)
    return false;
  for (uint32_t *link = bucket_of (map, address); *link;)
    {
      const uint32_t number = *link;
      struct live_block *entry = entry_at (map, number);

      if (entry->address == address)
        {
          *block = *entry;
          *link = entry->next;
          entry->next = map->first_free;
          map->first_free = number;
          return true;
        }
      link = &entry->next;
    }
  return false;
}

void
map_age (struct block_map *map)
{
  for (uint32_t number = 1; number <= map->last_entry; number++)
    entry_at (map, number)->is_older = true;
}
