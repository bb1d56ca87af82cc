/* Entering modules' tables and slabs in the store.  */

#include "runtime/modules.h"

#include "abi/slot.h"
#include "runtime/memory.h"
#include "runtime/store.h"

struct module_state *all_modules;

static struct module_state *unloaded;
static uint32_t module_count, loaded_count;

static uint32_t
first_slot (const struct module *module, size_t unit)
{
  return (uint32_t)(module->units[unit].slots - module->slots);
}

static bool
describes (const struct module_state *state, const struct module *module)
{
  if (state->slot_count != (size_t)(module->slots_end - module->slots)
      || state->table_count != (size_t)(module->units_end - module->units))
    return false;
  for (size_t i = 0; i < state->table_count; i++)
    if (state->tables[i].table->checksum != module->units[i].table->checksum
        || state->tables[i].first_slot != first_slot (module, i))
      return false;
  return true;
}

/* Return the state that MODULE had when it was last loaded, if any.  */
static struct module_state *
reclaim_state (const struct module *module)
{
  for (struct module_state **link = &unloaded; *link;
       link = &(*link)->next_unloaded)
    if (describes (*link, module))
      {
        struct module_state *state = *link;
        *link = state->next_unloaded;
        return state;
      }
  return NULL;
}

/* Copy the tables of STATE into the store, unless they are there.  */
static bool
store_tables (struct module_state *state)
{
  for (; state->stored_count < state->table_count; state->stored_count++)
    {
      struct stored_table *stored = &state->tables[state->stored_count];
      const struct table_header *copy = store_append (
          (struct record_header){ .kind = RECORD_TABLE,
                                  .module = state->number,
                                  .thread = TABLE_NONE,
                                  .first_slot = stored->first_slot,
                                  .length = stored->table->size },
          stored->table);

      if (!copy)
        return false;
      stored->table = copy;
    }
  return true;
}

static void
take_tables (struct module_state *state, const struct module *module)
{
  state->stored_count = 0;
  for (size_t i = 0; i < state->table_count; i++)
    state->tables[i]
        = (struct stored_table){ .table = module->units[i].table,
                                 .first_slot = first_slot (module, i) };
}

static struct module_state *
new_state (const struct module *module)
{
  const size_t table_count = (size_t)(module->units_end - module->units);
  struct module_state *state
      = allocate (sizeof *state + table_count * sizeof *state->tables);

  if (!state)
    return NULL;
  state->number = module_count++;
  state->slot_count = (size_t)(module->slots_end - module->slots);
  state->table_count = table_count;
  take_tables (state, module);
  if (store_has_file () && !store_tables (state))
    return NULL;
  state->next = all_modules;
  __atomic_store_n (&all_modules, state, __ATOMIC_RELEASE);
  return state;
}

struct slab *
module_add_slab (struct module_state *state, uint32_t thread,
                 const struct thread_record *record)
{
  struct slab *slab = allocate (sizeof *slab);

  if (!slab)
    return NULL;
  slab->slots
      = store_append ((struct record_header){ .kind = RECORD_SLAB,
                                              .module = state->number,
                                              .thread = thread,
                                              .first_slot = TABLE_NONE,
                                              .length = state->slot_count
                                                        * sizeof (uint64_t) },
                      NULL);
  if (!slab->slots)
    return NULL;
  slab->thread = thread;
  slab->record = record;
  slab->module = state;
  slab->next = state->slabs;
  __atomic_store_n (&state->slabs, slab, __ATOMIC_RELEASE);
  return slab;
}

/* Copy the loaded module's own slots, which are nearly always all zero.  */
static void
settle (struct module_state *state)
{
  const uint64_t *slots = state->module->slots;
  const size_t slot_count = state->slot_count;

  if (!this_process)
    return;
  if (state->module->missed)
    store_flag (PROCESS_EVENTS_MISSED);
  for (size_t i = 0; i < slot_count; i++)
    if (slot_read (&slots[i]) != 0)
      {
        if (!state->home_copy
            && !(state->home_copy = module_add_slab (state, TABLE_NONE, NULL)))
          {
            store_flag (PROCESS_EVENTS_LOST);
            return;
          }
        slot_write (&state->home_copy->slots[i], slot_read (&slots[i]));
      }
}

bool
module_load (struct module *module)
{
  if (!module->state)
    {
      struct module_state *state = reclaim_state (module);
      if (!state && !(state = new_state (module)))
        return false;
      state->module = module;
      state->home_copy = NULL;
      module->state = state;
      settle (state);
    }
  module->state->users++;
  loaded_count++;
  return true;
}

void
module_unload (struct module *module)
{
  struct module_state *state = module->state;

  /* Units whose registration failed come here too.  */
  if (state->users == 0)
    return;
  loaded_count--;
  if (--state->users == 0)
    {
      settle (state);
      /* A library's tables are about to be unmapped, so copy them now.  */
      if (module->home == 0 && (!this_process || !store_tables (state)))
        state->table_count = state->stored_count;
      state->module = NULL;
      state->plans = NULL;
      if (state->owns_word)
        state->word_offset = 0;
      state->owns_word = false;
      /* Without a store, no tables are left by which to recognise it.  */
      if (this_process)
        {
          state->next_unloaded = unloaded;
          __atomic_store_n (&unloaded, state, __ATOMIC_RELEASE);
        }
    }
}

static void *
take_room (size_t size, void *unused __attribute__ ((unused)))
{
  return allocate (size);
}

bool
module_open_table (struct table_parts *parts, const struct table_header *table)
{
  const bool may_have_decayed = false;

  return !table_check (parts, table, table->size, may_have_decayed, take_room,
                       NULL);
}

bool
modules_are_loaded (void)
{
  return loaded_count > 0;
}

void
modules_settle (void)
{
  for (struct module_state *state = all_modules; state; state = state->next)
    if (state->module)
      settle (state);
}

void
modules_forked (void)
{
  unloaded = NULL;
  for (struct module_state *state = all_modules; state; state = state->next)
    {
      struct module *module = state->module;

      if (module)
        {
          uintptr_t *words = module->thread_words ();

          words[module->home == 0 ? 0 : 1] = 0;
          module->missed = false;
          take_tables (state, module);
          for (size_t i = 0; state->home_copy && i < state->slot_count; i++)
            slot_write (&module->slots[i], 0);
        }
      else
        state->table_count = state->stored_count = 0;
      state->slabs = state->home_copy = NULL;
    }
}

bool
modules_store_tables (void)
{
  for (struct module_state *state = all_modules; state; state = state->next)
    if (!store_tables (state))
      return false;
  return true;
}
