/* A store at one moment: finding its records and checking them.  */

#include "report/read/snapshot.h"

#include <string.h>

#include "abi/clock.h"

#define BAD_CHUNK "damaged: a chunk has a bad header"
#define BAD_RECORD "damaged: a record has a bad header"
#define BAD_KEY "damaged: a key does not fit its block"
#define BAD_NODE "damaged: a node does not fit its block"

static bool
has_sound_length (const struct record_header *header)
{
  switch (header->kind)
    {
    case RECORD_PROCESS:
      return header->length >= PROCESS_RECORD_1_SIZE;
    case RECORD_THREAD:
      return header->length >= METERS_1_SIZE;
    case RECORD_TABLE:
    case RECORD_SWITCHES:
      return true;
    case RECORD_SLAB:
    case RECORD_BASELINE:
      return header->length % sizeof (uint64_t) == 0;
    case RECORD_KEYS:
    case RECORD_STACKS:
    case RECORD_NODES:
    case RECORD_OCTAVES:
    case RECORD_HEAP_ROWS:
      return header->length >= sizeof (struct block);
    default:
      return false;
    }
}

/* List the record at START, which has ROOM bytes.  Return its size.  */
static size_t
read_record (struct snapshot *snapshot, const char *start, size_t room)
{
  struct stored_record *record = arena_take (snapshot->arena, sizeof *record);
  const struct record_header *header = &record->header;

  memcpy (&record->header, start, sizeof *header);
  if (header->checksum
          != hash_bytes (header, offsetof (struct record_header, checksum))
      || header->length > room - sizeof *header || !has_sound_length (header))
    arena_fail (snapshot->arena, BAD_RECORD);
  record->contents = start + sizeof *header;
  record->next = snapshot->records[header->kind];
  snapshot->records[header->kind] = record;
  return (size_t)record_size (header->length);
}

static void
read_chunk (struct snapshot *snapshot, const struct store_span *span,
            size_t index)
{
  const struct chunk_header *chunk = span->start;

  if (span->size < sizeof *chunk
      || memcmp (chunk->magic, STORE_MAGIC, sizeof chunk->magic) != 0)
    arena_fail (snapshot->arena, BAD_CHUNK);
  if (chunk->version > STORE_VERSION)
    arena_fail (snapshot->arena, "written by a newer dyncount");

  const uint64_t used = __atomic_load_n (&chunk->used, __ATOMIC_ACQUIRE);
  if (chunk->version == 0 || chunk->index != index || used < sizeof *chunk
      || used > span->size || used % RECORD_ALIGNMENT != 0)
    arena_fail (snapshot->arena, BAD_CHUNK);
  for (size_t offset = sizeof *chunk; offset < used;)
    offset += read_record (snapshot, (const char *)chunk + offset,
                           (size_t)used - offset);
  snapshot->size += used;
}

static void *
take_room (size_t size, void *arena)
{
  return arena_take (arena, size);
}

static void
read_tables (struct snapshot *snapshot, bool is_running)
{
  struct stored_switches
  {
    struct pair_key unit;
    const struct stored_record *record;
  } * switches;
  struct hash_set all_switches = { 0 };

  for (const struct stored_record *record = snapshot->records[RECORD_SWITCHES];
       record; record = record->next)
    {
      switches
          = pair_record (&all_switches, snapshot->arena, record->header.module,
                         record->header.first_slot, sizeof *switches);
      switches->record = record;
    }
  for (const struct stored_record *record = snapshot->records[RECORD_TABLE];
       record; record = record->next)
    {
      struct snapshot_unit *unit = arena_take (snapshot->arena, sizeof *unit);
      const char *fault
          = table_check (&unit->table, record->contents, record->header.length,
                         !is_running, take_room, snapshot->arena);
      if (fault)
        arena_fail (snapshot->arena, fault);
      snapshot->size += unit->table.header.size;
      unit->module = record->header.module;
      unit->first_slot = record->header.first_slot;
      switches = pair_find (&all_switches, unit->module, unit->first_slot);
      if (switches
          && switches->record->header.length
                 >= unit->table.header.counter_count)
        unit->switches = switches->record->contents;
      unit->next = snapshot->units;
      snapshot->units = unit;
    }
}

