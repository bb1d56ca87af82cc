/* The notes of releases 0.1.0 and 0.2.0, which stored only sentences.  This is
   the one place that reads a note's words.  They are the words of those
   releases, so a new or reworded note changes nothing here.  */

#include "report/read/old-notes.h"

#include <string.h>

#include "report/rows/notes.h"

/* How a sentence starts, or what follows "cannot count " in it.  */
struct opening
{
  char words[28];
  enum note_kind kind;
  uint32_t groups;
};

static const struct opening losses[]
    = { { "a data file could not grow", NOTE_FILE_INCOMPLETE, 0 },
        { "memory ran out, so", NOTE_EVENTS_LOST, 0 },
        { "values, keys or timers", NOTE_EVENTS_MISSED, 0 },
        { "a forked process had no", NOTE_CHILD_LOST, 0 },
        { "part of the program needs", NOTE_UNIT_REFUSED, 0 },
        { "no bytes were measured: ", NOTE_NO_BYTES, 0 },
        { "the bytes of an allocator", NOTE_BUNDLE_BYTES, 0 },
        { "the bytes of operator new", NOTE_NEW_BYTES, 0 },
        { "", NOTE_OTHER, 0 } };

static const struct opening omissions[]
    = { { "reads of ", NOTE_READS, 0 },
        { "every read of ", NOTE_SOME_READS, 0 },
        { "accesses to ", NOTE_ACCESSES, 0 },
        { "every call through ", NOTE_SOME_CALLS, 0 },
        { "a ?: at ", NOTE_CHOICE, 0 },
        { "the operations ", NOTE_LINK_TIME_OPS, 0 },
        { "the trips of ", NOTE_TRIPS, 0 },
        { "the keys of ", NOTE_KEYS, 0 },
        { "the time of calls to ", NOTE_CALL_TIME, 0 },
        { "the time of ", NOTE_MEASURE, IN_GROUP (TIME) },
        { "the values of ", NOTE_MEASURE, IN_GROUP (VALUES) },
        { "the memory of ", NOTE_MEASURE, IN_GROUP (MEMORY) },
        { "all the time of ", NOTE_SOME_TIME, 0 },
        { "the requests of ", NOTE_REQUESTS, 0 },
        { "the copies in an array of ", NOTE_ARRAY_COPIES, 0 },
        { "the trivial copies of ", NOTE_TRIVIAL_COPIES, 0 },
        { "", NOTE_OMITTED, 0 } };

/* The options that are not named after their group.  */
static const struct opening options[]
    = { { "call-time=", NOTE_UNMATCHED, IN_GROUP (TIME) },
        { "call-values=", NOTE_UNMATCHED, IN_GROUP (VALUES) },
        { "call-keys=", NOTE_UNMATCHED, IN_GROUP (COUNTERS) },
        { "keys=", NOTE_UNMATCHED, IN_GROUP (COUNTERS) },
        { "at=", NOTE_UNMATCHED, IN_GROUP (COUNTERS) },
        { "allocator=", NOTE_UNMATCHED, IN_GROUP (MEMORY) },
        { "optimized-ops=", NOTE_UNMATCHED, IN_GROUP (OPS) },
        { "variables=", NOTE_UNMATCHED, IN_GROUP (READS) | IN_GROUP (WRITES) },
        { "", NOTE_UNMATCHED, 0 } };

/* If *TEXT starts with START, move past that and return true.  */
static bool
skip (const char **text, const char *start)
{
  const bool is_there = strncmp (*text, start, strlen (start)) == 0;

  *text += is_there ? strlen (start) : 0;
  return is_there;
}

/* Move *TEXT past the first of OPENINGS that fits, and return its note.  */
static struct note
open_note (const char **text, const struct opening *openings)
{
  while (!skip (text, openings->words))
    openings++;
  return (struct note){ .kind = openings->kind, .groups = openings->groups };
}

static const char *
find_last (const char *text, const char *part)
{
  const char *last = NULL;

  for (; (text = strstr (text, part)); text++)
    last = text;
  return last;
}

static uint32_t
groups_of_pattern (const char *pattern)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    {
      const char *rest = pattern;
      if (skip (&rest, group_name (group)) && *rest == '=')
        return UINT32_C (1) << group;
    }
  return open_note (&pattern, options).groups;
}

/* Add the note that said "cannot count WORDS: CAUSE".  */
static void
add_omission (struct report *report, const char *words, const char *cause)
{
  const char *rest = find_last (words, ", and ");

  /* A summary is made again, from the details of all inputs.  */
  if (rest && skip (&rest, ", and ")
      && strcmp (rest + strspn (rest, "0123456789"), " more") == 0)
    return;

  struct note note = open_note (&words, omissions);
  note.subject = words;
  note.cause = cause;
  note.is_loss = strcmp (cause, "it was on for only part of the run") == 0;
  report_add_note (report, note);
}

void
add_old_note (struct report *report, const char *text)
{
  struct arena *arena = &report->scratch;
  const char *rest = text, *end;

  if (skip (&rest, "cannot count ") && (end = find_last (rest, ": ")))
    add_omission (report, arena_string (arena, rest, (size_t)(end - rest)),
                  end + strlen (": "));
  else if ((end = strstr (text, " misses ")))
    report_add_note (
        report, (struct note){ .kind = NOTE_HINT,
                               .subject = arena_string (arena, text,
                                                        (size_t)(end - text)),
                               .cause = end + strlen (" misses "),
                               .groups = groups_of_pattern (text) });
  else
    {
      struct note note = open_note (&rest, losses);

      note.subject = note.kind == NOTE_OTHER ? text : NULL;
      note.cause = note.kind == NOTE_NO_BYTES ? rest : NULL;
      note.is_loss = strstr (text, " could not be read")
                     || strstr (text, " still running");
      report_add_note (report, note);
    }
}

void
add_old_unmatched (struct report *report, const char *pattern)
{
  report_add_note (report,
                   (struct note){ .kind = NOTE_UNMATCHED,
                                  .subject = pattern,
                                  .groups = groups_of_pattern (pattern) });
}
