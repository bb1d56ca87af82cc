/* Which row of a report a site of a unit adds to.

   A table has been checked by now, but it may lie in a file that is being
   overwritten.  So each index is tested again where it is used.  */

#ifndef DYNCOUNT_REPORT_READ_UNIT_ROWS_H
#define DYNCOUNT_REPORT_READ_UNIT_ROWS_H

#include "report/read/table-check.h"
#include "report/rows/processes.h"

#define STORE_CHANGED "changed while it was being read"

enum
{
  RECENT_STRINGS = 16
};

struct unit_reader
{
  struct report *report;
  const struct table_parts *table;
  /* How many more bytes of names the store may cause to be read.  Sites can
     share a name, so without a bound the work could be quadratic.  */
  uint64_t *allowance;
  /* Those of the events being read.  The thread is set only if it is wanted.
   */
  const struct stack *stack;
  const char *thread;
  const char **paths; /* By file, once they are needed.  */
  struct
  {
    uint32_t offset;
    const char *string;
  } recent[RECENT_STRINGS];
  /* If set, it keeps every string once read, so that each is charged for once.
     Nodes lead to the same sites again and again.  */
  struct hash_set *known_strings;
  struct path_end *path_ends;            /* By path.  See store-stacks.c.  */
  struct cost_function **cost_functions; /* By counter.  See cost-tree.c.  */
};

void unit_spend (const struct unit_reader *unit, size_t bytes);

/* Return the string at OFFSET, interned, or null for none.  */
const char *unit_string (struct unit_reader *unit, uint32_t offset);

/* The same for a string that will be copied: each use is charged for.  */
const char *unit_charged_string (struct unit_reader *unit, uint32_t offset);

/* Return the row that SITE adds to, under the report's choice of context.  If
   KEY is not null, that is the row for its LENGTH bytes.  The shape and the
   counter of SITE must be in range.  */
struct row *unit_site_row (struct unit_reader *unit,
                           const struct table_site *site, const char *key,
                           size_t length);

/* Let ROW, to which SITE has added COUNT, take its place from that.  */
void unit_place_row (struct unit_reader *unit, struct row *row,
                     const struct table_site *site, uint64_t count);

/* Tell the report what the table knows of its source files.  */
void unit_add_sources (struct unit_reader *unit);

/* Return the row of a COUNTER that has no site, and so no context.  */
struct row *unit_counter_row (struct unit_reader *unit, uint32_t counter);

#endif
