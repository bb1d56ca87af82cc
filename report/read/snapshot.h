/* A store at one moment, with its records found and checked.  */

#ifndef DYNCOUNT_REPORT_READ_SNAPSHOT_H
#define DYNCOUNT_REPORT_READ_SNAPSHOT_H

#include "abi/store.h"
#include "report/read/table-check.h"
#include "report/rows/view.h"
#include "report/support/hash-set.h"

/* A record of the store, with a copy of its header.  */
struct stored_record
{
  struct record_header header;
  const void *contents;
  struct stored_record *next;
};

struct snapshot_unit
{
  struct table_parts table;
  uint32_t module;
  uint32_t first_slot;
  /* Set by slabs_sum: over all threads, less baselines, and with amounts in
     the place of stopwatches.  Null if no thread has a slab.  */
  const uint64_t *slots;
  const uint8_t *switches; /* One for each counter, or null.  */
  struct snapshot_unit *next;
};

/* A key that has been counted since the last reset.  */
struct snapshot_key
{
  uint32_t module;
  uint32_t slot;
  uint32_t thread;
  uint64_t count;
  uint64_t value;
  const char *text;
  size_t length;
};

struct snapshot_thread
{
  struct pair_key number;
  const struct thread_record *record;
  uint64_t length;   /* Of that, which is shorter in older stores.  */
  const char *label; /* For its rows, once they need it.  */
};

/* A copy of a stored_node, and where its slots and its baseline are.  */
struct snapshot_node
{
  struct stored_node header;
  uint32_t thread;
  const uint64_t *slots, *baseline;
};

struct snapshot
{
  struct arena *arena;
  const struct chunk_header *first_chunk;
  uint64_t size; /* Of all records.  */
  size_t key_count, node_count;
  uint64_t clock;  /* Open timers stop here.  */
  uint64_t window; /* No thread has been timed for longer since the reset.  */
  struct hash_set threads; /* Of snapshot_threads.  */
  enum report_span span;
  uint32_t live_pid; /* Its number here, if it is running and has one.  */
  uint32_t flags;
  bool has_events;
  struct snapshot_unit *units;
  struct stored_record *records[RECORD_LIMIT]; /* Listed by kind.  */
};

/* Take a snapshot, with the arguments of report_add_store.  It lies in ARENA,
   by whose escape a damaged store is refused, and refers to the store.  */
struct snapshot *snapshot_take (struct arena *arena,
                                const struct store_span *chunks, size_t count,
                                uint64_t now);

/* Make SNAPSHOT, whose slabs have yet to be summed, hold the events of SPAN.
 */
void snapshot_set_span (struct snapshot *snapshot, enum report_span span);

/* Return the events in the span of SNAPSHOT, of a COUNT with this BASELINE. */
uint64_t snapshot_count (const struct snapshot *snapshot,
                         const uint64_t *count, const uint64_t *baseline);

/* Return the start of the process, as report/rows/processes.h gives it.  */
uint64_t snapshot_start (const struct snapshot *snapshot);

/* Return the microseconds from there to its last reset, rounded up, or 0 if it
   has had none.  */
uint64_t snapshot_reset (const struct snapshot *snapshot);

/* Return the entries of the block in RECORD, and set *SIZE to their bytes.  */
const void *snapshot_block (const struct snapshot *snapshot,
                            const struct stored_record *record,
                            uint64_t *size);

void snapshot_visit_nodes (const struct snapshot *snapshot,
                           void (*visit) (const struct snapshot_node *node,
                                          void *data),
                           void *data);

void snapshot_visit_keys (const struct snapshot *snapshot,
                          void (*visit) (const struct snapshot_key *key,
                                         void *data),
                          void *data);

#endif
