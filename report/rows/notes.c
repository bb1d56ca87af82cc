/* The notes of a report.  */

#include "report/rows/notes.h"

#include <string.h>

#include "report/support/numerals.h"
#include "report/support/sort.h"

/* The omissions that have one cause.  */
struct cause
{
  struct pair_key phrase;
  size_t count, listed;
  struct note summary;
};

static bool
is_note (const void *item, const void *key)
{
  const struct note *a = item, *b = key;
  return a->kind == b->kind && a->subject == b->subject && a->cause == b->cause
         && a->groups == b->groups && a->is_loss == b->is_loss
         && a->function == b->function && a->file == b->file
         && a->path == b->path;
}

static uint64_t
note_hash (const struct note *note)
{
  uint64_t hash = hash_mix (note->kind, (uintptr_t)note->subject * 256);

  hash = hash_mix (hash, (uintptr_t)note->cause + note->groups);
  hash = hash_mix (hash, (uintptr_t)note->function);
  return hash_mix (hash, (uintptr_t)note->path * 3 + (uintptr_t)note->file);
}

void
report_add_note (struct report *report, struct note note)
{
  note.subject = report_string (report, note.subject);
  note.cause = report_string (report, note.cause);
  note.function = report_string (report, note.function);
  note.file = report_string (report, note.file);
  note.path = report_string (report, note.path);
  note.groups = note.groups ? note.groups : note_table[note.kind].groups;
  note.is_loss |= note_has (&note, IS_LOSS);

  void **place = hash_set_place (&report->note_set, &report->arena,
                                 note_hash (&note), is_note, &note);
  if (!*place)
    {
      struct kept_note *kept = arena_take (&report->arena, sizeof *kept);

      *kept = (struct kept_note){ .note = note, .next = report->notes };
      *place = report->notes = kept;
    }
}

void
report_note (struct report *report, enum note_kind kind, const char *subject)
{
  report_add_note (report, (struct note){ .kind = kind, .subject = subject });
}

void
report_add_stored_note (struct report *report, struct note note,
                        const char *name, const char *text)
{
  note.kind = 0;
  while (note.kind < NOTE_OTHER
         && strcmp (name, note_table[note.kind].name) != 0)
    note.kind++;
  if (note.kind == NOTE_OTHER)
    note.subject = text;
  /* Summaries are made again, from the notes of all inputs.  */
  if (note.kind != NOTE_SUMMARY)
    report_add_note (report, note);
}

const struct note *
report_loss (const struct report *report)
{
  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    if (kept->note.is_loss)
      return &kept->note;
  return NULL;
}

bool
report_notes_cost (const struct report *report)
{
  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    if (kept->note.groups & COST_GROUPS)
      return true;
  return false;
}

bool
report_lacks_sums (const struct report *report, const char *group)
{
  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    for (enum group i = 0; i < GROUP_LIMIT; i++)
      if (note_has (&kept->note, SPOILS_SUMS) && (kept->note.groups >> i & 1)
          && strcmp (group, group_name (i)) == 0)
        return true;
  return false;
}

const char *
note_string (struct arena *arena, const struct note *note, enum note_part part)
{
  char *text = arena_take (arena, note_write (note, part, NULL) + 1);

  note_write (note, part, text);
  return text;
}

/* Return true if NOTE says that a pattern missed, though a unit matched it. */
static bool
is_outdated (const struct report *report, const struct note *note)
{
  const struct note matched
      = { .kind = NOTE_MATCHED, .subject = note->subject };

  return (note->kind == NOTE_UNMATCHED || note->kind == NOTE_HINT)
         && hash_set_find (&report->note_set, note_hash (&matched), is_note,
                           &matched);
}

static struct listed_note *
new_listed_note (struct arena *arena, const struct note *note)
{
  struct listed_note *listed = arena_take (arena, sizeof *listed);

  listed->note = *note;
  listed->text = note_string (arena, note, WHOLE_SENTENCE);
  listed->role = note->kind == NOTE_MATCHED ? LISTED_MATCHED : LISTED_PRINTED;
  return listed;
}

static int
compare_notes (const void *a, const void *b)
{
  const struct listed_note *first = a, *second = b;
  const int order = strcmp (first->text, second->text);

  /* Of those with one sentence the first is printed, so a loss goes first.  */
  return order != 0 ? order : second->note.is_loss - first->note.is_loss;
}

/* Return the entry of CAUSES for LISTED, or null if it is not an omission that
   is to be printed.  */
static struct cause *
cause_of (struct arena *arena, struct hash_set *causes,
          const struct listed_note *listed)
{
  return listed->role == LISTED_PRINTED
                 && note_has (&listed->note, IS_OMISSION)
             ? pair_record (causes, arena, (uintptr_t)listed->note.cause,
                            listed->note.is_loss, sizeof (struct cause))
             : NULL;
}

/* Let the summary of CAUSE stand for NOTE.  Return true if that completes its
   words.  */
static bool
summarise (struct arena *arena, struct cause *cause, const struct note *note)
{
  if (cause->listed++ >= OMISSION_EXAMPLES)
    return false;

  const bool is_last = cause->listed == OMISSION_EXAMPLES;
  const char *words = arena_concat (
      arena, cause->summary.subject ? cause->summary.subject : "",
      note_string (arena, note, ONLY_WORDS), ", ", is_last ? "and " : NULL,
      numeral_count (cause->count - OMISSION_EXAMPLES).text, " more", NULL);

  cause->summary = (struct note){ .kind = NOTE_SUMMARY,
                                  .subject = words,
                                  .cause = note->cause,
                                  .is_loss = note->is_loss };
  return is_last;
}

const struct listed_note **
list_notes (struct report *report, size_t *count)
{
  struct arena *arena = &report->scratch;
  struct listed_note **notes = arena_array (arena, report->note_set.count,
                                            2 * sizeof (struct listed_note *));
  struct hash_set causes = { 0 };
  struct cause *cause;
  size_t own = 0;

  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    if (!kept->is_hidden && !is_outdated (report, &kept->note))
      notes[own++] = new_listed_note (arena, &kept->note);
  sort_items (arena, notes, own, NULL, compare_notes);
  for (size_t i = 0; i < own; i++)
    if (i > 0 && strcmp (notes[i - 1]->text, notes[i]->text) == 0)
      notes[i]->role = LISTED_REPEAT;
    else if ((cause = cause_of (arena, &causes, notes[i])))
      cause->count++;

  *count = own;
  for (size_t i = 0; i < own; i++)
    if ((cause = cause_of (arena, &causes, notes[i]))
        && cause->count > OMISSION_EXAMPLES + 1)
      {
        notes[i]->role = LISTED_DETAIL;
        if (summarise (arena, cause, &notes[i]->note))
          notes[(*count)++] = new_listed_note (arena, &cause->summary);
      }
  sort_items (arena, notes, *count, NULL, compare_notes);
  return (const struct listed_note **)notes;
}
