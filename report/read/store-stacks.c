/* The stacks of a snapshot.  */

#include "report/read/store-stacks.h"

#include "report/rows/notes.h"
#include "report/rows/stacks.h"

#define BAD_STACK "damaged: its stacks contradict each other"

enum recursion
{
  CANNOT_RECUR, /* The runtime has checked that the frame is new.  */
  MAY_RECUR
};

struct frame_name
{
  struct pair_key number;
  const char *name;
};

static uint64_t
number_of (const struct table_frame *frame)
{
  return (uint64_t)frame->number_high << 32 | frame->number_low;
}

static void
name_frame (struct store_stacks *stacks, uint64_t number, const char *name)
{
  struct frame_name *frame = pair_record (
      &stacks->frames, &stacks->report->scratch, number, 0, sizeof *frame);
  frame->name = name;
}

void
store_stacks_add_frames (struct store_stacks *stacks, struct unit_reader *unit)
{
  const struct table_part part = unit->table->sections[SECTION_FRAMES];
  const struct table_frame *frames = part.start;

  for (size_t i = 0; i < part.size / sizeof *frames; i++)
    name_frame (stacks, number_of (&frames[i]),
                unit_string (unit, frames[i].name));
}

static const struct numbered_stack *
parent_of (const struct numbered_stack *stack)
{
  return (const struct numbered_stack *)(uintptr_t)stack->key.first;
}

/* A frame has no name if it is in a library that was unloaded before a fork:
   the child's store lacks that table.  */
static const char *
name_of (const struct store_stacks *stacks, uint64_t number)
{
  const struct frame_name *frame = pair_find (&stacks->frames, number, 0);

  return frame && frame->name
             ? frame->name
             : report_string (stacks->report,
                              number == FRAME_MORE ? "(more)" : "(unknown)");
}

/* Return STACK after FRAME is entered.  A frame that is on STACK already
   cuts it back to there.  */
static const struct numbered_stack *
enter (struct store_stacks *stacks, const struct numbered_stack *stack,
       uint64_t frame, enum recursion recursion)
{
  struct report *report = stacks->report;
  struct numbered_stack *next
      = pair_record (&stacks->stacks, &report->scratch, (uintptr_t)stack,
                     frame, sizeof *next);

  if (next->outcome)
    return next->outcome;
  for (const struct numbered_stack *part = stack;
       recursion == MAY_RECUR && part; part = parent_of (part))
    if (part->key.second == frame)
      return next->outcome = part;
  if (stack && stack->key.second == FRAME_MORE)
    return next->outcome = stack;
  if (frame == FRAME_MORE)
    report_note (report, NOTE_STACK_LIMIT, NULL);
  next->stack = report_stack (report, stack ? stack->stack : NULL,
                              name_of (stacks, frame));
  return next->outcome = next;
}

void
store_stacks_read (struct store_stacks *stacks,
                   const struct snapshot *snapshot)
{
  struct arena *arena = &stacks->report->scratch;
  const struct stored_record *const first = snapshot->records[RECORD_STACKS];
  size_t most = 1;

  for (const struct stored_record *record = first; record;
       record = record->next)
    most += (size_t)record->header.length / sizeof (struct stored_stack);

  struct stored_stack *entries = arena_array (arena, most, sizeof *entries);
  for (const struct stored_record *record = first; record;
       record = record->next)
    {
      uint64_t size;
      const struct stored_stack *stored
          = snapshot_block (snapshot, record, &size);

      for (size_t i = 0; i < size / sizeof *stored; i++)
        {
          const struct stored_stack entry = stored[i];
          if (entry.number >= most || entry.parent >= entry.number)
            arena_fail (arena, BAD_STACK);
          entries[entry.number] = entry;
        }
    }

  /* In a running process, those after a gap are newer than the snapshot.  */
  stacks->by_number
      = arena_array (arena, most, sizeof (struct numbered_stack *));
  for (stacks->count = 1;
       stacks->count < most && entries[stacks->count].number; stacks->count++)
    {
      const struct stored_stack *entry = &entries[stacks->count];
      stacks->by_number[stacks->count]
          = enter (stacks, stacks->by_number[entry->parent], entry->frame,
                   CANNOT_RECUR);
    }
}

/* Return the element of a SECTION of uint32_t, or TABLE_NONE.  */
static uint32_t
element (const struct table_parts *table, enum section_kind section,
         size_t index)
{
  const struct table_part part = table->sections[section];

  return index < part.size / sizeof (uint32_t)
             ? ((const uint32_t *)part.start)[index]
             : TABLE_NONE;
}

const struct numbered_stack *
stack_of_term (struct store_stacks *stacks, const struct numbered_stack *stack,
               const struct unit_reader *unit, uint32_t term)
{
  const struct table_parts *table = unit->table;
  const struct table_part frames = table->sections[SECTION_FRAMES];
  size_t path = element (table, SECTION_TERM_PATHS, term);

  for (uint32_t frame; (frame = element (table, SECTION_PATHS, path++))
                       < frames.size / sizeof (struct table_frame);)
    {
      unit_spend (unit, 1);
      stack = enter (
          stacks, stack,
          number_of ((const struct table_frame *)frames.start + frame),
          MAY_RECUR);
    }
  return stack;
}
