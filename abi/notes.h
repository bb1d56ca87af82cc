/* Notes: what a report says beside its rows.  A note is data, and becomes a
   sentence only to be printed.  Nothing may depend on its words.  */

#ifndef DYNCOUNT_ABI_NOTES_H
#define DYNCOUNT_ABI_NOTES_H

#include <stddef.h>

#include "abi/groups.h"

enum note_kind
{
#define DEF_NOTE(ID, ...) NOTE_##ID,
#include "abi/notes.def"
  NOTE_KIND_LIMIT
};

enum note_flag
{
  /* The report is incomplete.  No filter hides the note, and it stops a gate.
   */
  IS_LOSS = 1 << 0,
  /* The figures of its groups are wrong, except for the counts.  */
  SPOILS_SUMS = 1 << 1,
  /* The sentence is "cannot count WORDS: CAUSE".  */
  IS_OMISSION = 1 << 2,
  /* The subject is the name of a row or family, so --match applies to it.  */
  NAMES_ROW = 1 << 3,
  /* That row may be in another file than the note, so --file does not apply.
   */
  SPANS_FILES = 1 << 4,
  ROW_OMISSION = IS_OMISSION | NAMES_ROW
};

struct note_info
{
  const char *name;
  unsigned flags;
  uint32_t groups; /* For a note that gives none of its own.  */
  const char *words;
  const char *singular; /* If set, replaces WORDS when the subject is "1".  */
};

extern const struct note_info note_table[NOTE_KIND_LIMIT];

/* Any of the strings may be null.  */
struct note
{
  enum note_kind kind;
  const char *subject;
  /* A phrase, which is only printed or tested for equality.  */
  const char *cause;
  uint32_t groups; /* Those that it concerns; 0 if it may concern any.  */
  bool is_loss;    /* It is one, even if its kind does not say so.  */
  /* Where the subject is.  The file is as the compiler spelled it.  */
  const char *function, *file, *path;
};

/* The line for many omissions with one cause names so many, and counts at
   least two more.  */
enum
{
  OMISSION_EXAMPLES = 2
};

static inline bool
note_has (const struct note *note, enum note_flag flag)
{
  return (note_table[note->kind].flags & flag) != 0;
}

enum note_part
{
  ONLY_WORDS, /* Of an omission, only what is not counted.  */
  WHOLE_SENTENCE
};

/* Return the length of this PART of NOTE.  Write it to OUT, with no NUL,
   unless that is null.  */
size_t note_write (const struct note *note, enum note_part part, char *out);

#endif
