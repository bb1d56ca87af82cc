/* The table of notes, and their sentences.  */

#include "abi/notes.h"

#include <string.h>

const struct note_info note_table[NOTE_KIND_LIMIT] = {
#define DEF_NOTE(ID, NAME, FLAGS, GROUPS, ...)                                \
  { .name = NAME, .flags = (FLAGS), .groups = (GROUPS), .words = __VA_ARGS__ },
#include "abi/notes.def"
};

/* Return the field of NOTE for which '%' and LETTER stand.  */
static const char *
field (const struct note *note, char letter)
{
  for (enum group group = 0; letter == 'g' && group < GROUP_LIMIT; group++)
    if (note->groups >> group & 1)
      return group_name (group);
  return letter == 's' ? note->subject : letter == 'c' ? note->cause : NULL;
}

/* Fill in FORM from NOTE after the LENGTH bytes at OUT, which may be null.
   Return the new length.  */
static size_t
append (char *out, size_t length, const char *form, const struct note *note)
{
  for (; *form; form++)
    {
      const bool is_field = *form == '%';
      const char *text = is_field ? field (note, *++form) : form;
      const size_t size = !text ? 0 : is_field ? strlen (text) : 1;

      for (size_t i = 0; out && i < size; i++)
        out[length + i] = text[i];
      length += size;
    }
  return length;
}

size_t
note_write (const struct note *note, enum note_part part, char *out)
{
  const struct note_info *info = &note_table[note->kind];
  const bool is_one
      = info->singular && note->subject && strcmp (note->subject, "1") == 0;
  const char *words = is_one ? info->singular : info->words;

  if (part == ONLY_WORDS || !note_has (note, IS_OMISSION))
    return append (out, 0, words, note);

  const size_t length = append (out, 0, "cannot count ", note);
  return append (out, append (out, length, words, note), ": %c", note);
}
