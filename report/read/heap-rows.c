/* From the heap rows of a snapshot to the rows of a report.  */

#include "report/read/heap-rows.h"

#include <string.h>

#include "abi/heap-rows.h"
#include "report/read/losses.h"
#include "report/rows/figures.h"
#include "report/rows/notes.h"
#include "report/rows/stacks.h"

struct heap_reader
{
  struct store_reader *store;
  const struct store_stacks *stacks;
  uint64_t last_peak; /* Its number.  */
  bool has_row;
};

typedef void row_visitor (struct heap_reader *reader,
                          const struct stored_heap_row *row, uint32_t thread);

static void
visit_rows (struct heap_reader *reader, row_visitor *visit)
{
  const struct snapshot *snapshot = reader->store->snapshot;

  for (const struct stored_record *record
       = snapshot->records[RECORD_HEAP_ROWS];
       record; record = record->next)
    {
      uint64_t size;
      const struct stored_heap_row *rows
          = snapshot_block (snapshot, record, &size);

      for (size_t i = 0; i < size / sizeof *rows; i++)
        visit (reader, &rows[i], record->header.thread);
    }
}

static void
find_last_peak (struct heap_reader *reader, const struct stored_heap_row *row,
                uint32_t thread __attribute__ ((unused)))
{
  const uint64_t number = __atomic_load_n (&row->last_peak, __ATOMIC_ACQUIRE);

  if (number > reader->last_peak)
    reader->last_peak = number;
}

/* Return the row for the function NAME under STACK in THREAD.  A stack has no
   lines, so its last frame serves for that context too.  */
static struct row *
row_for (struct store_reader *store, const char *name,
         const struct stack *stack, uint32_t thread)
{
  struct report *report = store->report;
  const enum report_context context = report->view.context;
  const bool has_stack
      = context == CONTEXT_AS_BUILT || context == CONTEXT_STACK;
  const struct stack *shown = stack_in_view (report, stack);
  struct row_key key = { .group = GROUP_HEAP, .name = name };

  if (has_stack || report->view.stacks.splits_lines)
    key.stack = shown;
  if (has_stack)
    {
      unit_spend (&(struct unit_reader){ .report = report,
                                         .allowance = &store->allowance },
                  shown && !shown->text ? shown->depth : 0);
      key.context = stack_text (report, shown);
    }
  else if (context == CONTEXT_THREAD)
    key.context = thread_context (store, thread);
  else if (context != CONTEXT_NONE && shown)
    key.context = shown->name;

  struct row *row = report_row (report, &key);
  row->flags |= ROW_HAS_SITE | (has_stack ? ROW_HAS_STACK : 0)
                | (context == CONTEXT_THREAD ? ROW_HAS_THREAD : 0);
  if (shown && key.context && context != CONTEXT_THREAD)
    row->place.function = shown->name;
  return row;
}

static void
add_row (struct heap_reader *reader, const struct stored_heap_row *stored,
         uint32_t thread)
{
  struct report *report = reader->store->report;
  const struct snapshot *snapshot = reader->store->snapshot;
  const bool wants_newer = snapshot->span != SPAN_BEFORE_RESET;
  const bool wants_older = snapshot->span != SPAN_SINCE_RESET;
  const uint64_t count
      = snapshot_count (snapshot, &stored->count, &stored->count_baseline);
  const uint32_t number = stored->stack;

  if (!wants_older && slot_read (&stored->older) != 0)
    report_note (report, NOTE_OLDER_BLOCKS, NULL);
  if (count == 0 || number >= reader->stacks->count)
    return;

  const struct stack *stack
      = number ? reader->stacks->by_number[number]->stack : NULL;
  if (!stack_is_wanted (report, stack))
    return;

  struct arena *arena = &report->arena;
  struct row *row = row_for (
      reader->store,
      report_intern_bytes (report, stored->name,
                           strnlen (stored->name, sizeof stored->name)),
      stack, thread);
  row->count += count;
  row_add_amount (
      arena, row, FIGURE_HEAP_BYTES,
      snapshot_count (snapshot, &stored->bytes, &stored->bytes_baseline));
  if (wants_newer)
    {
      row_add_amount (arena, row, FIGURE_HEAP_PEAK,
                      heap_row_share (stored, reader->last_peak));
      row_add_amount (arena, row, FIGURE_HEAP_LIVE, slot_read (&stored->live));
    }
  if (wants_older)
    row_add_amount (arena, row, FIGURE_HEAP_LIVE, slot_read (&stored->older));
  reader->has_row = true;
}

void
read_heap_rows (struct store_reader *store, const struct store_stacks *stacks)
{
  struct heap_reader reader = { .store = store, .stacks = stacks };

  if (!(store->snapshot->flags & PROCESS_FOLLOWS_HEAP))
    return;
  visit_rows (&reader, find_last_peak);
  visit_rows (&reader, add_row);
  /* A placeholder tells a heap that was not used from one not followed.  */
  if (!reader.has_row && (store->snapshot->flags & PROCESS_HAS_HEAP))
    report_row (
        store->report,
        &(struct row_key){ .group = GROUP_HEAP,
                           .name = report_string (store->report, "malloc") });
  note_unfollowed_heap (store->report, store->snapshot);
}