const void *
snapshot_block (const struct snapshot *snapshot,
                const struct stored_record *record, uint64_t *size)
{
  const struct block *block = record->contents;

  *size = __atomic_load_n (&block->used, __ATOMIC_ACQUIRE);
  if (*size > record->header.length - sizeof *block || *size % 8 != 0)
    arena_fail (snapshot->arena, "damaged: a block is fuller than it can be");
  return block + 1;
}

void
snapshot_visit_nodes (const struct snapshot *snapshot,
                      void (*visit) (const struct snapshot_node *, void *),
                      void *data)
{
  for (const struct stored_record *record = snapshot->records[RECORD_NODES];
       record; record = record->next)
    {
      struct snapshot_node node = { .thread = record->header.thread };
      uint64_t rest;

      for (const struct stored_node *next
           = snapshot_block (snapshot, record, &rest);
           rest > 0;
           next = (const void *)(node.baseline + node.header.slot_count))
        {
          if (rest < sizeof *next)
            arena_fail (snapshot->arena, BAD_NODE);
          node.header = *next;
          if (__builtin_sub_overflow (
                  rest, stored_node_size (node.header.slot_count), &rest))
            arena_fail (snapshot->arena, BAD_NODE);
          node.slots = (const uint64_t *)(next + 1);
          node.baseline = node.slots + node.header.slot_count;

          struct snapshot_node seen = node;
          if (snapshot->span == SPAN_BEFORE_RESET)
            seen.slots = node.baseline;
          if (snapshot->span != SPAN_SINCE_RESET)
            seen.baseline = NULL;
          visit (&seen, data);
        }
    }
}

static void
note_node (const struct snapshot_node *node, void *data)
{
  struct snapshot *snapshot = data;

  snapshot->node_count++;
  for (size_t i = 0; !snapshot->has_events && i < node->header.slot_count; i++)
    snapshot->has_events
        = slot_read (&node->slots[i]) != slot_read (&node->baseline[i]);
}

void
snapshot_visit_keys (const struct snapshot *snapshot,
                     void (*visit) (const struct snapshot_key *, void *),
                     void *data)
{
  for (const struct stored_record *record = snapshot->records[RECORD_KEYS];
       record; record = record->next)
    {
      uint64_t rest;
      const char *next = snapshot_block (snapshot, record, &rest);

      while (rest > 0)
        {
          const struct key_entry *entry = (const struct key_entry *)next;
          if (rest < sizeof *entry)
            arena_fail (snapshot->arena, BAD_KEY);

          const uint64_t length = slot_read (&entry->length);
          if (length > rest - sizeof *entry)
            arena_fail (snapshot->arena, BAD_KEY);

          const uint64_t count
              = snapshot_count (snapshot, &entry->count, &entry->baseline);
          if (count != 0)
            visit (
                &(struct snapshot_key){
                    entry->module, entry->slot, record->header.thread, count,
                    entry->value, (const char *)(entry + 1), (size_t)length },
                data);
          next += key_entry_size (length);
          rest -= key_entry_size (length);
        }
    }
}

static void
note_event (const struct snapshot_key *key, void *data)
{
  struct snapshot *snapshot = data;

  snapshot->has_events |= key->count != 0;
  snapshot->key_count++;
}

static void
note_octaves (struct snapshot *snapshot)
{
  for (const struct stored_record *record = snapshot->records[RECORD_OCTAVES];
       record; record = record->next)
    {
      uint64_t size;
      const struct stored_octave *octaves
          = snapshot_block (snapshot, record, &size);

      for (size_t i = 0; !snapshot->has_events && i < size / sizeof *octaves;
           i++)
        for (size_t j = 0; j < OCTAVE_PARTS; j++)
          snapshot->has_events |= slot_read (&octaves[i].counts[j])
                                  != slot_read (&octaves[i].baselines[j]);
    }
}

