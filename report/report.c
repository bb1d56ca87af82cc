/* The entry points of report.h.  */

#include "report/report.h"

#include <errno.h>
#include <sys/mman.h>

#include "report/format/formats.h"
#include "report/read/slab-sums.h"
#include "report/read/store-rows.h"
#include "report/rows/figures.h"

struct report *
report_new (const struct report_view *view)
{
  struct report *report = mmap (NULL, sizeof *report, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (report == MAP_FAILED)
    return NULL;
  report->view = *view;
  return report;
}

void
report_clear (struct report *report)
{
  if (!report)
    return;
  arena_clear (&report->arena);
  arena_clear (&report->scratch);
  memset (&report->strings, 0,
          sizeof *report - offsetof (struct report, strings));
}

void
report_free (struct report *report)
{
  report_clear (report);
  if (report)
    munmap (report, sizeof *report);
}

struct store_job
{
  const struct store_span *chunks;
  size_t count;
  uint64_t now;
};

static void
add_store (struct report *report, void *data)
{
  const struct store_job *job = data;
  struct snapshot *snapshot
      = snapshot_take (&report->scratch, job->chunks, job->count, job->now);

  snapshot_set_span (snapshot, report->view.span);
  slabs_sum (snapshot);
  /* A forked child that has ended without counting anything is left out.  */
  if (snapshot->has_events || !(snapshot->flags & PROCESS_FORKED)
      || job->now != 0)
    report_add_snapshot (report, snapshot);
}

const char *
report_add_store (struct report *report, const struct store_span *chunks,
                  size_t count, uint64_t now)
{
  return report_try (report, add_store,
                     &(struct store_job){ chunks, count, now });
}

struct amounts_job
{
  enum group group;
  const char *name;
  const uint64_t *amounts;
};

static void
add_amounts (struct report *report, void *data)
{
  const struct amounts_job *job = data;
  const struct row_key key
      = { .group = job->group, .name = report_string (report, job->name) };
  struct row *row = report_row (report, &key);

  row->flags |= ROW_HAS_SITE;
  for (enum figure figure = FIGURE_COUNT; figure < FIGURE_LIMIT; figure++)
    row_add_amount (&report->arena, row, figure, job->amounts[figure]);
  if (report->processes == 0)
    report->processes = 1;
}

bool
report_add_amounts (struct report *report, enum group group, const char *name,
                    const uint64_t *amounts)
{
  return !report_try (report, add_amounts,
                      &(struct amounts_job){ group, name, amounts });
}

bool
report_has_rows (const struct report *report)
{
  return report->row_set.count > 0;
}

bool
report_has_events (const struct report *report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group]; row; row = row->next)
      if (row->count != 0)
        return true;
  return false;
}

struct write_job
{
  int fd;
  int error;
};

static void
write_report (struct report *report, void *data)
{
  struct write_job *job = data;
  struct sink *sink = arena_take (&report->scratch, sizeof *sink);

  sink->fd = job->fd;
  format_listing (sink, listing_new (report));
  sink_flush (sink);
  job->error = sink->error;
}

int
report_write (struct report *report, int fd)
{
  struct write_job job = { fd, 0 };
  return report_try (report, write_report, &job) ? ENOMEM : job.error;
}
