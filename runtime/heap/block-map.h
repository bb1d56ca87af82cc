/* A map from the address of each live block to its size and its row.  It takes
   24 bytes for each block, and at most 6 more for the buckets.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_BLOCK_MAP_H
#define DYNCOUNT_RUNTIME_HEAP_BLOCK_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct live_block
{
  uintptr_t address;
  uint64_t size : 63;
  uint64_t is_older : 1; /* It was made before the last reset.  */
  uint32_t row;
  uint32_t next; /* In its bucket, or among the free entries.  */
};

/* An array in pages of its own, which may move when it grows.  */
struct growing_array
{
  void *start;
  size_t size; /* In bytes.  */
};

/* All zero, it is empty.  Entries are numbered from 1.  */
struct block_map
{
  struct growing_array entries, buckets;
  uint32_t last_entry, first_free;
};

/* Give ARRAY at least SIZE bytes.  Return false if memory ran out.  */
bool array_reserve (struct growing_array *array, uint64_t size);

/* Add BLOCK, whose address is not in MAP.  Return false if memory ran out.  */
bool map_add (struct block_map *map, const struct live_block *block);

/* Move the block at ADDRESS to *BLOCK and return true, if MAP has one.  */
bool map_take (struct block_map *map, uintptr_t address,
               struct live_block *block);

/* Set IS_OLDER in every block.  */
void map_age (struct block_map *map);

#endif