/* Return the last time at which the process is known to have run.  */
static uint64_t
last_clock (const struct snapshot *snapshot,
            const struct process_record *process)
{
  uint64_t last = slot_read (&process->clock);

  for (const struct stored_record *record = snapshot->records[RECORD_THREAD];
       record; record = record->next)
    {
      const struct meters *thread = record->contents;
      const uint64_t clock = slot_read (&thread->clock);
      last = clock > last ? clock : last;
    }
  return last;
}

struct snapshot *
snapshot_take (struct arena *arena, const struct store_span *chunks,
               size_t count, uint64_t now)
{
  struct snapshot *snapshot = arena_take (arena, sizeof *snapshot);

  snapshot->arena = arena;
  /* Backwards, so that every record older than one that is seen is seen.  */
  for (size_t i = count; i-- > 0;)
    read_chunk (snapshot, &chunks[i], i);

  const struct stored_record *record = snapshot->records[RECORD_PROCESS];
  if (!record || record->next)
    arena_fail (arena, "damaged: it does not describe one process");

  const struct process_record *process = record->contents;
  snapshot->first_chunk = chunks[0].start;
  snapshot->flags = __atomic_load_n (&process->flags, __ATOMIC_RELAXED);
  read_tables (snapshot, now != 0);
  snapshot_visit_keys (snapshot, note_event, snapshot);
  snapshot_visit_nodes (snapshot, note_node, snapshot);
  note_octaves (snapshot);
  snapshot->has_events |= snapshot->records[RECORD_HEAP_ROWS] != NULL;

  const uint64_t clock = now ? now : last_clock (snapshot, process);
  const uint64_t reset
      = record->header.length >= offsetof (struct process_record, pid_identity)
            ? slot_read (&process->reset_clock)
            : 0;
  if (now && record->header.length >= sizeof *process
      && process->pid_identity == pid_identity ())
    snapshot->live_pid = process->pid;
  snapshot->clock = clock;
  snapshot->window = reset && reset <= clock ? clock - reset : UINT64_MAX;
  return snapshot;
}

uint64_t
snapshot_start (const struct snapshot *snapshot)
{
  const struct process_record *process
      = snapshot->records[RECORD_PROCESS]->contents;

  return process->start_time / 1000;
}

uint64_t
snapshot_reset (const struct snapshot *snapshot)
{
  const struct stored_record *record = snapshot->records[RECORD_PROCESS];
  const struct process_record *process = record->contents;

  if (record->header.length < offsetof (struct process_record, pid_identity))
    return 0;

  const uint64_t clock = slot_read (&process->reset_clock);
  return clock ? (clock - process->start_clock) / 1000 + 1 : 0;
}

void
snapshot_set_span (struct snapshot *snapshot, enum report_span span)
{
  snapshot->span = span;
  if (span == SPAN_SINCE_RESET)
    return;
  if (span == SPAN_BEFORE_RESET)
    snapshot->records[RECORD_SLAB] = snapshot->records[RECORD_BASELINE];
  snapshot->records[RECORD_BASELINE] = NULL;
  snapshot->window = UINT64_MAX;
  snapshot->has_events |= snapshot_reset (snapshot) != 0;
}

uint64_t
snapshot_count (const struct snapshot *snapshot, const uint64_t *count,
                const uint64_t *baseline)
{
  /* In this order, a reset in between cannot make the baseline the greater. */
  const uint64_t before = slot_read (baseline), all = slot_read (count);

  if (snapshot->span == SPAN_SINCE_RESET)
    return all > before ? all - before : 0;
  return snapshot->span == SPAN_ALL ? all : before;
}
