/* Calling the reader of a shape.  */

#include "report/read/shapes/readers.h"

void
read_site (struct site_reading *reading)
{
  static site_reader *const readers[] = {
#define DEF_SHAPE(ID, SLOT_COUNT, READER, ...) READER,
#include "abi/shapes.def"
  };
  /* As many slots as any shape has, for a site that has none yet.  */
  static const union
  {
#define DEF_SHAPE(ID, SLOT_COUNT, ...) uint64_t ID[(SLOT_COUNT) + 1];
#include "abi/shapes.def"
  } zeros;
  const struct snapshot_unit *source = reading->source;
  const struct table_site *site = &reading->site;

  if (site->shape >= SHAPE_LIMIT
      || site->counter >= source->table.header.counter_count)
    arena_fail (&reading->store->report->scratch, STORE_CHANGED);
  if (!reading->slots)
    reading->slots = (const uint64_t *)&zeros;
  reading->store->row = NULL;
  readers[site->shape](reading);

  struct row *row = reading->store->row;
  if (!row)
    return;

  const uint64_t count = row->count - reading->store->count_before;
  unit_place_row (reading->unit, row, site, count);
  if (count != 0
      && !counter_has_stacks (&source->table.counters[site->counter]))
    row->flags |= ROW_LACKS_STACK;
}
