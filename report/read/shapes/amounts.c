/* Reading the shapes that need no decoding.  */

#include "report/read/losses.h"
#include "report/read/shapes/readers.h"

void
read_terms (const struct site_reading *reading)
{
  reading_row (reading)->count += reading->terms[0];
}

void
read_nothing (const struct site_reading *reading __attribute__ ((unused)))
{
}

void
read_figures (const struct site_reading *reading)
{
  const struct slot_info *slots = shape_table[reading->site.shape].slots;
  struct row *row = reading_row (reading);

  for (size_t i = 0; i < DESCRIBED_SLOT_LIMIT; i++)
    if (slots[i].figure != FIGURE_NONE)
      row_add_amount (&reading->store->report->arena, row, slots[i].figure,
                      reading->slots[i]);
  if (row->key.group == GROUP_TIME && reading->site.shape != SHAPE_TIMER
      && reading->site.shape != SHAPE_TASK_TIMER)
    row->flags |= ROW_LACKS_OVERHEAD;
  if (shape_table[reading->site.shape].is_scope)
    note_scope_limits (reading->store->report, reading->store->snapshot);
}

void
read_heap_figures (const struct site_reading *reading)
{
  read_figures (reading);
  if (reading->site.shape == SHAPE_MEMORY
      || (reading->store->snapshot->flags & PROCESS_LACKS_ALLOCATIONS))
    reading->store->row->flags |= ROW_LACKS_ALLOCATIONS;
  note_unmetered_heap (reading->store->report, reading->store->snapshot);
}
