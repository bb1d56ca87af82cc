/* What a report knows of its processes, beside their counts.  */

#include "report/rows/processes.h"

#include "report/support/sort.h"

void
report_add_reset (struct report *report, struct pair_key reset)
{
  pair_record (&report->facts.resets, &report->arena, reset.first,
               reset.second, sizeof reset);
}

void
report_label_thread (struct report *report, struct pair_key thread,
                     const char *label)
{
  struct thread_label *entry
      = pair_record (&report->facts.threads, &report->arena, thread.first,
                     thread.second, sizeof *entry);

  entry->label = report_string (report, label);
}

static void
raise_to (uint64_t *value, uint64_t other)
{
  *value = other > *value ? other : *value;
}

void
report_add_facts (struct report *report, const struct process_facts *facts)
{
  report->facts.unfinished += facts->unfinished;
  raise_to (&report->facts.last_start, facts->last_start);
  raise_to (&report->facts.exit_status, facts->exit_status);
  raise_to (&report->facts.signal, facts->signal);
  raise_to (&report->facts.succeeded, facts->succeeded);
  for (struct pair_key **reset
       = hash_set_items (&facts->resets, &report->scratch);
       *reset; reset++)
    report_add_reset (report, **reset);
  for (struct thread_label **thread
       = hash_set_items (&facts->threads, &report->scratch);
       *thread; thread++)
    report_label_thread (report, (*thread)->key, (*thread)->label);
}

static int
compare_keys (const void *first, const void *second)
{
  const struct pair_key *a = first, *b = second;

  if (a->first != b->first)
    return a->first < b->first ? -1 : 1;
  return (a->second > b->second) - (a->second < b->second);
}

const struct pair_key **
list_facts (struct arena *arena, const struct hash_set *set)
{
  const struct pair_key **list = hash_set_items (set, arena);

  sort_items (arena, list, set->count, NULL, compare_keys);
  return list;
}
