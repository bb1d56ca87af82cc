/* dyncount_reset: starting all counters again from zero.  */

#include "runtime/services/services.h"

#include "abi/clock.h"
#include "runtime/heap-meter.h"
#include "runtime/memory.h"
#include "runtime/services/histograms.h"
#include "runtime/store.h"
#include "runtime/switches.h"
#include "runtime/threads.h"

/* Return the role of each slot of the module STATE, or null.  */
static const uint8_t *
roles_of (struct module_state *state)
{
  if (state->roles)
    return state->roles;

  uint8_t *roles = allocate (state->slot_count);
  for (size_t i = 0; roles && i < state->table_count; i++)
    {
      const struct stored_table *stored = &state->tables[i];
      struct table_parts parts;

      if (!module_open_table (&parts, stored->table))
        return NULL;
      table_set_roles (&parts, &roles[stored->first_slot]);
    }
  return state->roles = roles;
}

/* Reset the COUNT SLOTS, which are those of the module STATE from FIRST.
   RECORD is that of their thread, or null if they have none.  */
static void
reset_slots (const struct thread_record *record, struct module_state *state,
             size_t first, size_t count, uint64_t *slots, uint64_t *baseline)
{
  const uint8_t *roles = roles_of (state);
  struct readings now = { 0 };

  if (record)
    now = (struct readings){ .overhead = slot_read (&record->overhead),
                             .heap_bytes
                             = slot_read (&record->meters.heap_bytes),
                             .allocations
                             = slot_read (&record->meters.allocations) };
  now.time = this_process->clock - now.overhead;
  if (!baseline || !roles)
    {
      store_flag (PROCESS_EVENTS_LOST);
      return;
    }
  for (size_t i = 0; i < count; i++)
    {
      /* Read the clock again for a running timer, which may have started since
         the last reading.  */
      if (roles[first + i] == ROLE_CLOCK_WATCH && (slot_read (&slots[i]) & 1))
        now.time = nanoseconds (CLOCK_MONOTONIC) - now.overhead;
      role_reset (roles[first + i], &slots[i], &baseline[i], &now);
    }
}

static void
reset_slab (struct slab *slab)
{
  struct module_state *state = slab->module;

  if (!slab->baseline)
    slab->baseline = store_append (
        (struct record_header){ .kind = RECORD_BASELINE,
                                .module = state->number,
                                .thread = slab->thread,
                                .first_slot = TABLE_NONE,
                                .length
                                = state->slot_count * sizeof (uint64_t) },
        NULL);
  reset_slots (slab->record, state, 0, state->slot_count, slab->slots,
               slab->baseline);
}

static void
reset_node (const struct thread *thread, struct module_state *state,
            struct stored_node *node)
{
  uint64_t *slots = (uint64_t *)(node + 1);

  reset_slots (thread->record, state, node->first_slot, node->slot_count,
               slots, slots + node->slot_count);
}

void
serve_reset (void)
{
  struct guard guard;

  if (!enter_settled (&guard))
    return;
  slot_write (&this_process->reset_clock, this_process->clock);
  for (struct module_state *state = all_modules; state; state = state->next)
    for (struct slab *slab = state->slabs; slab; slab = slab->next)
      reset_slab (slab);
  for (struct thread *thread = all_threads; thread; thread = thread->next)
    nodes_visit (thread, reset_node);
  keys_reset ();
  histograms_reset ();
  switches_reset ();
  heap_reset ();
  guard_leave (&guard);
}
