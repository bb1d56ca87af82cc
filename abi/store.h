/* The layout of a store: all that one process has counted.

   A store is a series of chunks, each a header and then records.  It lies in
   anonymous memory or, under DYNCOUNT_DATA, in a data file.  A file is
   just chunks end to end: those of the process that made it, and those of any
   guests, which are forked children that could not make files of their own.
   Records are only ever appended, and are complete
   before the `used' field that covers them grows, so a store can be read
   while it is written and after its process is gone.  */

#ifndef DYNCOUNT_ABI_STORE_H
#define DYNCOUNT_ABI_STORE_H

#include "abi/table.h"

#define STORE_MAGIC "dyncount"

/* A data file's name ends in this once its first record is in place.  */
#define STORE_SUFFIX ".dyncount"

/* Every record starts on a multiple of this, so that no two threads write to
   one cache line.  */
#define RECORD_ALIGNMENT 64

/* The sizes of chunks are multiples of this, and so of every page size in use.
   A file may have such gaps of zeros, where a chunk is or was being added.  */
#define CHUNK_UNIT ((size_t)64 * 1024)

/* A chunk of a store, of which SIZE bytes may be read.  */
struct store_span
{
  const void *start;
  size_t size;
};

/* How the command of `dyncount run' ended.  Without `run' it is all zero.  */
struct outcome
{
  uint32_t exit_status;
  uint32_t signal;
  uint64_t has_succeeded;
};

struct chunk_header
{
  char magic[8];
  uint32_t version;
  uint32_t index; /* Its place in its store, from 0.  */
  uint64_t size;  /* This and the next include the header.  */
  uint64_t used;
  /* 0, or for a guest's chunk the offset in the file of that guest's first. */
  uint64_t owner;
  /* `dyncount run' writes this in the first chunk of each file.  */
  struct outcome outcome;
  uint64_t reserved;
};

enum record_kind
{
  /* A process_record.  It is the first record of a store.  */
  RECORD_PROCESS = 1,
  /* A thread_record for THREAD, and for those that inherit its slabs.  */
  RECORD_THREAD,
  /* The table of a unit, whose slots start at FIRST_SLOT of MODULE.  */
  RECORD_TABLE,
  /* A slab: THREAD's copy of all the slots of MODULE.  Without a thread, it
     holds what was counted where no slab was to be had.  */
  RECORD_SLAB,
  /* A slab of MODULE as it was at the last reset, with its stopwatches
     stopped.  It is subtracted, and its extremes mean nothing.  */
  RECORD_BASELINE,
  /* Blocks, of key_entries, stored_stacks and THREAD's stored_nodes.  */
  RECORD_KEYS,
  RECORD_STACKS,
  RECORD_NODES,
  /* A block of THREAD's stored_octaves.  */
  RECORD_OCTAVES,
  /* A switch_state for each counter of the table at FIRST_SLOT of MODULE.  */
  RECORD_SWITCHES,
  /* A block of THREAD's stored_heap_rows.  */
  RECORD_HEAP_ROWS,
  RECORD_LIMIT
};

/* Modules and threads are each numbered from 0 as they appear, with gaps
   only where memory ran out.  Fields that do not apply are TABLE_NONE.  */
struct record_header
{
  uint32_t kind;
  uint32_t module;
  uint32_t thread;
  uint32_t first_slot;
  uint64_t length;   /* Of the contents that follow, without padding.  */
  uint64_t checksum; /* hash_bytes of the fields above.  */
};

/* Return the bytes from the start of a record with contents of this LENGTH
   to the start of the next.  */
static inline uint64_t
record_size (uint64_t length)
{
  return (sizeof (struct record_header) + length + RECORD_ALIGNMENT - 1)
         / RECORD_ALIGNMENT * RECORD_ALIGNMENT;
}

enum process_flag
{
  PROCESS_FORKED = 1 << 0,   /* It matters only if it counted something.  */
  PROCESS_FINISHED = 1 << 1, /* It reached the end of exit.  */
  PROCESS_HAS_HEAP = 1 << 2, /* libdyncount-heap was loaded.  */
  PROCESS_FILE_INCOMPLETE = 1 << 3, /* Later chunks are not in the file.  */
  PROCESS_EVENTS_LOST = 1 << 4,     /* Memory ran out.  */
  /* Values, keys or scopes came before their module had started.  */
  PROCESS_EVENTS_MISSED = 1 << 5,
  /* A process forked from it counted, but not in any file.  */
  PROCESS_CHILD_LOST = 1 << 6,
  /* Another malloc, or operator new, is used instead of libdyncount-heap's. */
  PROCESS_MALLOC_BYPASSES = 1 << 7,
  PROCESS_NEW_BYPASSES = 1 << 8,
  /* Part of the program is of a version that the runtime does not know.  */
  PROCESS_UNIT_REFUSED = 1 << 9,
  /* The program has an allocator under other names, such as je_malloc.  */
  PROCESS_BUNDLE_BYPASSES = 1 << 10,
  /* A function that allocator= names has been called.  */
  PROCESS_HAS_ALLOCATOR = 1 << 11,
  /* Its libdyncount-heap is that of 0.1.0, which meters only bytes.  */
  PROCESS_LACKS_ALLOCATIONS = 1 << 12,
  /* Near STACK_LIMIT, recursion has cut running functions off a stack.  */
  PROCESS_STACKS_CUT = 1 << 13,
  /* A library that was loaded later calls an allocator by its own names.  */
  PROCESS_LIBRARY_BYPASSES = 1 << 14,
  /* One was opened with RTLD_DEEPBIND, or in another namespace.  */
  PROCESS_DEEP_BYPASSES = 1 << 15,
  /* The scopes of some fibres could not be told apart.  */
  PROCESS_FIBRES_MIXED = 1 << 16,
  /* One thread has timed several fibres, so its times may exceed the run's. */
  PROCESS_TIMERS_OVERLAP = 1 << 17,
  /* Scopes were closed early, to let a chain of tail calls run.  */
  PROCESS_TAIL_CALLS_CUT = 1 << 18,
  /* A thread that may have been started in a memory scope was not seen.  */
  PROCESS_THREADS_UNSEEN = 1 << 19,
  /* Code was compiled with cost and -flto, but linked without the plugin.  */
  PROCESS_COST_UNLINKED = 1 << 20,
  /* A library that counts cost cannot reach the words of its threads.  */
  PROCESS_COST_SHARED = 1 << 21,
  PROCESS_FOLLOWS_HEAP = 1 << 22, /* DYNCOUNT_HEAP was set.  */
  /* A signal handler came in the middle of following a block.  */
  PROCESS_HEAP_INTERRUPTED = 1 << 23,
  PROCESS_FREES_UNSEEN = 1 << 24, /* The program called mi_heap_destroy.  */
  /* Results were not taken, to let a chain of tail calls run.  */
  PROCESS_RESULTS_LOST = 1 << 25,
  /* It has called dlopen since it last looked for PROCESS_LIBRARY_BYPASSES. */
  PROCESS_LIBRARY_UNCHECKED = 1 << 26
};

