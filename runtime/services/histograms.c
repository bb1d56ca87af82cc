/* Distributions whose buckets are made as they are used.  Each thread has a
   directory for each site, of the octaves that it has in the store.  */

#include "runtime/services/histograms.h"

#include "runtime/memory.h"
#include "runtime/services/services.h"
#include "runtime/store.h"

static size_t
octave_of (uint64_t value, enum signedness type)
{
  if (value <= EXACT_MAX)
    return (size_t)value / OCTAVE_PARTS;
  return type == SIGNED_VALUE && (int64_t)value < 0
             ? NEGATIVE_OCTAVES + highest_bit (-value)
             : POSITIVE_OCTAVES + highest_bit (value);
}

/* Needs the lock.  */
static void
add_octave (const uint64_t *site, uint64_t *slots, size_t octave)
{
  uint64_t **directory = slot_pointer (&slots[VALUES_DIRECTORY]);
  struct site_address address;

  if (!locate_site (site, &address)
      || (!directory
          && !(directory = allocate (OCTAVE_LIMIT * sizeof *directory))))
    return;
  slot_write (&slots[VALUES_DIRECTORY], (uintptr_t)directory);
  /* A signal handler may have come first.  */
  if (directory[octave])
    return;

  struct block_writer *writer = &this_thread->octave_writer;
  struct stored_octave *entry = block_reserve (
      writer, RECORD_OCTAVES, this_thread->number, sizeof *entry);
  if (!entry)
    return;
  entry->module = address.module;
  entry->slot = address.slot;
  entry->octave = octave;
  block_commit (writer, sizeof *entry);
  directory[octave] = entry->counts;
}

__attribute__ ((noinline, cold)) void
histogram_add_slowly (uint64_t *slots, uint64_t value, enum signedness type,
                      const uint64_t *site)
{
  struct guard guard;

  if (this_process && guard_enter (&guard))
    {
      add_octave (site, slots, octave_of (value, type));
      guard_leave (&guard);
    }
  if (!histogram_add_quickly (slots, value, type))
    store_flag (PROCESS_EVENTS_LOST);
}

void
histograms_add_unsigned (uint64_t *slots, uint64_t value)
{
  if (!histogram_add_quickly (slots, value, UNSIGNED_VALUE))
    histogram_add_slowly (slots, value, UNSIGNED_VALUE, slots);
}

void
histograms_add_signed (uint64_t *slots, int64_t value)
{
  if (!histogram_add_quickly (slots, (uint64_t)value, SIGNED_VALUE))
    histogram_add_slowly (slots, (uint64_t)value, SIGNED_VALUE, slots);
}

static void
reset_block (void *contents)
{
  struct block *block = contents;
  struct stored_octave *entries = (struct stored_octave *)(block + 1);

  for (size_t i = 0; i < block->used / sizeof *entries; i++)
    for (size_t j = 0; j < OCTAVE_PARTS; j++)
      slot_write (&entries[i].baselines[j], slot_read (&entries[i].counts[j]));
}

void
histograms_reset (void)
{
  store_visit (RECORD_OCTAVES, reset_block);
}
