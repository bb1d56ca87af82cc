/* Reading data files.  A file is mapped, not copied, since that is how the
   words of a running program can be read whole and in order.  */

#include "tool/input/read-data.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "report/read/slab-sums.h"
#include "report/report.h"
#include "tool/input/liveness.h"

enum
{
  /* Several times as many as one process ever makes.  */
  CHUNK_LIMIT = 4096,
  /* How often a file may prove to have grown since it was mapped.  */
  GROWTH_LIMIT = 100
};

static const char truncated[] = "truncated";
static const char bad_chunk[] = "damaged: a chunk has a bad header";

/* The chunks of one process.  */
struct store
{
  struct pair_key owner;
  struct store_span *chunks;
  size_t count, capacity;
  struct store *next;
};

struct data_job
{
  const char *bytes;
  size_t size;
  int fd; /* -1 if the bytes are not mapped from a file.  */
  enum open_timers timers;
  bool is_running;
  struct report *report;
  /* If set, gets each running process instead, from a mapping that it may
     change.  */
  snapshot_visitor *visit;
  void *data;
  /* It outlasts the report's scratch arena, which each store clears.  */
  struct arena arena;
};

/* The job whose mapping is being read.  */
static const struct data_job *volatile mapped_job;

bool
is_data (const void *bytes, size_t size)
{
  const size_t length = strlen (STORE_MAGIC);

  /* A console log may start with the same word, but no version follows.  */
  return size >= length && memcmp (bytes, STORE_MAGIC, length) == 0
         && (size < length + sizeof (uint32_t)
             || memchr ((const char *)bytes + length, 0, sizeof (uint32_t)));
}

static const struct process_record *
find_process (const struct arena *arena, const struct data_job *job)
{
  const struct chunk_header *chunk = (const void *)job->bytes;
  const size_t start = sizeof *chunk + sizeof (struct record_header);

  if (job->size >= strlen (STORE_MAGIC) && !is_data (job->bytes, job->size))
    arena_fail (arena, "not a data file, or damaged at its start");
  if (job->size < start + PROCESS_RECORD_1_SIZE)
    arena_fail (arena, truncated);
  if (chunk->version > STORE_VERSION
      && __builtin_bswap32 (chunk->version) <= STORE_VERSION)
    arena_fail (arena, "written on a machine of the other byte order");
  if (chunk->version > STORE_VERSION)
    arena_fail (arena, "written by a newer dyncount");
  if (((const struct record_header *)(chunk + 1))->kind != RECORD_PROCESS)
    arena_fail (arena, "damaged: it does not describe one process");
  return (const void *)(job->bytes + start);
}

static void
add_chunk (struct arena *arena, struct store *store, struct store_span chunk)
{
  if (store->count == CHUNK_LIMIT)
    arena_fail (arena, bad_chunk);
  if (store->count == store->capacity)
    {
      struct store_span *old = store->chunks;

      store->capacity = 2 * store->capacity + 1;
      store->chunks = arena_array (arena, store->capacity, sizeof chunk);
      if (old)
        memcpy (store->chunks, old, store->count * sizeof chunk);
    }
  store->chunks[store->count++] = chunk;
}

/* Return the stores in the first END bytes of JOB's file, in the order in
   which they begin.  Other processes may be adding chunks to it.  */
static struct store *
find_stores (struct arena *arena, const struct data_job *job, uint64_t end)
{
  struct hash_set stores = { 0 };
  struct store *first = NULL, **last = &first;

  for (uint64_t offset = 0, size; offset < end; offset += size)
    {
      const struct chunk_header *chunk = (const void *)(job->bytes + offset);

      if (end - offset < sizeof *chunk)
        arena_fail (arena, bad_chunk);

      const bool is_ready
          = __atomic_load_n ((const uint64_t *)chunk->magic, __ATOMIC_ACQUIRE);
      size = slot_read (&chunk->size);
      /* Only a file with guests has gaps.  */
      if (!is_ready && ((const struct chunk_header *)job->bytes)->version > 1)
        {
          size = size ? size : CHUNK_UNIT;
          if (size % CHUNK_UNIT != 0 || size > end - offset)
            arena_fail (arena, bad_chunk);
          continue;
        }
      if (size == 0 || size % RECORD_ALIGNMENT != 0 || size > end - offset)
        arena_fail (arena, bad_chunk);

      struct store *store
          = pair_record (&stores, arena, chunk->owner, 0, sizeof *store);
      if (store->count == 0)
        {
          *last = store;
          last = &store->next;
        }
      add_chunk (arena, store,
                 (struct store_span){ .start = chunk, .size = (size_t)size });
    }
  return first;
}

