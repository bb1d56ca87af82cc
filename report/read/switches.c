/* Switching the counters of a unit on standby.  */

#include "report/read/switches.h"

#include <fnmatch.h>
#include <string.h>

#define BLANKS " \t\r\n"

bool
is_on_standby (const struct table_parts *table, const struct table_site *site)
{
  return site->counter < table->header.counter_count
         && site->shape < SHAPE_LIMIT
         && (table->counters[site->counter].flags & COUNTER_STANDBY)
         && shape_table[site->shape].slot_count > 0;
}

/* A name such as operator[] also matches itself.  */
static bool
matches (const char *glob, const struct table_parts *table, uint32_t name)
{
  return name != 0 && name < table->header.strings_size
         && (fnmatch (glob, table->strings + name, 0) == 0
             || strcmp (glob, table->strings + name) == 0);
}

/* Return what follows the group in GLOB, if that is COUNTER's.  Else GLOB.  */
static const char *
after_group (const char *glob, const struct table_counter *counter)
{
  const char *colon = strchr (glob, ':');
  char group[sizeof "functions*"] = "";

  if (!colon || (size_t)(colon - glob) >= sizeof group
      || counter->group >= GROUP_LIMIT)
    return glob;
  memcpy (group, glob, (size_t)(colon - glob));
  return fnmatch (group, group_name (counter->group), 0) == 0 ? colon + 1
                                                              : glob;
}

/* RISC-V changes a byte atomically only through libatomic, so this changes the
   word around STATE.  Records consist of whole words.  */
enum switch_outcome
set_switch (uint8_t *state, unsigned wanted)
{
  const unsigned chosen = SWITCH_IS_ON | SWITCH_BY_COMMAND;
  const size_t place = (uintptr_t)state % sizeof (uint32_t);
  uint32_t *word = (uint32_t *)(state - place);
  union
  {
    uint32_t word;
    uint8_t bytes[sizeof (uint32_t)];
  } set = { 0 }, cleared = { 0 }, old;

  set.bytes[place]
      = (wanted & chosen)
        | (wanted & SWITCH_IS_ON ? SWITCH_WAS_ON : SWITCH_WAS_OFF);
  cleared.bytes[place] = chosen & ~wanted;
  old.word = __atomic_fetch_or (word, set.word, __ATOMIC_SEQ_CST);
  __atomic_fetch_and (word, ~cleared.word, __ATOMIC_SEQ_CST);
  return (old.bytes[place] ^ wanted) & SWITCH_IS_ON ? OUTCOME_CHANGED
                                                    : OUTCOME_UNCHANGED;
}

enum switch_outcome
switch_counters (const struct table_parts *table, uint8_t *states,
                 const char *glob, unsigned wanted)
{
  enum switch_outcome outcome = OUTCOME_UNMATCHED;

  for (uint32_t i = 0; i < table->header.site_count; i++)
    {
      const struct table_site site = table->sites[i];
      if (!is_on_standby (table, &site))
        continue;

      const struct table_counter counter = table->counters[site.counter];
      const char *rest = after_group (glob, &counter);
      if (!matches (glob, table, counter.name)
          && !matches (glob, table, counter.family)
          && (rest == glob
              || (!matches (rest, table, counter.name)
                  && !matches (rest, table, counter.family))))
        continue;

      const enum switch_outcome own
          = set_switch (&states[site.counter], wanted);
      outcome = own > outcome ? own : outcome;
    }
  return outcome;
}

bool
next_glob (const char **list, char glob[GLOB_SIZE_LIMIT])
{
  const char *start = *list + strspn (*list, BLANKS ",");
  size_t length = 0;

  /* A comma between template arguments parts nothing.  */
  for (size_t depth = 0; start[length] && (start[length] != ',' || depth > 0);
       length++)
    if (start[length] == '<' && strchr (start + length, '>'))
      depth++;
    else if (start[length] == '>' && depth > 0)
      depth--;
  *list = start + length;
  while (length > 0 && strchr (BLANKS, start[length - 1]))
    length--;
  *(char *)mempcpy (glob, start, length < GLOB_SIZE_LIMIT ? length : 0) = '\0';
  return length > 0;
}
