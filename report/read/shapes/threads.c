/* What rows call a thread.  */

#include <string.h>

#include "report/read/shapes/readers.h"
#include "report/support/thread-name.h"

static const char *
make_label (struct store_reader *store, const struct snapshot_thread *thread)
{
  struct arena *arena = &store->report->scratch;

  if (thread->length < THREAD_RECORD_2_SIZE)
    return arena_concat (arena, "unnamed threads #",
                         numeral_count (thread->number.first + 1).text, NULL);

  struct thread_record record;
  memcpy (&record, thread->record, THREAD_RECORD_2_SIZE);

  char name[THREAD_NAME_SIZE + 1] = "";
  memcpy (name, record.name, sizeof record.name);
  if (store->snapshot->live_pid)
    read_thread_name (store->snapshot->live_pid, record.id, name);
  return arena_concat (
      arena, name, *name ? " (" : "(",
      numeral_plain (wide_unsigned (record.id)).text, ")",
      record.owner_count > 1 ? " and " : NULL,
      numeral_count (record.owner_count - 1).text,
      record.owner_count == 2 ? " earlier thread" : " earlier threads", NULL);
}

const char *
thread_context (struct store_reader *store, uint32_t number)
{
  struct snapshot_thread *thread
      = splits_threads (store)
            ? pair_find (&store->snapshot->threads, number, 0)
            : NULL;

  if (thread && !thread->label)
    {
      const char *label = make_label (store, thread);
      thread->label
          = report_intern_bytes (store->report, label, strlen (label));
      report_label_thread (
          store->report,
          (struct pair_key){ snapshot_start (store->snapshot), number },
          thread->label);
    }
  return thread ? thread->label : NULL;
}
