/* The notes of a report.  */

#ifndef DYNCOUNT_REPORT_ROWS_NOTES_H
#define DYNCOUNT_REPORT_ROWS_NOTES_H

#include "report/rows/rows.h"

/* Add NOTE to REPORT unless it is there.  Its strings are copied, and its
   kind supplies the defaults for GROUPS and IS_LOSS.  */
void report_add_note (struct report *report, struct note note);

/* Likewise for a note that has a KIND and at most a SUBJECT.  */
void report_note (struct report *report, enum note_kind kind,
                  const char *subject);

/* Likewise for a NOTE from a table or a JSON report, whose kind has this NAME.
   If a later release wrote it and the kind is not known, TEXT is shown.  */
void report_add_stored_note (struct report *report, struct note note,
                             const char *name, const char *text);

/* Return a loss of REPORT, or null if it has none.  */
const struct note *report_loss (const struct report *report);

/* Return true if a note of REPORT is about cost.  It may say why there are no
   rows.  */
bool report_notes_cost (const struct report *report);

/* Return true if a note says that the sums of GROUP are wrong.  */
bool report_lacks_sums (const struct report *report, const char *group);

/* Return this PART of NOTE as a string.  */
const char *note_string (struct arena *arena, const struct note *note,
                         enum note_part part);

enum note_role
{
  LISTED_PRINTED,
  LISTED_DETAIL, /* A summary stands for it.  */
  LISTED_REPEAT, /* An earlier note has the same sentence.  */
  LISTED_MATCHED /* It is of NOTE_MATCHED, which only JSON reports show.  */
};

struct listed_note
{
  struct note note;
  const char *text; /* Its sentence.  */
  enum note_role role;
};

/* Return the notes of REPORT that are not hidden, sorted, and set *COUNT.
   Where many omissions have one cause, there is a summary too.  */
const struct listed_note **list_notes (struct report *report, size_t *count);

/* Return the sentence of NOTE, or null if people need not read it.  */
static inline const char *
note_sentence (const struct listed_note *note)
{
  return note->role == LISTED_PRINTED ? note->text : NULL;
}

#endif
