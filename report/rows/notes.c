/* Notes as people read them.  */

#include "report/rows/notes.h"

#include <string.h>

#include "abi/notes.h"
#include "abi/table.h"
#include "report/support/numerals.h"
#include "report/support/sort.h"

#define SUMMARY_END " more"

/* The omissions that have one cause.  */
struct cause
{
  struct pair_key text;
  size_t count, listed;
  const char *examples;
};

const char *
omission_cause (const char *text, const char **subject, size_t *length)
{
  const char *last = NULL;

  if (strncmp (text, OMISSION_PREFIX, strlen (OMISSION_PREFIX)) != 0)
    return NULL;
  *subject = text + strlen (OMISSION_PREFIX);
  for (text = *subject; (text = strstr (text, OMISSION_SEPARATOR)); text++)
    last = text;
  if (!last)
    return NULL;
  *length = (size_t)(last - *subject);
  return last + strlen (OMISSION_SEPARATOR);
}

bool
is_summary_note (const char *text)
{
  const size_t end = strlen (SUMMARY_END);
  const char *subject;
  size_t length;

  return omission_cause (text, &subject, &length) && length > end
         && strstr (subject, ", and ")
         && strncmp (subject + length - end, SUMMARY_END, end) == 0;
}

/* Return the cause of NOTE among CAUSES, or null if it is no omission.  */
static struct cause *
cause_of (struct report *report, struct hash_set *causes,
          const struct note *note, const char **subject, size_t *length)
{
  const char *text = note->kind == NOTE_TEXT
                         ? omission_cause (note->text, subject, length)
                         : NULL;

  return text ? pair_record (causes, &report->scratch,
                             (uintptr_t)report_string (report, text), 0,
                             sizeof (struct cause))
              : NULL;
}

static bool
is_needless_hint (struct report *report, const struct note *note)
{
  const char *end = strstr (note->text, HINT_SEPARATOR);
  const struct note *pattern
      = end && note->kind == NOTE_TEXT
            ? pair_find (&report->note_set,
                         (uintptr_t)report_intern (report, note->text,
                                                   (size_t)(end - note->text)),
                         false)
            : NULL;

  return pattern && pattern->kind == NOTE_MATCHED;
}

static const struct note *
new_note (struct arena *arena, enum note_kind kind, const char *text)
{
  struct note *note = arena_take (arena, sizeof *note);

  *note = (struct note){ .kind = kind, .text = text };
  return note;
}

static int
compare_notes (const void *a, const void *b)
{
  const struct note *first = a, *second = b;
  return strcmp (first->text, second->text);
}

const struct note **
list_notes (struct report *report, size_t *count)
{
  struct arena *arena = &report->scratch;
  const struct note **notes = arena_array (arena, report->note_set.count,
                                           2 * sizeof (struct note *));
  struct hash_set causes = { 0 };
  struct cause *cause;
  const char *subject;
  size_t length, own = 0;

  for (const struct note *note = report->notes; note; note = note->next)
    if (!note->is_hidden && !is_needless_hint (report, note))
      {
        notes[own++] = note;
        if ((cause = cause_of (report, &causes, note, &subject, &length)))
          cause->count++;
      }
  sort_items (arena, notes, own, NULL, compare_notes);

  *count = own;
  for (size_t i = 0; i < own; i++)
    {
      cause = cause_of (report, &causes, notes[i], &subject, &length);
      if (!cause || cause->count <= OMISSION_EXAMPLES + 1)
        continue;
      notes[i] = new_note (arena, NOTE_DETAIL, notes[i]->text);
      if (cause->listed++ < OMISSION_EXAMPLES)
        cause->examples = arena_concat (
            arena, cause->examples ? cause->examples : OMISSION_PREFIX,
            arena_string (arena, subject, length), ", ", NULL);
      if (cause->listed == OMISSION_EXAMPLES)
        notes[(*count)++] = new_note (
            arena, NOTE_TEXT,
            arena_concat (
                arena, cause->examples, "and ",
                numeral_count (cause->count - OMISSION_EXAMPLES).text,
                SUMMARY_END, subject + length, NULL));
    }
  sort_items (arena, notes, *count, NULL, compare_notes);
  return notes;
}

const char *
note_sentence (struct arena *arena, const struct note *note)
{
  if (note->kind == NOTE_UNMATCHED)
    return arena_concat (arena, note->text, " matched nothing", NULL);
  return note->kind == NOTE_TEXT ? note->text : NULL;
}
