/* What a report holds: rows, merged by identity, and notes.

   Every string in a report is interned, so equal strings are one pointer,
   and is valid UTF-8.  Functions here that allocate may leave by the escape
   of the report's arenas.  */

#ifndef DYNCOUNT_REPORT_ROWS_ROWS_H
#define DYNCOUNT_REPORT_ROWS_ROWS_H

#include "abi/notes.h"
#include "report/rows/view.h"
#include "report/rows/distribution.h"
#include "report/support/hash-set.h"

/* Rows are one if they agree in all this.  Only the name is never null.  */
struct row_key
{
  const char *name;
  const char *symbol;
  const char *local_to; /* The path of the file to which it is private.  */
  const char *context;
  const char *context_local_to;
  /* If the name or the context has a line number, the file of that line.  */
  const char *line_path;
  /* That of the context, or one that splits it further.  See stacks.h.  */
  const struct stack *stack;
  enum group group;
};

struct place
{
  const char *file; /* As the compiler spelled it; null if there is none.  */
  const char *path;
  /* The function of the row's context, else the one that it measures or lies
     in, if any.  */
  const char *function;
  const char *function_path;
  uint32_t line;
  uint32_t function_line;
  /* How many bytes at the end of the path tell it from the report's others, if
     its last part does not.  A listing sets it.  */
  uint32_t distinct_length;
  bool is_one_of_several;       /* It is the busiest of the row's sites.  */
  bool is_in_several_functions; /* Not all of those are in FUNCTION.  */
  bool is_in_several_files;     /* Nor in FILE.  */
  bool function_is_local;
};

enum row_flag
{
  ROW_EXPECTED = 1 << 0, /* __builtin_expect predicts it.  */
  ROW_UNSIGNED = 1 << 1, /* Some of its values are of unsigned type.  */
  /* Without this, the row is a placeholder: the row of zero for a counter
     that has no site, or for a tally that has no key yet.  */
  ROW_HAS_SITE = 1 << 2,
  ROW_OWN_PLACE = 1 << 3,    /* The place is not just that of a site.  */
  ROW_HIDDEN = 1 << 4,       /* The reader asked not to see it.  */
  ROW_SUPERSEDED = 1 << 5,   /* A placeholder that real rows replace.  */
  ROW_SUBTOTAL = 1 << 6,     /* It is the sum of a family in a listing.  */
  ROW_HAS_NAMESAKE = 1 << 7, /* Another differs from it only in line_path.  */
  ROW_IS_BOUND = 1 << 8,     /* A sum of costs that may be higher.  */
  ROW_HAS_STACK = 1 << 9, /* Its context is a stack, if only the empty one.  */
  ROW_HAS_THREAD = 1 << 11,  /* Its context is a thread, if it has one.  */
  ROW_LOOKS_ALIKE = 1 << 12, /* Only its signature tells it from another.  */
  /* Its context comes from the run, so a row without one may be a stand-in. */
  ROW_IS_DYNAMIC = ROW_HAS_STACK | ROW_HAS_THREAD,
  ROW_LACKS_ALLOCATIONS = 1 << 10, /* Not all of them are known.  */
  ROW_LACKS_OVERHEAD = 1 << 13,    /* Some of its time has that in it.  */
  /* Some of its events come from code that keeps no stacks.  */
  ROW_LACKS_STACK = 1 << 14,
  ROW_LACKS_INCLUSIVE = 1 << 15,
  /* --depth has cut the stack of some of its instructions.  */
  ROW_IS_ABRIDGED = 1 << 16
};

struct row
{
  struct row_key key;
  uint64_t count;
  uint64_t place_count; /* The part of it at its place, if that is a site.  */
  const char *family;
  struct place place;
  struct distribution *values; /* Null until it has one.  */
  const char *signature;       /* Of its C++ function, if it has one.  */
  uint64_t *amounts;           /* By figure; null while all are 0.  */
  struct row_part *parts;      /* See parts.h.  */
  struct row *next;            /* In its group.  */
  struct family *subtotal; /* Set by a listing, and valid as long as it.  */
  enum figure ranked_by;   /* Likewise.  See ranks.h.  */
  unsigned flags;
};

struct kept_note
{
  struct note note;
  bool is_hidden; /* It is about rows that the reader asked not to see.  */
  struct kept_note *next;
};

/* See processes.h.  */
struct process_facts
{
  /* How many had not reached the end of exit: they were running, were killed,
     or left by _exit or exec.  */
  uint64_t unfinished;
  uint64_t last_start; /* Of those.  */
  /* The exit status of the command of `dyncount run', or the signal that
     killed it.  Of several commands, the greatest.  */
  uint64_t exit_status, signal;
  uint64_t succeeded; /* 1 if it did, though a process was unfinished.  */
  /* Of pair_keys: the start of a process, and the microseconds from there to
     its last dyncount_reset.  */
  struct hash_set resets;
  struct hash_set threads; /* Of thread_labels.  */
};

struct report
{
  struct report_view view;
  struct arena arena;   /* Lasts as long as the report.  */
  struct arena scratch; /* Cleared by each function of report.h.  */
  /* All from here on is zero in an empty report.  */
  struct hash_set strings, row_set, note_set;
  struct hash_set site_counts; /* For rows with several sites.  */
  struct hash_set origins, editions, builds; /* See sources.h.  */
  struct hash_set stacks;
  struct hash_set parts;    /* See parts.h.  */
  struct hash_set switches; /* See standby.h.  */
  void *workspace;          /* For stacks.c.  */
  size_t workspace_size;
  struct row *rows[GROUP_LIMIT];
  size_t row_counts[GROUP_LIMIT];
  struct row *stackless[GROUP_LIMIT]; /* See stacks.h.  */
  struct kept_note *notes;            /* See notes.h.  */
  uint64_t processes;
  struct process_facts facts;
  uint64_t additions; /* How many stores and reports it has begun to take.  */
  /* Of the process that started first.  JSON input has neither.  */
  const char *program;
  uint64_t start_time; /* In nanoseconds since 1970.  */
};

/* Call WORK.  Return null, or the cause if it was abandoned.  */
const char *report_try (struct report *report,
                        void (*work) (struct report *report, void *data),
                        void *data);

/* Return REPORT's copy of the LENGTH bytes at TEXT, which are UTF-8 without
 * NUL.  */
const char *report_intern (struct report *report, const char *text,
                           size_t length);

/* Likewise for any bytes from a program.  Those that differ stay different. */
const char *report_intern_bytes (struct report *report, const char *bytes,
                                 size_t length);

/* Likewise for a string that may be null, or not UTF-8.  */
const char *report_string (struct report *report, const char *text);

uint64_t row_key_hash (const struct row_key *key);

/* Return the row for KEY, a new one if need be.  */
struct row *report_row (struct report *report, const struct row_key *key);

/* Return the row for KEY, or null.  */
struct row *report_find_row (const struct report *report,
                             const struct row_key *key);

/* Set the line_path of ROW from its name, context and place.  */
void row_set_line_path (struct row *row);

/* Return true if ROW is named after the function that holds its sites.  */
bool row_lies_in_its_function (const struct row *row);

/* Return true if ROW has a sum but no events.  In an interval, that is a loop
   whose visit began earlier and has made more trips.  */
static inline bool
row_has_only_sum (const struct row *row)
{
  return row->count == 0 && row->values
         && !wide_equal (row->values->sum, wide_unsigned (0));
}

/* Add VALUES to the distribution of ROW, but not to its count.  */
void row_add_values (struct report *report, struct row *row,
                     const struct distribution *values);

#endif
