/* This process's store: chunks of records, in a data file or in memory.  */

#include "runtime/store.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "abi/clock.h"
#include "abi/slot.h"
#include "runtime/data-file.h"
#include "runtime/memory.h"

/* Chunks grow by an eighth of the store, so this many exceed any memory.  */
enum
{
  CHUNK_LIMIT = 512
};

struct process_record *this_process;

static struct store_span spans[CHUNK_LIMIT];
static size_t chunk_count, store_size;

static struct store_span parent_spans[CHUNK_LIMIT];
static size_t parent_chunk_count;

static struct chunk_header *
chunk_at (size_t index)
{
  return (struct chunk_header *)spans[index].start;
}

static struct record_header *
record_at (struct chunk_header *chunk, size_t offset)
{
  return (struct record_header *)((char *)chunk + offset);
}

/* Append a chunk with room for a record of size NEEDED, from the data file
   while that lasts.  */
static bool
add_chunk (size_t needed)
{
  size_t size = sizeof (struct chunk_header) + needed;

  if (size < store_size / 8)
    size = store_size / 8;
  size = (size + CHUNK_UNIT - 1) / CHUNK_UNIT * CHUNK_UNIT;
  if (chunk_count == CHUNK_LIMIT)
    return false;

  struct chunk_header *chunk = data_file_extend (size);
  if (data_file_is_incomplete ())
    store_flag (PROCESS_FILE_INCOMPLETE);
  if (!chunk && !(chunk = map_pages (size)))
    return false;
  chunk->version = STORE_VERSION;
  chunk->index = (uint32_t)chunk_count;
  chunk->size = size;
  chunk->used = sizeof *chunk;
  spans[chunk_count] = (struct store_span){ .start = chunk, .size = size };
  store_size += size;
  __atomic_store_n (&chunk_count, chunk_count + 1, __ATOMIC_RELEASE);
  return true;
}

/* Readers pass over a chunk until it has the magic number, which a chunk gets
   once it has a record.  */
static void
publish_chunk (struct chunk_header *chunk)
{
  uint64_t magic;

  memcpy (&magic, STORE_MAGIC, sizeof magic);
  __atomic_store_n ((uint64_t *)chunk->magic, magic, __ATOMIC_RELEASE);
  data_file_publish ();
}

void *
store_append (struct record_header header, const void *contents)
{
  const size_t size = (size_t)record_size (header.length);
  const bool needs_chunk = chunk_count == 0
                           || size > spans[chunk_count - 1].size
                                         - chunk_at (chunk_count - 1)->used;

  if (header.length > SIZE_MAX / 2 || (needs_chunk && !add_chunk (size)))
    {
      store_flag (PROCESS_EVENTS_LOST);
      return NULL;
    }

  struct chunk_header *chunk = chunk_at (chunk_count - 1);
  struct record_header *record = record_at (chunk, (size_t)chunk->used);
  header.checksum
      = hash_bytes (&header, offsetof (struct record_header, checksum));
  *record = header;
  if (contents)
    memcpy (record + 1, contents, (size_t)header.length);
  __atomic_store_n (&chunk->used, chunk->used + size, __ATOMIC_RELEASE);
  if (needs_chunk)
    publish_chunk (chunk);
  return record + 1;
}

bool
store_has_file (void)
{
  return this_process && data_file_has_chunk ();
}

bool
store_holds (const void *address)
{
  for (size_t i = chunk_count; i-- > 0;)
    if ((uintptr_t)address - (uintptr_t)spans[i].start < spans[i].size)
      return true;
  return false;
}

void
store_flag (enum process_flag flag)
{
  if (this_process)
    __atomic_fetch_or (&this_process->flags, flag, __ATOMIC_RELAXED);
}

void
store_unflag (enum process_flag flag)
{
  if (this_process)
    __atomic_fetch_and (&this_process->flags, ~flag, __ATOMIC_RELAXED);
}

bool
store_start (uint32_t flags)
{
  struct process_record process
      = { .start_time = nanoseconds (CLOCK_REALTIME),
          .start_clock = nanoseconds (CLOCK_MONOTONIC),
          .clock_identity = clock_identity (),
          .pid_identity = pid_identity (),
          .pid = (uint32_t)getpid (),
          .flags = flags };
  struct utsname system;

  if (uname (&system) == 0)
    strncpy (process.host, system.nodename, sizeof process.host - 1);
  if (program_invocation_short_name)
    strncpy (process.program, program_invocation_short_name,
             sizeof process.program - 1);
  data_file_start (&process);
  this_process
      = store_append ((struct record_header){ .kind = RECORD_PROCESS,
                                              .module = TABLE_NONE,
                                              .thread = TABLE_NONE,
                                              .first_slot = TABLE_NONE,
                                              .length = sizeof process },
                      &process);
  return this_process;
}

void
store_forked (void)
{
  memcpy (parent_spans, spans, chunk_count * sizeof *spans);
  parent_chunk_count = chunk_count;
  chunk_count = store_size = 0;
  this_process = NULL;
}

void
store_unmap_parent (void)
{
  /* Code that a signal handler interrupted to fork may still have an address
     in the store, so that stays valid.  */
  for (size_t i = 0; i < parent_chunk_count; i++)
    (void)!mmap ((void *)parent_spans[i].start, parent_spans[i].size,
                 PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
                 0);
}

void
store_visit (enum record_kind kind, void (*visit) (void *contents))
{
  for (size_t i = 0; i < chunk_count; i++)
    for (size_t offset = sizeof (struct chunk_header);
         offset < chunk_at (i)->used;)
      {
        struct record_header *record = record_at (chunk_at (i), offset);
        if (record->kind == kind)
          visit (record + 1);
        offset += (size_t)record_size (record->length);
      }
}

const struct store_span *
store_chunks (size_t *count)
{
  *count = chunk_count;
  return spans;
}
