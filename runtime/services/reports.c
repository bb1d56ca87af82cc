/* The services that read the counts: dyncount_report, dyncount_get and
   dyncount_read.  */

#include "runtime/services/services.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "abi/clock.h"
#include "report/rows/notes.h"
#include "report/rows/lookup.h"
#include "runtime/forks.h"
#include "runtime/output.h"
#include "runtime/store.h"
#include "runtime/streams.h"
#include "runtime/threads.h"

/* A child that was made without fork's handlers would see only its parent's
   counts.  */
bool
enter_settled (struct guard *guard)
{
  if (!guard_enter (guard))
    return false;
  if (!forks_have_store () || getpid () != (pid_t)this_process->pid)
    {
      guard_leave (guard);
      return false;
    }
  modules_settle ();
  threads_settle ();
  scopes_settle ();
  slot_write (&this_process->clock, nanoseconds (CLOCK_MONOTONIC));
  return true;
}

/* Return a report of the counts so far, or null.  */
static struct report *
snapshot (const struct report_view *view)
{
  struct guard guard;
  size_t count;

  if (!enter_settled (&guard))
    return NULL;
  modules_store_tables ();

  const struct store_span *chunks = store_chunks (&count);
  guard_leave (&guard);

  struct report *report = report_new (view);
  const char *failure = report
                            ? report_add_store (report, chunks, count,
                                                nanoseconds (CLOCK_MONOTONIC))
                            : strerror (ENOMEM);
  if (!failure)
    return report;
  complain ("cannot make the report: ", failure, NULL);
  if (report)
    report_free (report);
  return NULL;
}

void
serve_report (void)
{
  const int error = errno;
  struct report *report = output_is_wanted () && !forks_store_is_due ()
                              ? snapshot (output_view ())
                              : NULL;

  if (report)
    {
      if (this_process->flags & PROCESS_FORKED
              ? report_has_events (report)
              : report_has_rows (report) || report_notes_cost (report))
        output_report (report);
      report_free (report);
    }
  errno = error;
}

int64_t
serve_get (const char *name)
{
  const int error = errno;
  struct report *report = name ? snapshot (output_view ()) : NULL;
  int64_t count = -1;

  if (report)
    {
      count = report_lookup (report, name);
      report_free (report);
    }
  errno = error;
  return count;
}

int64_t
serve_read (const char *group, const char *name, const char *field,
            long long *value)
{
  static const struct report_view view = { .context = CONTEXT_NONE };
  const int error = errno;
  struct report *report
      = group && name && field && value ? snapshot (&view) : NULL;
  const bool is_found
      = report
        && (strcmp (field, "count") == 0 || !report_lacks_sums (report, group))
        && report_read (report, group, name, field, value);

  report_free (report);
  errno = error;
  return is_found;
}
