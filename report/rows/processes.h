/* What a report knows of its processes, beside their counts: how they ended,
   which a gate must know, and what is needed to subtract one reading of them
   from another.

   A process goes by its start, in microseconds since 1970, which any reader of
   JSON keeps exact.  */

#ifndef DYNCOUNT_REPORT_ROWS_PROCESSES_H
#define DYNCOUNT_REPORT_ROWS_PROCESSES_H

#include "report/rows/rows.h"

/* What rows call a thread.  That changes when it is renamed, and when another
   takes over its counters.  */
struct thread_label
{
  struct pair_key key; /* The start of its process, and its number there.  */
  const char *label;   /* Interned.  */
};

void report_add_reset (struct report *report, struct pair_key reset);
void report_label_thread (struct report *report, struct pair_key thread,
                          const char *label);

/* Add FACTS, which may be another report's, to those of REPORT.  */
void report_add_facts (struct report *report,
                       const struct process_facts *facts);

/* Return the resets or the threads in SET, in the order of their keys.  The
   array ends in null.  */
const struct pair_key **list_facts (struct arena *arena,
                                    const struct hash_set *set);

#endif
