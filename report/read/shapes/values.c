/* Reading distributions.  */

#include <string.h>

#include "report/rows/notes.h"
#include "report/read/shapes/readers.h"

bool
is_duplicate (const struct site_reading *reading)
{
  const struct hash_set *entry_rows = &reading->store->entry_rows;
  const uint32_t counter = reading->site.counter;

  return entry_rows->count > 0
         && !(reading->source->table.counters[counter].flags
              & COUNTER_AT_ENTRY)
         && pair_find (entry_rows,
                       (uintptr_t)unit_counter_row (reading->unit, counter),
                       0);
}

enum signedness
{
  VALUES_UNSIGNED,
  VALUES_SIGNED
};

struct site_octaves
{
  struct pair_key site;
  struct octave_list *list;
};

static struct pair_key
site_key (const struct store_reader *store, uint32_t module, uint32_t slot,
          uint32_t thread)
{
  /* The events of all slabs go to one stackless_row.  */
  const bool is_stackless
      = module != TABLE_NONE && store->report->view.stacks.needs_frame;

  return (struct pair_key){ (uint64_t)module << 32 | slot,
                            splits_threads (store) && !is_stackless ? thread
                                                                    : 0 };
}

void
index_octaves (struct store_reader *store)
{
  struct arena *arena = &store->report->scratch;

  for (const struct stored_record *record
       = store->snapshot->records[RECORD_OCTAVES];
       record; record = record->next)
    {
      uint64_t size;
      const struct stored_octave *octaves
          = snapshot_block (store->snapshot, record, &size);

      for (size_t i = 0; i < size / sizeof *octaves; i++)
        {
          const struct pair_key key
              = site_key (store, octaves[i].module, octaves[i].slot,
                          record->header.thread);
          struct site_octaves *site = pair_record (
              &store->octaves, arena, key.first, key.second, sizeof *site);
          struct octave_list *item = arena_take (arena, sizeof *item);

          *item = (struct octave_list){ .octave = &octaves[i],
                                        .next = site->list };
          site->list = item;
        }
    }
}

void
take_octaves (struct site_reading *reading, uint32_t module, uint32_t slot,
              uint32_t thread)
{
  const struct pair_key key = site_key (reading->store, module, slot, thread);
  struct site_octaves *site
      = pair_find (&reading->store->octaves, key.first, key.second);

  for (struct octave_list *item; site && (item = site->list);)
    {
      site->list = item->next;
      item->next = reading->octaves;
      reading->octaves = item;
    }
}

/* Add the buckets of the freestanding distribution at SLOTS to VALUES.  An
   octave counts only if it has all the events of its bucket.  */
static void
add_rooms (struct distribution *values, struct arena *arena,
           const uint64_t *slots, bool is_signed)
{
  const uint8_t *ranks = (const uint8_t *)&slots[FIXED_RANKS];
  uint64_t buckets[BUCKET_COUNT] = { 0 };

  memcpy (buckets, &slots[FIXED_BUCKETS],
          (is_signed ? BUCKET_COUNT : FIRST_NEGATIVE_BUCKET) * sizeof *slots);
  for (size_t room = 0; room < OCTAVE_ROOMS; room++)
    {
      const size_t octave = (ranks[room] ^ NEGATIVE_OCTAVES) % OCTAVE_LIMIT;
      const size_t bucket = bucket_of_octave (octave);
      uint32_t parts[OCTAVE_PARTS];
      uint64_t sum = 0;

      memcpy (parts, (const char *)&slots[FIXED_PARTS] + room * sizeof parts,
              sizeof parts);
      for (size_t i = 0; i < OCTAVE_PARTS; i++)
        sum += parts[i];
      if (sum != buckets[bucket])
        continue;
      buckets[bucket] = 0;
      for (size_t i = 0; i < OCTAVE_PARTS; i++)
        if (parts[i] != 0)
          distribution_add_stored (values, arena, octave, i, parts[i]);
    }
  distribution_add_slots (values, buckets, is_signed);
}

/* Return the distribution that the site keeps in SLOTS and in its octaves. */
static struct distribution *
site_values (const struct site_reading *reading, const uint64_t *slots,
             enum signedness sign)
{
  struct distribution *values = &reading->store->values;
  const bool is_signed = sign == VALUES_SIGNED;

