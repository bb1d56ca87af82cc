/* Reading the sites of code that counts cost.  */

#include "report/read/shapes/readers.h"

#include "report/rows/parts.h"
#include "report/rows/stacks.h"

/* Unless rows are split by line, only instructions that have no stack come
   here.  node-rows.c gives the others straight to the tree.  */
void
read_instructions (const struct site_reading *reading)
{
  const struct report *report = reading->store->report;
  const struct stack *stack = reading->unit->stack;

  if (reading->terms[0] == 0)
    return;
  if (report->view.context == CONTEXT_LINE || !stack_is_wanted (report, stack))
    {
      read_terms (reading);
      if (!stack || !line_keeps_inclusive (report, reading->store->row, stack))
        reading->store->row->flags |= ROW_LACKS_INCLUSIVE;
    }
  else
    cost_tree_add (&reading->store->cost, reading->unit, reading->site.counter,
                   NULL, reading->unit->thread, reading->terms[0]);
}

/* Return true if the site calls a function that has counted its own cost.  */
static bool
calls_inside (const struct site_reading *reading)
{
  const uint32_t symbol
      = reading->source->table.counters[reading->site.counter].symbol;

  return pair_find (&reading->store->entered_symbols,
                    (uintptr_t)unit_string (reading->unit, symbol), 0);
}

void
read_outside (const struct site_reading *reading)
{
  if (reading->terms[0] == 0 || calls_inside (reading))
    return;

  struct report *report = reading->store->report;
  struct row *row = reading_row (reading);
  const bool is_bytes = reading->site.shape == SHAPE_OUTSIDE_BYTES;

  row_add_amount (&report->arena, row,
                  is_bytes ? FIGURE_OUTSIDE_BYTES : FIGURE_COUNT,
                  reading->terms[0]);
  if (report_wants_parts (report))
    {
      struct row_part *part = row_part (report, row, reading->unit->stack);

      *(is_bytes ? &part->bytes : &part->count) += reading->terms[0];
    }
}

static void
note_node (const struct snapshot_node *node, void *data)
{
  struct store_reader *store = data;

  pair_record (&store->entered_regions, &store->report->scratch,
               node->header.module, node->header.first_slot,
               sizeof (struct pair_key));
}

void
find_entered_symbols (struct store_reader *store,
                      const struct snapshot_unit *source,
                      struct unit_reader *unit)
{
  const struct table_part part = source->table.sections[SECTION_ENTRANCES];
  const struct table_entrance *entrances = part.start;

  if (store->entered_regions.count == 0)
    snapshot_visit_nodes (store->snapshot, note_node, store);
  for (size_t i = 0; i < part.size / sizeof *entrances; i++)
    if (pair_find (&store->entered_regions, source->module,
                   (uint64_t)source->first_slot + entrances[i].slot))
      pair_record (&store->entered_symbols, &store->report->scratch,
                   (uintptr_t)unit_string (unit, entrances[i].symbol), 0,
                   sizeof (struct pair_key));
}
