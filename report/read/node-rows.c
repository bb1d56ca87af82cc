/* From the nodes of a snapshot to the rows of a report.  A plain count goes
   straight to its row.  What a site with slots has under one stack is first
   gathered, since threads and the site's helpers keep it in several nodes.

   To split rows by thread, each slab is read as a node of the empty stack.
   Otherwise slab-sums.c adds the slabs up first, so that each site finds its
   row once, however many threads there are.  */

#include "report/read/node-rows.h"

#include "report/read/heap-rows.h"
#include "report/read/slab-sums.h"
#include "report/read/store-stacks.h"
#include "report/rows/stacks.h"

#define BAD_NODE "damaged: a node does not fit its module"

/* No node has this.  */
#define SLAB_NUMBER UINT64_MAX

struct unit
{
  const struct snapshot_unit *source;
  struct unit_reader *reader;
  struct unit *next; /* Of the same module.  */
};

/* What a slot of a module means.  */
struct slot
{
  const struct unit *unit;
  uint32_t site; /* One more than that whose shape starts here, or 0.  */
  uint32_t first_term, term_count;
};

struct module
{
  struct pair_key number;
  struct unit *units;
  struct slot *slots; /* Null until a node needs them.  */
  size_t slot_count;
};

/* One site under one stack, or in one thread.  */
struct gathering
{
  struct pair_key key;
  struct site_reading reading;
  const struct stack *stack;
  const char *thread;
  struct slot_sums sums;
  uint64_t terms[1 + HELPER_LIMIT];
  struct gathering *next;
};

struct node_reader
{
  struct arena *arena;
  struct store_reader *store;
  struct store_stacks stacks;
  struct hash_set modules, gathered;
  struct gathering *gatherings;
  const char
      *thread; /* The context of the node being read, if that matters.  */
};

struct node_reader *
node_reader_new (struct arena *arena, struct store_reader *store)
{
  struct node_reader *reader = arena_take (arena, sizeof *reader);

  reader->arena = arena;
  reader->store = store;
  reader->stacks.report = store->report;
  reader->stacks.namesakes = &store->namesakes;
  return reader;
}

void
node_reader_add_unit (struct node_reader *reader,
                      const struct snapshot_unit *source,
                      struct unit_reader *unit_reader)
{
  struct module *module = pair_record (&reader->modules, reader->arena,
                                       source->module, 0, sizeof *module);
  struct unit *unit = arena_take (reader->arena, sizeof *unit);
  const size_t end
      = (size_t)source->first_slot + source->table.header.slot_count;

  *unit = (struct unit){ .source = source,
                         .reader = unit_reader,
                         .next = module->units };
  module->units = unit;
  module->slot_count = end > module->slot_count ? end : module->slot_count;
  namesakes_add (&reader->store->namesakes, unit_reader);
  store_stacks_add_frames (&reader->stacks, unit_reader);
}

/* The terms of one slot stand together.  */
static void
describe_slots (struct slot *slots, const struct unit *unit)
{
  const struct table_parts *table = &unit->source->table;

  for (uint32_t i = table->header.term_count; i-- > 0;)
    {
      const uint32_t index = table->terms[i].slot;
      if (index < table->header.slot_count)
        slots[index]
            = (struct slot){ .unit = unit,
                             .first_term = i,
                             .term_count = slots[index].unit == unit
                                               ? slots[index].term_count + 1
                                               : 1 };
    }
  for (uint32_t i = 0; i < table->header.site_count; i++)
    {
      const struct table_site site = table->sites[i];
      if (site.shape < SHAPE_LIMIT && shape_table[site.shape].slot_count > 0
          && site_has_slots (&table->header, &site))
        slots[site.slot] = (struct slot){ .unit = unit, .site = i + 1 };
    }
}

/* Return the meanings of the slots of NODE, or null if its library came after
   the snapshot.  */
static const struct slot *
slots_of (struct node_reader *reader, const struct stored_node *node)
{
  struct module *module = pair_find (&reader->modules, node->module, 0);

  if (!module)
    return NULL;
  if (!module->slots)
    {
      unit_spend (module->units->reader, module->slot_count);
      module->slots = arena_array (reader->arena, module->slot_count,
                                   sizeof *module->slots);
      for (const struct unit *unit = module->units; unit; unit = unit->next)
        {
          describe_slots (&module->slots[unit->source->first_slot], unit);
          unit->reader->known_strings
              = arena_take (reader->arena, sizeof (struct hash_set));
        }
    }
  if (node->slot_count == 0
      || (uint64_t)node->first_slot + node->slot_count > module->slot_count)
    arena_fail (reader->arena, BAD_NODE);
  return &module->slots[node->first_slot];
}

