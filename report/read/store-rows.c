/* From the sites of a snapshot to the rows of a report.  */

#include "report/read/store-rows.h"

#include <string.h>

#include "report/read/losses.h"
#include "report/read/node-rows.h"
#include "report/read/old-notes.h"
#include "report/read/shapes/readers.h"
#include "report/read/standby.h"
#include "report/rows/notes.h"
#include "report/rows/processes.h"
#include "report/rows/stacks.h"

/* The names read from a store may amount to this many bytes, and to this many
   more for each byte of the store.  */
#define BASE_ALLOWANCE (UINT64_C (1) << 26)
#define ALLOWANCE_A_BYTE 256

/* Return the sum of each site's terms, and zeros for helpers to spare.  */
static const uint64_t *
sum_terms (struct arena *arena, const struct snapshot_unit *source,
           const uint64_t *slots)
{
  const struct table_header header = source->table.header;
  uint64_t *counts = arena_array (
      arena, (size_t)header.site_count + HELPER_LIMIT, sizeof *counts);

  for (uint32_t i = 0; slots && i < header.term_count; i++)
    {
      const struct table_term term = source->table.terms[i];
      if (term.site < header.site_count && term.slot < header.slot_count)
        counts[term.site] += slots[term.slot] * term.weight;
    }
  return counts;
}

static void
add_note (struct unit_reader *unit, struct table_note stored, const char *text)
{
  const char *kind = unit_charged_string (unit, stored.kind);

  report_add_stored_note (
      unit->report,
      (struct note){ .subject = unit_charged_string (unit, stored.subject),
                     .cause = unit_charged_string (unit, stored.cause),
                     .groups = stored.groups,
                     .is_loss = stored.is_loss != 0,
                     .function = unit_charged_string (unit, stored.function),
                     .file = unit_charged_string (unit, stored.file),
                     .path = unit_charged_string (unit, stored.path) },
      kind ? kind : "", text);
}

static void
add_remarks (struct unit_reader *unit)
{
  const struct table_part part = unit->table->sections[SECTION_NOTES];
  const struct table_note *notes = part.start;

  for (uint32_t i = 0; i < unit->table->header.remark_count; i++)
    {
      const struct table_remark remark = unit->table->remarks[i];
      const char *text = unit_charged_string (unit, remark.text);

      if (!text)
        continue;
      if (remark.kind == REMARK_PATTERN_MATCHED)
        report_note (unit->report, NOTE_MATCHED, text);
      else if (i < part.size / sizeof *notes)
        add_note (unit, notes[i], text);
      else if (remark.kind == REMARK_PATTERN_UNMATCHED)
        add_old_unmatched (unit->report, text);
      else
        add_old_note (unit->report, text);
    }
}

static struct unit_reader *
new_unit_reader (struct store_reader *store,
                 const struct snapshot_unit *source)
{
  struct arena *arena = &store->report->scratch;
  struct unit_reader *unit = arena_take (arena, sizeof *unit);

  unit->report = store->report;
  unit->table = &source->table;
  unit->allowance = &store->allowance;
  unit->paths
      = arena_array (arena, source->table.header.file_count, sizeof (char *));
  return unit;
}

static void
find_entry_rows (struct store_reader *store,
                 const struct snapshot_unit *source)
{
  struct unit_reader *unit = NULL;

  for (uint32_t i = 0; i < source->table.header.counter_count; i++)
    if ((source->table.counters[i].flags & COUNTER_AT_ENTRY)
        && counter_was_on (source, i))
      {
        unit = unit ? unit : new_unit_reader (store, source);
        pair_record (&store->entry_rows, &store->report->scratch,
                     (uintptr_t)unit_counter_row (unit, i), 0,
                     sizeof (struct pair_key));
      }
}

/* Return true if a unit that keeps stacks has counted outside its nodes.  */
static bool
lacks_stacks (const struct snapshot_unit *source)
{
  const struct table_parts *table = &source->table;

  if (!source->slots || table->header.counter_count == 0
      || !counter_has_stacks (&table->counters[0]))
    return false;
  for (uint32_t i = 0; i < table->header.slot_count; i++)
    if (source->slots[i] != 0)
      return true;
  return false;
}

