/* The stacks of a snapshot.  */

#include "report/read/store-stacks.h"

#include "report/rows/notes.h"
#include "report/rows/stacks.h"

#define BAD_STACK "damaged: its stacks contradict each other"

struct frame_name
{
  struct pair_key number;
  const char *name;
  const char *label; /* With its distinction; null until it is needed.  */
};

/* The stack from which a path was last followed, and where that led.  The
   terms of a node share a few paths.  */
struct path_end
{
  const struct numbered_stack *outer, *inner;
};

void
store_stacks_add_frames (struct store_stacks *stacks, struct unit_reader *unit)
{
  const struct table_part part = unit->table->sections[SECTION_FRAMES];
  const struct table_frame *frames = part.start;

  unit->path_ends = arena_array (&stacks->report->scratch,
                                 unit->table->sections[SECTION_PATHS].size
                                     / sizeof (uint32_t),
                                 sizeof *unit->path_ends);
  for (size_t i = 0; i < part.size / sizeof *frames; i++)
    {
      struct frame_name *frame
          = pair_record (&stacks->frames, &stacks->report->scratch,
                         frame_number (&frames[i]), 0, sizeof *frame);
      frame->name = unit_string (unit, frames[i].name);
    }
}

/* A frame has no name if it is in a library that was unloaded before a fork:
   the child's store lacks that table.  */
static const char *
label_of (const struct store_stacks *stacks, uint64_t number)
{
  struct report *report = stacks->report;
  struct frame_name *frame = pair_find (&stacks->frames, number, 0);

  if (!frame || !frame->name)
    return report_string (report,
                          number == FRAME_MORE ? "(more)" : "(unknown)");
  if (!frame->label)
    frame->label = report_string (
        report,
        arena_concat (&report->scratch, frame->name,
                      distinction_of (stacks->namesakes, number), NULL));
  return frame->label;
}

/* Return STACK up to its innermost FRAME, or null.  UNIT pays for the search.
 */
static const struct numbered_stack *
find_frame (const struct numbered_stack *stack, uint64_t frame,
            const struct unit_reader *unit)
{
  for (; stack && stack->key.second != frame; stack = numbered_parent (stack))
    unit_spend (unit, 1);
  return stack;
}

/* Return what entering FRAME, which UNIT has inlined, cuts STACK back to, or
   null if it makes STACK longer.  */
static const struct numbered_stack *
cut_back (const struct numbered_stack *stack, uint64_t frame,
          const struct unit_reader *unit)
{
  const struct numbered_stack *earlier = find_frame (stack, frame, unit);

  /* 0.2.0 wrote no identities, and cut back whatever that dropped.  */
  if (!earlier || unit->table->sections[SECTION_IDENTITIES].size == 0)
    return earlier;
  for (; stack != earlier; stack = numbered_parent (stack))
    if (!find_frame (earlier, stack->key.second, unit))
      return NULL;
  return earlier;
}

/* Return STACK after FRAME is entered.  INLINER is the unit that has inlined
   the frame, or null if the runtime has already found that it cuts nothing
   back.  */
static const struct numbered_stack *
enter (struct store_stacks *stacks, const struct numbered_stack *stack,
       uint64_t frame, const struct unit_reader *inliner)
{
  struct report *report = stacks->report;
  struct numbered_stack *next
      = pair_record (&stacks->stacks, &report->scratch, (uintptr_t)stack,
                     frame, sizeof *next);

  if (!next->outcome && inliner)
    next->outcome = cut_back (stack, frame, inliner);
  if (next->outcome)
    return next->outcome;
  if (stack && stack->key.second == FRAME_MORE)
    return next->outcome = stack;
  if (frame == FRAME_MORE)
    report_note (report, NOTE_STACK_LIMIT, NULL);
  next->stack = report_stack (report, stack ? stack->stack : NULL,
                              label_of (stacks, frame));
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

  if (snapshot->flags & PROCESS_STACKS_CUT)
    report_note (stacks->report, NOTE_STACKS_CUT, NULL);

  /* In a running process, those after a gap are newer than the snapshot.  */
  stacks->by_number
      = arena_array (arena, most, sizeof (struct numbered_stack *));
  for (stacks->count = 1;
       stacks->count < most && entries[stacks->count].number; stacks->count++)
    {
      const struct stored_stack *entry = &entries[stacks->count];
      stacks->by_number[stacks->count] = enter (
          stacks, stacks->by_number[entry->parent], entry->frame, NULL);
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
               struct unit_reader *unit, uint32_t term)
{
  const struct table_parts *table = unit->table;
  const struct table_part frames = table->sections[SECTION_FRAMES];
  size_t path = element (table, SECTION_TERM_PATHS, term);

  if (element (table, SECTION_PATHS, path) == TABLE_NONE)
    return stack;

  struct path_end *end = &unit->path_ends[path];
  if (end->inner && end->outer == stack)
    return end->inner;
  end->outer = stack;
  for (uint32_t frame; (frame = element (table, SECTION_PATHS, path++))
                       < frames.size / sizeof (struct table_frame);)
    {
      unit_spend (unit, 1);
      stack = enter (
          stacks, stack,
          frame_number ((const struct table_frame *)frames.start + frame),
          unit);
    }
  return end->inner = stack;
}