static struct site_reading
reading_of (const struct node_reader *reader, const struct unit *unit,
            uint32_t index)
{
  const struct table_parts *table = &unit->source->table;

  if (index >= table->header.site_count)
    arena_fail (reader->arena, STORE_CHANGED);

  const struct table_site site = table->sites[index];
  if (site.shape >= SHAPE_LIMIT)
    arena_fail (reader->arena, STORE_CHANGED);
  return (struct site_reading){ .store = reader->store,
                                .source = unit->source,
                                .unit = unit->reader,
                                .site = site };
}

static struct gathering *
gathering_of (struct node_reader *reader, const struct unit *unit,
              uint32_t site, const struct stack *stack)
{
  struct gathering *gathering = pair_record (
      &reader->gathered, reader->arena,
      (uintptr_t)&unit->source->table.sites[site],
      reader->thread ? (uintptr_t)reader->thread : (uintptr_t)stack,
      sizeof *gathering);

  if (!gathering->reading.store)
    {
      gathering->reading = reading_of (reader, unit, site);
      gathering->stack = stack;
      gathering->thread = reader->thread;
      gathering->next = reader->gatherings;
      reader->gatherings = gathering;
    }
  return gathering;
}

/* Gather the site whose slots are those of NODE from INDEX, which mean SLOT.
   Return how many it has.  */
static uint32_t
gather_slots (struct node_reader *reader, const struct snapshot_node *node,
              uint32_t index, const struct slot *slot,
              const struct stack *stack)
{
  const uint32_t shape
      = reading_of (reader, slot->unit, slot->site - 1).site.shape;
  const uint32_t count = shape_table[shape].slot_count;
  bool is_used = false;

  if (count == 0 || count > node->header.slot_count - index)
    arena_fail (reader->arena, BAD_NODE);
  for (uint32_t i = 0; i < count; i++)
    is_used |= slot_read (&node->slots[index + i]) != 0;
  if (!is_used || !stack_is_wanted (reader->store->report, stack))
    return count;

  struct gathering *gathering
      = gathering_of (reader, slot->unit, slot->site - 1, stack);
  struct slot_sums *sums = &gathering->sums;
  if (gathering->reading.site.shape != shape)
    arena_fail (reader->arena, STORE_CHANGED);
  if (!sums->slots)
    {
      sums_start (sums, reader->arena, count);
      shape_set_roles (&shape_table[shape], sums->roles);
    }
  if (node->baseline)
    sums_add_baseline (sums, reader->arena, &node->baseline[index]);
  sums_add (sums, reader->store->snapshot, node->thread, &node->slots[index]);
  if (node->header.number == SLAB_NUMBER)
    take_octaves (&gathering->reading, node->header.module, index,
                  node->thread);
  else
    {
      take_octaves (&gathering->reading, TABLE_NONE,
                    (uint32_t)node->header.number, node->thread);
      note_key_node (&gathering->reading, node, stack);
    }
  return count;
}

/* Add COUNT events of the site with this INDEX.  */
static void
add_events (struct node_reader *reader, const struct unit *unit,
            uint32_t index, const struct stack *stack, uint64_t count)
{
  struct site_reading reading = reading_of (reader, unit, index);
  uint32_t helper = 0;

  while (reading.site.shape == SHAPE_HELPER && helper < HELPER_LIMIT)
    reading = reading_of (reader, unit, index - ++helper);
  if (shape_table[reading.site.shape].slot_count > 0
      || reading.site.shape == SHAPE_HELPER)
    gathering_of (reader, unit, index - helper, stack)->terms[helper] += count;
  else
    {
      reading.terms = &count;
      unit->reader->stack = stack;
      unit->reader->thread = reader->thread;
      read_site (&reading);
    }
}

/* Give the tree of cost COUNT instructions, if that is what the site with this
   INDEX counts.  Return true if the site needs no more reading.  */
static bool
add_instructions (struct node_reader *reader, const struct unit *unit,
                  uint32_t index, const struct numbered_stack *stack,
                  uint64_t count)
{
  const struct table_parts *table = &unit->source->table;
  struct store_reader *store = reader->store;

  if (index >= table->header.site_count
      || table->sites[index].shape != SHAPE_INSTRUCTIONS)
    return false;
  cost_tree_add (&store->cost, unit->reader, table->sites[index].counter,
                 stack, reader->thread, count);
  return store->report->view.context != CONTEXT_LINE;
}

