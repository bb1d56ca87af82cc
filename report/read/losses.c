/* The notes which say that a process has lost counts.  */

#include "report/read/losses.h"

#include "report/rows/notes.h"

static const struct
{
  enum process_flag flag;
  enum note_kind kind;
} losses[] = { { PROCESS_FILE_INCOMPLETE, NOTE_FILE_INCOMPLETE },
               { PROCESS_EVENTS_LOST, NOTE_EVENTS_LOST },
               { PROCESS_EVENTS_MISSED, NOTE_EVENTS_MISSED },
               { PROCESS_RESULTS_LOST, NOTE_RESULTS_LOST },
               { PROCESS_CHILD_LOST, NOTE_CHILD_LOST },
               { PROCESS_COST_UNLINKED, NOTE_COST_UNLINKED },
               { PROCESS_COST_SHARED, NOTE_COST_SHARED },
               { PROCESS_UNIT_REFUSED, NOTE_UNIT_REFUSED } };

void
note_losses (struct report *report, const struct snapshot *snapshot)
{
  for (size_t i = 0; i < sizeof losses / sizeof *losses; i++)
    if (snapshot->flags & losses[i].flag)
      report_note (report, losses[i].kind, NULL);
}

void
note_scope_limits (struct report *report, const struct snapshot *snapshot)
{
  if (snapshot->flags & PROCESS_FIBRES_MIXED)
    report_note (report, NOTE_FIBRES_MIXED, NULL);
  if (snapshot->flags & PROCESS_TAIL_CALLS_CUT)
    report_note (report, NOTE_TAIL_CALLS_CUT, NULL);
}

#define DEEP_CAUSE                                                            \
  "a library was opened with RTLD_DEEPBIND or dlmopen, and so has its own "   \
  "malloc"
#define MALLOC_CAUSE                                                          \
  "another malloc comes before libdyncount-heap: the program's own, a "       \
  "sanitizer's, or one that is linked or preloaded first"

struct flag_cause
{
  enum process_flag flag;
  const char *cause;
};

static const struct flag_cause missed_bytes[]
    = { { PROCESS_LIBRARY_BYPASSES,
          "a library that dlopen loaded calls an allocator by its own names, "
          "such as mi_malloc" },
        { PROCESS_DEEP_BYPASSES, DEEP_CAUSE },
        { PROCESS_THREADS_UNSEEN, "without libdyncount-heap, a scope does not "
                                  "include the threads that it starts" } };

static void
note_no_bytes (struct report *report, const char *cause)
{
  report_add_note (report,
                   (struct note){ .kind = NOTE_NO_BYTES, .cause = cause });
}

void
note_unmetered_heap (struct report *report, const struct snapshot *snapshot)
{
  for (size_t i = 0; i < sizeof missed_bytes / sizeof *missed_bytes; i++)
    if (snapshot->flags & missed_bytes[i].flag)
      report_add_note (report,
                       (struct note){ .kind = NOTE_LIBRARY_BYTES,
                                      .cause = missed_bytes[i].cause });
  /* The user has said where the bytes go that the library does not see.  */
  if ((snapshot->flags & PROCESS_HAS_ALLOCATOR)
      && !(snapshot->flags & PROCESS_NEW_BYPASSES))
    return;
  if (!(snapshot->flags & PROCESS_HAS_HEAP))
    note_no_bytes (report, "link with -ldyncount-heap, or preload it; before "
                           "the objects, it needs -Wl,--no-as-needed");
  else if (snapshot->flags & PROCESS_MALLOC_BYPASSES)
    note_no_bytes (report, MALLOC_CAUSE);
  else if (snapshot->flags & PROCESS_BUNDLE_BYPASSES)
    report_note (report, NOTE_BUNDLE_BYTES, NULL);
  else if (snapshot->flags & PROCESS_NEW_BYPASSES)
    report_note (report, NOTE_NEW_BYTES, NULL);
}

static const struct flag_cause missed_blocks[] = {
  { PROCESS_MALLOC_BYPASSES, MALLOC_CAUSE },
  { PROCESS_BUNDLE_BYPASSES,
    "the program has an allocator with names of its own, such as je_malloc" },
  { PROCESS_NEW_BYPASSES, "the program's operator new does not call malloc" },
  { PROCESS_LIBRARY_BYPASSES,
    "a library that dlopen loaded calls an allocator by its own names, or "
    "calls its operator new" },
  { PROCESS_LIBRARY_UNCHECKED,
    "a library that dlopen loaded may call an allocator by its own names, or "
    "its operator new; only exit would tell" },
  { PROCESS_DEEP_BYPASSES, DEEP_CAUSE },
  { PROCESS_HEAP_INTERRUPTED, "a signal handler interrupted the allocator, "
                              "and either called it or never returned" },
  { PROCESS_FREES_UNSEEN,
    "those that mi_heap_destroy frees still seem to be held" }
};

static void
note_blocks (struct report *report, const char *cause)
{
  report_add_note (report,
                   (struct note){ .kind = NOTE_BLOCKS, .cause = cause });
}

void
note_unfollowed_heap (struct report *report, const struct snapshot *snapshot)
{
  if (!(snapshot->flags & PROCESS_HAS_HEAP))
    note_blocks (report, "libdyncount-heap was not loaded; use dyncount run "
                         "--heap, on a program that is not static");
  for (size_t i = 0; i < sizeof missed_blocks / sizeof *missed_blocks; i++)
    if (snapshot->flags & missed_blocks[i].flag)
      note_blocks (report, missed_blocks[i].cause);
}
