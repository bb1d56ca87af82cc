/* Telling which dumps are of one boot, within a log and across several.  */

#include "tool/input/firmware/boots.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

/* Fill the slabs of the program of DUMP with its values.  */
static void
load_dump (const struct dump *dump)
{
  for (size_t i = 0; i < dump->firmware->unit_count; i++)
    memset (dump->firmware->units[i].slots, 0,
            dump->firmware->units[i].slot_count * sizeof (uint64_t));
  for (size_t i = 0; i < dump->count; i++)
    *dump->values[i].slot = dump->values[i].value;
}

/* Return how many slots at the end of PIECE can only rise.  Of a distribution,
   those are the buckets.  */
static uint32_t
rising_slots (const struct firmware_piece *piece)
{
  for (size_t i = 0; i < SHAPE_LIMIT; i++)
    if (shape_table[i].has_rooms && shape_table[i].slot_count == piece->count)
      return FIRST_NEGATIVE_BUCKET;
  return piece->count;
}

/* Return true if a count is lower in LATER than in EARLIER.  */
static bool
has_fallen (const struct dump *earlier, const struct dump *later)
{
  const struct firmware *firmware = later->firmware;

  /* Leave a slot nonzero only if it has fallen.  */
  load_dump (earlier);
  for (size_t i = 0; i < later->count; i++)
    if (later->values[i].value >= *later->values[i].slot)
      *later->values[i].slot = 0;
  for (size_t i = 0; i < firmware->unit_count; i++)
    for (size_t j = 0; j < firmware->units[i].piece_count; j++)
      {
        const struct firmware_piece *piece = &firmware->units[i].pieces[j];
        const uint64_t *end
            = firmware->units[i].slots + piece->first + piece->count;

        for (const uint64_t *slot = end - rising_slots (piece); slot < end;)
          if (*slot++ != 0)
            return true;
      }
  return false;
}

enum succession
dump_succession (const struct dump *earlier, const struct dump *later)
{
  if (later->firmware != earlier->firmware || later->number <= earlier->number)
    return OTHER_BOOT;
  if (!later->has_lineage)
    return MAY_BE_SAME_BOOT;
  if (later->first_crc
          != (earlier->number == 0 ? earlier->crc : earlier->first_crc)
      || later->resets < earlier->resets)
    return OTHER_BOOT;
  if (later->number == earlier->number + 1)
    return later->previous_crc == earlier->crc ? SAME_BOOT : OTHER_BOOT;
  return later->resets == earlier->resets && has_fallen (earlier, later)
             ? OTHER_BOOT_BY_COUNTS
             : MAY_BE_SAME_BOOT;
}

static void
copy_dump (struct dump *to, const struct dump *from)
{
  const size_t size = from->count * sizeof *from->values;

  free (to->values);
  *to = *from;
  to->values = size ? xmemdup (from->values, size, size) : NULL;
  to->capacity = from->count;
}

static uint64_t
dump_key (const struct dump *dump)
{
  return dump->number << 32 | dump->crc;
}

static void
add_seen (struct boot *boot, uint64_t key)
{
  /* The array is full when its length is a power of two.  */
  if ((boot->seen_count & (boot->seen_count - 1)) == 0)
    boot->seen = XRESIZEVEC (uint64_t, boot->seen, 2 * boot->seen_count + 1);
  boot->seen[boot->seen_count++] = key;
}

void
boot_add (struct boot *boot, const struct dump *dump)
{
  if (!boot->first.firmware)
    copy_dump (&boot->first, dump);
  copy_dump (&boot->last, dump);
  add_seen (boot, dump_key (dump));
}

/* Return true if the first dump of PART is one of those of BOOT.  */
static bool
overlaps (const struct boot *boot, const struct boot *part)
{
  for (size_t i = 0; i < boot->seen_count; i++)
    if (boot->seen[i] == dump_key (&part->first))
      return true;
  return false;
}

/* Return the one of BOOTS, from another log, that PART continues, or null.  */
static struct boot *
find_beginning (struct boot *boots, const struct boot *part)
{
  struct boot *overlapping = NULL, *possible = NULL;

  for (struct boot *boot = boots; boot; boot = boot->next)
    if (boot->last.firmware == part->first.firmware
        && boot->listener.data != part->listener.data)
      {
        const enum succession succession
            = dump_succession (&boot->last, &part->first);

        if (succession == SAME_BOOT)
          return boot;
        if (overlaps (boot, part))
          overlapping = boot;
        else if (succession == MAY_BE_SAME_BOOT
                 && (!possible || boot->last.number > possible->last.number))
          possible = boot;
      }
  return overlapping ? overlapping : possible;
}

/* Add PART to BOOT, and leave it without a program.  */
static void
absorb (struct boot *boot, struct boot *part)
{
  for (size_t i = 0; i < part->seen_count; i++)
    add_seen (boot, part->seen[i]);
  if (part->last.number > boot->last.number)
    {
      copy_dump (&boot->last, &part->last);
      boot->listener = part->listener;
    }
  part->last.firmware = NULL;
}

static int
compare_starts (const void *left, const void *right)
{
  const uint64_t a = (*(const struct boot *const *)left)->first.number,
                 b = (*(const struct boot *const *)right)->first.number;
  return (a > b) - (a < b);
}

/* Join the parts of boots that several logs have, the earliest first.  */
static void
join_boots (struct boot *boots)
{
  size_t count = 0;

  for (const struct boot *boot = boots; boot; boot = boot->next)
    count++;

  struct boot **parts = XNEWVEC (struct boot *, count);
  count = 0;
  for (struct boot *boot = boots; boot; boot = boot->next)
    if (!boot->has_start && boot->first.has_lineage)
      parts[count++] = boot;
  qsort (parts, count, sizeof (struct boot *), compare_starts);
  for (size_t i = 0; i < count; i++)
    {
      struct boot *beginning = find_beginning (boots, parts[i]);

      if (beginning)
        absorb (beginning, parts[i]);
    }
  free (parts);
}

void
take_boots (struct boot *boots)
{
  join_boots (boots);
  for (const struct boot *boot = boots; boot; boot = boot->next)
    if (boot->last.firmware)
      {
        load_dump (&boot->last);
        boot->listener.take_run (boot->last.firmware, boot->listener.data);
      }
  free_boots (boots);
}

void
free_boots (struct boot *boots)
{
  for (struct boot *next; boots; boots = next)
    {
      next = boots->next;
      free (boots->first.values);
      free (boots->last.values);
      free (boots->seen);
      free (boots);
    }
}
