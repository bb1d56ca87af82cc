/* What the readers of abi/shapes.def are given.  */

#ifndef DYNCOUNT_REPORT_READ_SHAPES_READERS_H
#define DYNCOUNT_REPORT_READ_SHAPES_READERS_H

#include "report/read/cost-tree.h"
#include "report/read/namesakes.h"
#include "report/read/snapshot.h"
#include "report/rows/figures.h"

/* What lasts while one store is read.  */
struct store_reader
{
  struct report *report;
  const struct snapshot *snapshot;
  uint64_t allowance;        /* See struct unit_reader.  */
  struct hash_set key_sites; /* By module and slot.  */
  struct hash_set key_nodes; /* The site and the stack of each, by number.  */
  struct hash_set octaves;   /* Lists of them, by site.  */
  struct hash_set label_lists; /* By address.  */
  struct hash_set entry_rows;  /* Those of counters with COUNTER_AT_ENTRY.  */
  struct namesakes namesakes;
  /* The regions that have nodes, and the symbols of those that count cost.  */
  struct hash_set entered_regions, entered_symbols;
  struct cost_tree cost;
  struct row *row; /* That of the site being read, if it has taken one.  */
  uint64_t count_before;      /* Of that row.  */
  struct distribution values; /* Too large for the user's stack.  */
};

struct octave_list
{
  const struct stored_octave *octave;
  struct octave_list *next;
};

/* One site, summed over the threads.  */
struct site_reading
{
  struct store_reader *store;
  const struct snapshot_unit *source;
  struct unit_reader *unit;
  struct table_site site;
  const uint64_t *slots; /* Its own.  */
  /* The sum of its terms, and then those of its helpers.  */
  const uint64_t *terms;
  struct octave_list *octaves;
};

/* Add a site to the report.  */
typedef void site_reader (const struct site_reading *reading);

#define DEF_SHAPE(ID, SLOT_COUNT, READER, ...) site_reader READER;
#include "abi/shapes.def"

/* Return the row that a site adds to.  Call it once a site.  */
static inline struct row *
reading_row (const struct site_reading *reading)
{
  struct row *row = unit_site_row (reading->unit, &reading->site, NULL, 0);

  row->flags |= ROW_HAS_SITE;
  reading->store->row = row;
  reading->store->count_before = row->count;
  return row;
}

/* Have the reader of its shape add the site of READING.  */
void read_site (struct site_reading *reading);

/* The keys of NODE are those of the site of READING, under STACK.  */
void note_key_node (const struct site_reading *reading,
                    const struct snapshot_node *node,
                    const struct stack *stack);

/* Before any site is read, learn which functions of SOURCE have counted cost.
 */
void find_entered_symbols (struct store_reader *store,
                           const struct snapshot_unit *source,
                           struct unit_reader *unit);

/* Return true if the site takes at a call what another takes at the entry.  */
bool is_duplicate (const struct site_reading *reading);

/* Prepare for the next function, before any site is read.  */
void index_octaves (struct store_reader *store);

/* Give READING the octaves of the site that a key_entry would give as MODULE
   and SLOT.  If rows are split by thread, only those of THREAD.  */
void take_octaves (struct site_reading *reading, uint32_t module,
                   uint32_t slot, uint32_t thread);

static inline bool
splits_threads (const struct store_reader *store)
{
  return store->report->view.context == CONTEXT_THREAD;
}

/* Return the context for the events of THREAD if rows are split so, else null.
 */
const char *thread_context (struct store_reader *store, uint32_t thread);

/* Add the keys of STORE, once all its sites have been read.  */
void read_all_keys (struct store_reader *store);

#endif
