/* Summing the slabs of a store's threads.  Each slot is first given a role,
   so that the work is one pass over each slab whatever the tables say.  */

#include "report/read/slab-sums.h"

#define BAD_SLAB "damaged: a slab does not fit its module"

struct module_sums
{
  struct pair_key number;
  struct slot_sums sums;
};

void
sums_start (struct slot_sums *sums, struct arena *arena, size_t count)
{
  sums->slot_count = count;
  sums->roles = arena_array (arena, count, 1);
  sums->slots = arena_array (arena, count, sizeof (uint64_t));
}

static void
add_copy (const struct slot_sums *sums, uint64_t *total, const uint64_t *copy,
          struct readings now)
{
  const uint8_t *roles = sums->roles;

  for (size_t i = 0, count = sums->slot_count; i < count; i++)
    role_add (roles[i], &total[i], &copy[i], &now);
}

void
sums_add_baseline (struct slot_sums *sums, struct arena *arena,
                   const uint64_t *baseline)
{
  if (!sums->baselines)
    sums->baselines = arena_array (arena, sums->slot_count, sizeof (uint64_t));
  add_copy (sums, sums->baselines, baseline, (struct readings){ 0 });
}

/* Read the thread's meters just before its slots, since a running thread
   changes both.  */
void
sums_add (struct slot_sums *sums, const struct snapshot *snapshot,
          uint32_t number, const uint64_t *slots)
{
  const struct snapshot_thread *thread
      = pair_find (&snapshot->threads, number, 0);
  struct readings now = { 0 };

  if (thread)
    now.heap_bytes = slot_read (&thread->record->meters.heap_bytes);
  if (thread && thread->length > METERS_1_SIZE)
    now.allocations = slot_read (&thread->record->meters.allocations);
  if (thread && thread->length > THREAD_RECORD_2_SIZE)
    now.overhead = slot_read (&thread->record->overhead);
  now.time = snapshot->clock - now.overhead;
  sums->copy_count++;
  add_copy (sums, sums->slots, slots, now);
}

/* A thread may update a stopwatch with a time that it read just before a reset
   or a snapshot.  So limit each time to what can have passed since the reset.
 */
void
sums_finish (const struct slot_sums *sums, const struct snapshot *snapshot)
{
  uint64_t most;

  if (__builtin_mul_overflow (snapshot->window, sums->copy_count, &most)
      || (snapshot->flags & PROCESS_TIMERS_OVERLAP))
    most = UINT64_MAX;
  for (size_t i = 0; sums->baselines && i < sums->slot_count; i++)
    {
      role_subtract (sums->roles[i], &sums->slots[i], &sums->baselines[i]);
      if (sums->roles[i] == ROLE_CLOCK_WATCH && sums->slots[i] > most)
        sums->slots[i] = most;
    }
}

static bool
has_events (const struct slot_sums *sums)
{
  for (size_t i = 0; i < sums->slot_count; i++)
    if (sums->slots[i] != 0
        && (sums->roles[i] == ROLE_COUNT || role_is_watch (sums->roles[i])))
      return true;
  return false;
}

/* Enter in MODULES each module that has a slab.  */
static void
find_modules (const struct snapshot *snapshot, struct hash_set *modules)
{
  struct arena *arena = snapshot->arena;

  for (const struct stored_record *slab = snapshot->records[RECORD_SLAB]; slab;
       slab = slab->next)
    {
      const size_t count = (size_t)slab->header.length / sizeof (uint64_t);
      struct module_sums *module = pair_record (
          modules, arena, slab->header.module, 0, sizeof *module);

      if (!module->sums.slots)
        sums_start (&module->sums, arena, count);
      if (count != module->sums.slot_count)
        arena_fail (arena, BAD_SLAB);
    }
}

static void
place_units (const struct snapshot *snapshot, const struct hash_set *modules)
{
  for (struct snapshot_unit *unit = snapshot->units; unit; unit = unit->next)
    {
      const struct module_sums *module = pair_find (modules, unit->module, 0);

      if (!module || unit->table.header.slot_count == 0)
        continue;
      if ((uint64_t)unit->first_slot + unit->table.header.slot_count
          > module->sums.slot_count)
        arena_fail (snapshot->arena, BAD_SLAB);
      unit->slots = &module->sums.slots[unit->first_slot];
      table_set_roles (&unit->table, &module->sums.roles[unit->first_slot]);
    }
}

void
slabs_sum (struct snapshot *snapshot)
{
  struct arena *arena = snapshot->arena;
  struct hash_set modules = { 0 };
  const struct stored_record *record;
  struct module_sums *module;

  find_modules (snapshot, &modules);
  place_units (snapshot, &modules);
  for (record = snapshot->records[RECORD_THREAD]; record;
       record = record->next)
    {
      struct snapshot_thread *thread = pair_record (
          &snapshot->threads, arena, record->header.thread, 0, sizeof *thread);
      thread->record = record->contents;
      thread->length = record->header.length;
    }
  for (record = snapshot->records[RECORD_BASELINE]; record;
       record = record->next)
    {
      module = pair_find (&modules, record->header.module, 0);
      if (!module
          || record->header.length / sizeof (uint64_t)
                 != module->sums.slot_count)
        arena_fail (arena, BAD_SLAB);
      sums_add_baseline (&module->sums, arena, record->contents);
    }
  for (record = snapshot->records[RECORD_SLAB]; record; record = record->next)
    {
      module = pair_find (&modules, record->header.module, 0);
      sums_add (&module->sums, snapshot, record->header.thread,
                record->contents);
    }
  for (struct module_sums **next = hash_set_items (&modules, arena); *next;
       next++)
    {
      sums_finish (&(*next)->sums, snapshot);
      snapshot->has_events
          = snapshot->has_events || has_events (&(*next)->sums);
    }
}
