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
               { PROCESS_CHILD_LOST, NOTE_CHILD_LOST },
               { PROCESS_UNIT_REFUSED, NOTE_UNIT_REFUSED } };

void
note_losses (struct report *report, const struct snapshot *snapshot)
{
  for (size_t i = 0; i < sizeof losses / sizeof *losses; i++)
    if (snapshot->flags & losses[i].flag)
      report_note (report, losses[i].kind, NULL);
}

static void
note_no_bytes (struct report *report, const char *cause)
{
  report_add_note (report,
                   (struct note){ .kind = NOTE_NO_BYTES, .cause = cause });
}

void
note_unmetered_heap (struct report *report, const struct snapshot *snapshot)
{
  /* The user has said where the bytes go that the library does not see.  */
  if ((snapshot->flags & PROCESS_HAS_ALLOCATOR)
      && !(snapshot->flags & PROCESS_NEW_BYPASSES))
    return;
  if (!(snapshot->flags & PROCESS_HAS_HEAP))
    note_no_bytes (report, "link with -ldyncount-heap, or preload it; before "
                           "the objects, it needs -Wl,--no-as-needed");
  else if (snapshot->flags & PROCESS_MALLOC_BYPASSES)
    note_no_bytes (
        report,
        "another malloc comes before libdyncount-heap: the program's own, a "
        "sanitizer's, or one that is linked or preloaded first");
  else if (snapshot->flags & PROCESS_BUNDLE_BYPASSES)
    report_note (report, NOTE_BUNDLE_BYTES, NULL);
  else if (snapshot->flags & PROCESS_NEW_BYPASSES)
    report_note (report, NOTE_NEW_BYTES, NULL);
}