  *values = (struct distribution){ 0 };
  if (shape_table[reading->site.shape].has_rooms)
    add_rooms (values, &reading->store->report->scratch, slots, is_signed);
  else if (shape_table[reading->site.shape].slot_count == VALUES_SLOT_COUNT)
    distribution_add_slots (values, &slots[VALUES_BUCKETS], is_signed);
  for (const struct octave_list *item = reading->octaves; item;
       item = item->next)
    for (size_t i = 0; i < OCTAVE_PARTS; i++)
      {
        const uint64_t count = snapshot_count (reading->store->snapshot,
                                               &item->octave->counts[i],
                                               &item->octave->baselines[i]);

        if (count != 0)
          distribution_add_stored (values, &reading->store->report->scratch,
                                   item->octave->octave, i, count);
      }
  distribution_finish (values, slots, is_signed);
  return values;
}

/* Add the site's distribution to its row.  VISITS and TRIPS are what a loop's
   helpers have counted, or 0.  */
static void
read_values (const struct site_reading *reading, enum signedness sign,
             uint64_t visits, uint64_t trips)
{
  if (is_duplicate (reading))
    return;

  struct distribution *values = site_values (reading, reading->slots, sign);
  struct row *row = reading_row (reading);
  if (sign == VALUES_UNSIGNED)
    row->flags |= ROW_UNSIGNED;
  if (visits > values->count)
    distribution_add_evenly (values, &reading->store->report->scratch,
                             visits - values->count,
                             wide_less (values->sum, wide_unsigned (trips))
                                 ? trips - values->sum.low
                                 : 0);
  row->count += values->count;
  row_add_values (reading->store->report, row, values);
}

void
read_signed_values (const struct site_reading *reading)
{
  read_values (reading, VALUES_SIGNED, 0, 0);
}

void
read_unsigned_values (const struct site_reading *reading)
{
  read_values (reading, VALUES_UNSIGNED, 0, 0);
}

void
read_loop (const struct site_reading *reading)
{
  read_values (reading, VALUES_UNSIGNED, reading->terms[1], reading->terms[2]);
}

void
read_timer (const struct site_reading *reading)
{
  read_figures (reading);
  if (reading->octaves)
    row_add_values (
        reading->store->report, reading->store->row,
        site_values (reading, &reading->slots[TIMER_VALUES], VALUES_UNSIGNED));
}

/* Say that the row of READING lacks some time, for this CAUSE.  */
static void
note_missing_time (const struct site_reading *reading, const char *cause)
{
  const struct row *row = reading->store->row;

  report_add_note (reading->store->report,
                   (struct note){ .kind = NOTE_SOME_TIME,
                                  .subject = row->key.name,
                                  .cause = cause,
                                  .function = row->place.function,
                                  .file = row->place.file,
                                  .path = row->place.path });
}

/* Read a freestanding timer whose distribution starts at the slot FIRST.  So
   many of its CALLS have been timed, or have yet to return.  */
static void
read_firmware_timer (const struct site_reading *reading, size_t first,
                     uint64_t calls)
{
  const struct distribution *values
      = site_values (reading, &reading->slots[first], VALUES_UNSIGNED);

  read_figures (reading);
  if (values->count > 0)
    row_add_values (reading->store->report, reading->store->row, values);
  if (values->count < calls)
    note_missing_time (reading,
                       "a call had not returned, or was made by the clock");
}

void
read_fixed_timer (const struct site_reading *reading)
{
  read_firmware_timer (reading, FIXED_TIMER_VALUES,
                       reading->slots[SCOPE_CALLS]);
}

void
read_task_timer (const struct site_reading *reading)
{
  const uint64_t *slots = reading->slots;

  read_firmware_timer (reading, TASK_TIMER_VALUES,
                       slots[SCOPE_CALLS] - slots[TASK_TIMER_SETBACKS]);
  if (slots[TASK_TIMER_SETBACKS] > 0)
    note_missing_time (
        reading,
        "the clock went backwards during a call; it must count on in 64 bits");
  if (slots[TASK_TIMER_DOUBTS] > 0)
    note_missing_time (reading, "it is not known whether calls that "
                                "overlapped were recursive or of two tasks");
}