/* Return the clock of the process of STORE if it still runs, else 0.  */
static uint64_t
clock_of (const struct data_job *job, const struct store *store)
{
  const struct chunk_header *chunk = store->chunks[0].start;
  const size_t start = sizeof *chunk + sizeof (struct record_header);

  return job->fd >= 0
                 && store->chunks[0].size
                        >= start + sizeof (struct process_record)
             ? running_clock (
                 chunk, (const void *)((const char *)chunk + start), job->fd)
             : 0;
}

static void
add_data (struct report *report, void *data)
{
  struct data_job *job = data;
  struct arena *arena = &job->arena;

  arena->escape = report->scratch.escape;

  const struct process_record *process = find_process (arena, job);
  const uint64_t end = __atomic_load_n (&process->file_size, __ATOMIC_ACQUIRE);

  if (end > job->size)
    arena_fail (arena, truncated);

  const struct store *stores = find_stores (arena, job, end);
  if (!stores)
    arena_fail (arena, bad_chunk);
  /* A damaged file must add nothing, so its guests are checked first.  */
  for (const struct store *guest = stores->next; guest; guest = guest->next)
    {
      slabs_sum (
          snapshot_take (&report->scratch, guest->chunks, guest->count, 0));
      arena_clear (&report->scratch);
    }
  for (const struct store *store = stores; store; store = store->next)
    {
      const uint64_t clock = clock_of (job, store);

      if (job->visit)
        {
          if (clock != 0)
            job->visit (snapshot_take (&report->scratch, store->chunks,
                                       store->count, 0),
                        job->data);
          continue;
        }

      const char *cause
          = report_add_store (report, store->chunks, store->count,
                              job->timers == TIMERS_UP_TO_NOW ? clock : 0);

      job->is_running |= clock != 0;
      if (cause)
        arena_fail (arena, cause);
    }
}

static const char *
run_job (struct data_job *job)
{
  const char *cause = report_try (job->report, add_data, job);

  arena_clear (&job->arena);
  return cause;
}

const char *
read_data_bytes (struct report *report, const void *bytes, size_t size)
{
  return run_job (&(struct data_job){
      .bytes = bytes, .size = size, .fd = -1, .report = report });
}

/* Pages past the end of a file that has shrunk raise SIGBUS.  The code that
   touches them holds no lock and only arenas, so it can be abandoned.  */
static void
abandon_mapping (int number, siginfo_t *fault, void *context)
{
  const struct data_job *job = mapped_job;

  (void)context;
  if (job && (uintptr_t)fault->si_addr - (uintptr_t)job->bytes < job->size)
    arena_fail (&job->report->scratch, "truncated while it was being read");
  signal (number, SIG_DFL);
  raise (number);
}

static const char *
read_mapping (struct data_job *job)
{
  const struct sigaction action = { .sa_sigaction = abandon_mapping,
                                    .sa_flags = SA_SIGINFO | SA_NODEFER };
  void *pages
      = mmap (NULL, job->size, PROT_READ | (job->visit ? PROT_WRITE : 0),
              MAP_SHARED, job->fd, 0);

  if (pages == MAP_FAILED)
    return strerror (errno);
  sigaction (SIGBUS, &action, NULL);
  job->bytes = pages;
  mapped_job = job;

  const char *cause = run_job (job);
  mapped_job = NULL;
  munmap (pages, job->size);
  return cause;
}

static const char *
map_and_read (struct data_job job, bool *is_running)
{
  const char *cause = truncated;

  for (int i = 0; i < GROWTH_LIMIT && cause == truncated; i++)
    {
      struct stat status;

      if (fstat (job.fd, &status) != 0)
        return strerror (errno);
      if (status.st_size == 0)
        return "empty: its process could not write it";
      if ((uint64_t)status.st_size <= job.size)
        break;
      if ((uint64_t)status.st_size > SIZE_MAX)
        return strerror (EFBIG);
      job.size = (size_t)status.st_size;
      cause = read_mapping (&job);
    }
  *is_running = job.is_running;
  return cause;
}

const char *
read_data_file (struct report *report, int fd, enum open_timers timers,
                bool *is_running)
{
  return map_and_read (
      (struct data_job){ .fd = fd, .timers = timers, .report = report },
      is_running);
}

const char *
visit_running (struct report *workspace, int fd, snapshot_visitor *visit,
               void *data)
{
  bool is_running;

  return map_and_read (
      (struct data_job){
          .fd = fd, .report = workspace, .visit = visit, .data = data },
      &is_running);
}
