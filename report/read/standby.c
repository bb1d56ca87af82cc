/* What a report makes of counters that were not on all the time.  */

#include "report/read/standby.h"

#include "report/read/switches.h"
#include "report/rows/notes.h"

struct history
{
  struct pair_key counter;
  unsigned states;
};

static unsigned
states_of (const struct snapshot_unit *source, uint32_t counter)
{
  return source->switches
             ? __atomic_load_n (&source->switches[counter], __ATOMIC_RELAXED)
             : SWITCH_WAS_OFF;
}

bool
counter_was_on (const struct snapshot_unit *source, uint32_t counter)
{
  return !(source->table.counters[counter].flags & COUNTER_STANDBY)
         || (states_of (source, counter) & SWITCH_WAS_ON);
}

bool
site_was_on (struct unit_reader *unit, const struct snapshot_unit *source,
             const struct table_site *site)
{
  if (!is_on_standby (&source->table, site))
    return true;

  struct report *report = unit->report;
  const struct table_counter counter = source->table.counters[site->counter];
  const char *name = unit_string (unit, counter.name);
  struct history *history
      = pair_record (&report->switches, &report->arena, (uintptr_t)name,
                     counter.group, sizeof *history);
  const unsigned both = SWITCH_WAS_ON | SWITCH_WAS_OFF;
  const bool is_noted = (history->states & both) == both;

  history->states |= states_of (source, site->counter);
  if (!is_noted && (history->states & both) == both && name
      && counter.group < GROUP_LIMIT)
    report_add_note (
        report, (struct note){ .kind = NOTE_PARTLY_ON,
                               .subject = name,
                               .cause = "it was on for only part of the run",
                               .groups = UINT32_C (1) << counter.group });
  return counter_was_on (source, site->counter);
}

bool
counter_stayed_off (const struct report *report, enum group group,
                    const char *name)
{
  const struct history *history
      = pair_find (&report->switches, (uintptr_t)name, group);

  return history && !(history->states & SWITCH_WAS_ON);
}