/* Add what the slabs hold for the unit SOURCE, and return its reader.  */
static struct unit_reader *
add_unit (struct store_reader *store, const struct snapshot_unit *source)
{
  struct arena *arena = &store->report->scratch;
  const struct table_header *header = &source->table.header;
  const bool needs_frame = store->report->view.stacks.needs_frame;
  const uint64_t *slots
      = needs_frame || !splits_threads (store) ? source->slots : NULL;
  const uint64_t *counts = sum_terms (arena, source, slots);
  bool *has_site = arena_array (arena, header->counter_count, sizeof (bool));
  struct unit_reader *unit = new_unit_reader (store, source);
  struct site_reading reading
      = { .store = store, .source = source, .unit = unit };

  cost_tree_add_unit (&store->cost, unit);
  for (uint32_t i = 0; i < header->site_count; i++)
    {
      reading.site = source->table.sites[i];
      reading.terms = &counts[i];
      reading.slots = slots && reading.site.shape < SHAPE_LIMIT
                              && site_has_slots (header, &reading.site)
                          ? &slots[reading.site.slot]
                          : NULL;
      reading.octaves = NULL;
      if (slots && reading.site.slot != TABLE_NONE)
        take_octaves (&reading, source->module,
                      source->first_slot + reading.site.slot, 0);
      if (reading.site.counter >= header->counter_count)
        arena_fail (arena, STORE_CHANGED);
      if (site_was_on (unit, source, &reading.site))
        read_site (&reading);
      has_site[reading.site.counter] = true;
    }
  for (uint32_t i = 0; i < header->counter_count; i++)
    if ((needs_frame || !has_site[i])
        && source->table.counters[i].group != GROUP_INSTRUCTIONS
        && !is_idle_standby (&source->table.counters[i]))
      unit_counter_row (unit, i);
  add_remarks (unit);
  unit_add_sources (unit);
  if (lacks_stacks (source))
    report_note (store->report, NOTE_NO_STACK, NULL);
  return unit;
}

/* A thread may be caught between moving one stopwatch and the next.  Only a
   row with context may truly have more time of its own than in all.  */
static void
keep_self_within_total (const struct report *report)
{
  for (const struct row *row = report->rows[GROUP_TIME]; row; row = row->next)
    if (row->amounts && !row->key.context
        && row->amounts[FIGURE_SELF_TIME] > row->amounts[FIGURE_TIME])
      row->amounts[FIGURE_SELF_TIME] = row->amounts[FIGURE_TIME];
}

/* Spare the sets from growing step by step while the first store is added.  */
static void
reserve_rows (struct report *report, const struct snapshot *snapshot)
{
  size_t count = snapshot->key_count + snapshot->node_count;

  for (const struct snapshot_unit *unit = snapshot->units; unit;
       unit = unit->next)
    count += unit->table.header.counter_count;
  hash_set_reserve (&report->row_set, &report->arena, count);
  hash_set_reserve (&report->strings, &report->arena, count);
}

static void
keep_first_program (struct report *report, const struct snapshot *snapshot)
{
  const struct process_record *process
      = snapshot->records[RECORD_PROCESS]->contents;

  if (report->program && report->start_time <= process->start_time)
    return;
  report->start_time = process->start_time;
  report->program = report_intern_bytes (
      report, process->program,
      strnlen (process->program, sizeof process->program));
}

static void
add_process_facts (struct report *report, const struct snapshot *snapshot)
{
  const struct process_record *process
      = snapshot->records[RECORD_PROCESS]->contents;
  const struct chunk_header *chunk = snapshot->first_chunk;
  const struct pair_key reset
      = { snapshot_start (snapshot), snapshot_reset (snapshot) };
  /* Firmware has no process id, and no end to reach.  */
  const bool is_unfinished
      = process->pid != 0 && !(snapshot->flags & PROCESS_FINISHED);

  report_add_facts (
      report,
      &(struct process_facts){ .unfinished = is_unfinished,
                               .last_start = is_unfinished ? reset.first : 0,
                               .exit_status = chunk->outcome.exit_status,
                               .signal = chunk->outcome.signal,
                               .succeeded = is_unfinished
                                            && chunk->outcome.has_succeeded });
  if (reset.second != 0)
    report_add_reset (report, reset);
}

void
report_add_snapshot (struct report *report, const struct snapshot *snapshot)
{
  struct store_reader *store = arena_take (&report->scratch, sizeof *store);

  store->report = report;
  store->snapshot = snapshot;
  store->cost.report = report;
  store->allowance = BASE_ALLOWANCE + snapshot->size * ALLOWANCE_A_BYTE;

  struct node_reader *nodes = node_reader_new (&report->scratch, store);
  index_octaves (store);
  report->additions++;
  if (report->processes++ == 0)
    reserve_rows (report, snapshot);
  keep_first_program (report, snapshot);
  for (const struct snapshot_unit *unit = snapshot->units; unit;
       unit = unit->next)
    {
      find_entry_rows (store, unit);
      if (unit->table.sections[SECTION_ENTRANCES].size > 0)
        find_entered_symbols (store, unit, new_unit_reader (store, unit));
    }
  for (const struct snapshot_unit *unit = snapshot->units; unit;
       unit = unit->next)
    node_reader_add_unit (nodes, unit, add_unit (store, unit));
  read_nodes (nodes);
  cost_tree_finish (&store->cost);
  keep_self_within_total (report);
  read_all_keys (store);
  note_losses (report, snapshot);
  add_process_facts (report, snapshot);
}
