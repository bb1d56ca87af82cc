/* Sorting, without qsort, which may call malloc.  */

#include "order.h"

#include <string.h>

/* The key decides most comparisons without a look at the item.  */
struct entry
{
  uint64_t key;
  const void *item;
};

typedef int comparison (const void *a, const void *b);

static inline bool
precedes (const struct entry *a, const struct entry *b, comparison *compare)
{
  return a->key != b->key ? a->key < b->key
                          : compare && compare (a->item, b->item) < 0;
}

/* Merge the run before MIDDLE with the one from there to END.  */
static void
merge (struct entry *start, struct entry *middle, const struct entry *end,
       struct entry *spare, comparison *compare)
{
  if (!precedes (middle, middle - 1, compare))
    return;

  const struct entry *left = spare;
  const struct entry *left_end
      = mempcpy (spare, start, (size_t)(middle - start) * sizeof *start);
  while (left < left_end)
    *start++ = middle < end && precedes (middle, left, compare) ? *middle++
                                                                : *left++;
}

static void
merge_sort (struct entry *entries, struct entry *spare, size_t count,
            comparison *compare)
{
  for (size_t run = 1; run < count; run *= 2)
    for (size_t i = 0; i + run < count; i += 2 * run)
      merge (&entries[i], &entries[i + run],
             &entries[count - i < 2 * run ? count : i + 2 * run], spare,
             compare);
}

void
order_items (struct arena *arena, void *items, size_t count,
             comparison *compare)
{
  struct entry *entries = arena_array (arena, count, 2 * sizeof *entries);
  char *bytes = items;

  for (size_t i = 0; i < count; i++)
    memcpy (&entries[i].item, bytes + i * sizeof (void *), sizeof (void *));
  merge_sort (entries, entries + count, count, compare);
  for (size_t i = 0; i < count; i++)
    memcpy (bytes + i * sizeof (void *), &entries[i].item, sizeof (void *));
}

/* Null comes first.  */
static int
compare_strings (const char *a, const char *b)
{
  return a == b ? 0 : !a ? -1 : !b ? 1 : strcmp (a, b);
}

int
order_by_name (const struct row *a, const struct row *b)
{
  int order = compare_strings (a->key.name, b->key.name);

  if (order == 0)
    order = compare_strings (a->key.context, b->key.context);
  if (order == 0)
    order = compare_strings (a->place.file, b->place.file);
  if (order == 0)
    order = (a->place.line > b->place.line) - (a->place.line < b->place.line);
  if (order == 0)
    order = compare_strings (a->key.symbol, b->key.symbol);
  if (order == 0)
    order = compare_strings (a->key.local_to, b->key.local_to);
  if (order == 0)
    order = compare_strings (a->key.context_local_to, b->key.context_local_to);
  return order;
}

static int
compare_names (const void *a, const void *b)
{
  const struct row *first = a, *second = b;

  return first->key.name != second->key.name
             ? strcmp (first->key.name, second->key.name)
             : order_by_name (first, second);
}

static inline uint64_t
sort_key (const struct row *row, enum report_sort sort)
{
  return sort == SORT_NAME        ? 0
         : sort == SORT_ASCENDING ? row_weight (row)
                                  : ~row_weight (row);
}

int
order_compare (const struct row *a, const struct row *b, enum report_sort sort)
{
  const uint64_t first = sort_key (a, sort), second = sort_key (b, sort);
  return first != second ? (first < second ? -1 : 1) : order_by_name (a, b);
}

void
order_rows (struct arena *arena, const struct row **rows, size_t count,
            enum report_sort sort)
{
  struct entry *entries = arena_array (arena, count, 2 * sizeof *entries);

  /* A group lists its newest row first, and sources often run in order.  */
  for (size_t i = 0; i < count; i++)
    entries[count - 1 - i]
        = (struct entry){ sort_key (rows[i], sort), rows[i] };
  merge_sort (entries, entries + count, count, compare_names);
  for (size_t i = 0; i < count; i++)
    rows[i] = entries[i].item;
}

static bool
is_lighter (const struct row *a, const struct row *b)
{
  return order_compare (a, b, SORT_DESCENDING) > 0;
}

/* Restore below PARENT the HEAP of SIZE rows, whose root is the lightest.  */
static void
sift (const struct row **heap, size_t size, size_t parent)
{
  const struct row *row = heap[parent];

  for (size_t child; (child = 2 * parent + 1) < size; parent = child)
    {
      child += child + 1 < size && is_lighter (heap[child + 1], heap[child]);
      if (!is_lighter (heap[child], row))
        break;
      heap[parent] = heap[child];
    }
  heap[parent] = row;
}

void
order_heaviest (const struct row **rows, size_t count, size_t wanted)
{
  if (wanted == 0 || wanted >= count)
    return;
  for (size_t i = wanted / 2; i-- > 0;)
    sift (rows, wanted, i);

  /* Rows that come in order of weight would each displace the root, so they
     are taken from both ends in turn.  */
  for (size_t i = 0; i < count - wanted; i++)
    {
      const size_t next = i % 2 ? wanted + i / 2 : count - 1 - i / 2;
      const struct row *row = rows[next];

      if (is_lighter (rows[0], row))
        {
          rows[next] = rows[0];
          rows[0] = row;
          sift (rows, wanted, 0);
        }
    }
}