static void
add_slot (struct node_reader *reader, const struct slot *slot,
          const struct numbered_stack *outer, uint64_t count)
{
  unit_spend (slot->unit->reader, slot->term_count);
  for (uint32_t i = slot->first_term; i - slot->first_term < slot->term_count;
       i++)
    {
      const struct table_term term = slot->unit->source->table.terms[i];
      const struct numbered_stack *inner
          = stack_of_term (&reader->stacks, outer, slot->unit->reader, i);
      const struct stack *stack = inner ? inner->stack : NULL;

      if (stack_is_wanted (reader->store->report, stack)
          && !add_instructions (reader, slot->unit, term.site, inner,
                                count * term.weight))
        add_events (reader, slot->unit, term.site, stack, count * term.weight);
    }
}

static void
read_node (const struct snapshot_node *node, void *data)
{
  struct node_reader *reader = data;
  const struct slot *slots = slots_of (reader, &node->header);

  if (!slots || node->header.stack >= reader->stacks.count)
    return;

  const struct numbered_stack *outer
      = reader->stacks.by_number[node->header.stack];
  reader->thread = thread_context (reader->store, node->thread);
  for (uint32_t i = 0; i < node->header.slot_count;)
    if (slots[i].site)
      i += gather_slots (reader, node, i, &slots[i],
                         outer ? outer->stack : NULL);
    else
      {
        const uint64_t baseline
            = node->baseline ? slot_read (&node->baseline[i]) : 0;
        const uint64_t count = slot_read (&node->slots[i]);

        if (count > baseline && slots[i].unit)
          add_slot (reader, &slots[i], outer, count - baseline);
        i++;
      }
}

/* The snapshot has checked that slabs and baselines fit their modules.  */
static void
read_slabs (struct node_reader *reader)
{
  struct baseline
  {
    struct pair_key slab;
    const uint64_t *slots;
  } * baseline;
  struct stored_record *const *records = reader->store->snapshot->records;
  struct hash_set baselines = { 0 };

  for (const struct stored_record *record = records[RECORD_BASELINE]; record;
       record = record->next)
    {
      baseline = pair_record (&baselines, reader->arena, record->header.module,
                              record->header.thread, sizeof *baseline);
      baseline->slots = record->contents;
    }
  for (const struct stored_record *record = records[RECORD_SLAB]; record;
       record = record->next)
    {
      const struct module *module
          = pair_find (&reader->modules, record->header.module, 0);

      baseline = pair_find (&baselines, record->header.module,
                            record->header.thread);
      if (module && module->slot_count > 0
          && module->slot_count <= record->header.length / sizeof (uint64_t))
        read_node (
            &(struct snapshot_node){
                .header = { .module = record->header.module,
                            .slot_count = (uint32_t)module->slot_count,
                            .number = SLAB_NUMBER },
                .thread = record->header.thread,
                .slots = record->contents,
                .baseline = baseline ? baseline->slots : NULL },
            reader);
    }
}

static bool
has_events (const struct gathering *gathering)
{
  for (const struct octave_list *item = gathering->reading.octaves; item;
       item = item->next)
    for (size_t i = 0; i < OCTAVE_PARTS; i++)
      if (slot_read (&item->octave->counts[i])
          != slot_read (&item->octave->baselines[i]))
        return true;
  for (size_t i = 0; i < gathering->sums.slot_count; i++)
    if (gathering->sums.slots[i] != 0)
      return true;
  for (size_t i = 0; i <= HELPER_LIMIT; i++)
    if (gathering->terms[i] != 0)
      return true;
  return false;
}

void
read_nodes (struct node_reader *reader)
{
  const struct snapshot *snapshot = reader->store->snapshot;

  if (!snapshot->units && !(snapshot->flags & PROCESS_FOLLOWS_HEAP))
    return;
  namesakes_distinguish (&reader->store->namesakes, reader->store->report);
  store_stacks_read (&reader->stacks, snapshot);
  read_heap_rows (reader->store, &reader->stacks);
  snapshot_visit_nodes (snapshot, read_node, reader);
  if (splits_threads (reader->store))
    read_slabs (reader);
  for (struct gathering *gathering = reader->gatherings; gathering;
       gathering = gathering->next)
    {
      struct site_reading *reading = &gathering->reading;

      sums_finish (&gathering->sums, snapshot);
      reading->slots = gathering->sums.slots;
      reading->terms = gathering->terms;
      reading->unit->stack = gathering->stack;
      reading->unit->thread = gathering->thread;
      if (has_events (gathering))
        read_site (reading);
    }
}