struct process_record
{
  /* The bytes of the data file that hold chunks.  A longer file is being
     extended; a shorter one is truncated.  */
  uint64_t file_size;
  /* CLOCK_MONOTONIC at the last report, reset or exit.  Once the process is
     gone, open timers stop at the latest of this and its threads' clocks.  */
  uint64_t clock;
  uint64_t start_time; /* CLOCK_REALTIME, in nanoseconds like the others.  */
  uint32_t pid;
  uint32_t flags;
  char host[72]; /* Both end in NUL.  */
  char program[72];

  /* Version 1 ends here.  */

  uint64_t file_claimed; /* The bytes of the file that writers have taken.  */
  uint64_t start_clock;  /* CLOCK_MONOTONIC at START_TIME.  */
  uint64_t reset_clock;  /* The same before the last reset, or 0.  */
  /* clock_identity, which says whether a reader has the same monotonic clock.
   */
  uint64_t clock_identity;
  uint64_t pid_identity; /* Likewise for the numbers of processes.  */
};

enum
{
  THREAD_NAME_SIZE = 16
};

struct thread_record
{
  /* The clock is as it was when a timer last started or stopped.  */
  struct meters meters;
  uint32_t owner_count;
  /* Of the last owner.  The name need not end in NUL.  */
  uint32_t id;
  char name[THREAD_NAME_SIZE];

  /* Version 2 ends here.  */

  /* The nanoseconds that its timers have cost, by which the time on its
     stopwatches lags behind the clock.  */
  uint64_t overhead;
};

#define THREAD_RECORD_2_SIZE offsetof (struct thread_record, overhead)

/* The bits of a byte, which the command may change in a running process.  */
enum switch_state
{
  SWITCH_IS_ON = 1 << 0,
  /* These tell of the time since the start, the fork or the last reset.  */
  SWITCH_WAS_ON = 1 << 1,
  SWITCH_WAS_OFF = 1 << 2,
  /* The command, not the program, was the last to switch it.  */
  SWITCH_BY_COMMAND = 1 << 3
};

#define PROCESS_RECORD_1_SIZE offsetof (struct process_record, file_claimed)

/* Followed by USED bytes of entries, each on a multiple of 8.  */
struct block
{
  uint64_t used;
};

/* One key that one thread has seen at the site whose first slot is SLOT of
   MODULE or, if that is TABLE_NONE, in the node whose number is SLOT.  A key
   that has a text is followed by its bytes, with no NUL.  From version 3, the
   name of an address may hold IDENTITY_MARK.  */
struct key_entry
{
  uint64_t count;
  uint64_t baseline; /* The count at the last reset.  */
  uint64_t value;    /* An integer or an address; zero for a string.  */
  uint64_t length;   /* Of its text, if it has one.  */
  uint32_t module;
  uint32_t slot;
};

/* Return the bytes that an entry takes whose key has this LENGTH.  */
static inline uint64_t
key_entry_size (uint64_t length)
{
  return (sizeof (struct key_entry) + length + 7) / 8 * 8;
}

/* One octave of a distribution, whose site is given as in a key_entry.  */
struct stored_octave
{
  uint32_t module;
  uint32_t slot;
  uint64_t octave;
  uint64_t counts[OCTAVE_PARTS];
  uint64_t baselines[OCTAVE_PARTS];
};

/* A thread makes at most so many stacks.  */
#define STACK_LIMIT (UINT32_C (1) << 20)

/* Stacks are numbered from 1, each after its parent.  0 is the empty one.  */
struct stored_stack
{
  uint64_t frame;
  uint32_t number;
  uint32_t parent;
};

/* Some slots of MODULE, for the events under STACK and the frames that were
   inlined there.  They follow this, and then their baseline.  */
struct stored_node
{
  uint32_t module;
  uint32_t first_slot;
  uint32_t slot_count;
  uint32_t stack;
  uint64_t number;
};

static inline uint64_t
stored_node_size (uint64_t slot_count)
{
  return sizeof (struct stored_node) + 2 * slot_count * sizeof (uint64_t);
}

#endif
