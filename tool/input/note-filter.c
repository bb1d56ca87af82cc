/* Which notes the user wants to see.  JSON reports keep notes as text, so what
   one is about is known only by its words.  */

#include "tool/input/note-filter.h"

#include <libiberty/libiberty.h>
#include <string.h>

#include "abi/notes.h"
#include "report/read/losses.h"
#include "report/rows/notes.h"

/* How the notes start that concern only some groups: those about patterns, and
   those about omissions.  An option that is named after its group is not
   listed.  */
static const struct
{
  const char *start;
  uint32_t groups;
} topics[] = {
  { "call-time=", IN_GROUP (TIME) },
  { "call-values=", IN_GROUP (VALUES) },
  { "call-keys=", IN_GROUP (COUNTERS) },
  { "keys=", IN_GROUP (COUNTERS) },
  { "allocator=", IN_GROUP (MEMORY) },
  { "at=", IN_GROUP (COUNTERS) },
  { "optimized-ops=", IN_GROUP (OPS) },
  { "variables=", IN_GROUP (READS) | IN_GROUP (WRITES) },
  { OMISSION_PREFIX "reads of ", IN_GROUP (READS) },
  { OMISSION_PREFIX "every read of ", IN_GROUP (READS) },
  { OMISSION_PREFIX "accesses to ", IN_GROUP (READS) | IN_GROUP (WRITES) },
  { OMISSION_PREFIX "every call through ",
    IN_GROUP (CALLS) | IN_GROUP (TARGETS) | IN_GROUP (TIME) | IN_GROUP (VALUES)
        | IN_GROUP (COUNTERS) },
  { OMISSION_PREFIX "a ?: at ", IN_GROUP (BRANCHES) },
  { OMISSION_PREFIX "the operations ", IN_GROUP (OPS) },
  { OMISSION_PREFIX "the trips of ", IN_GROUP (LOOPS) },
  { OMISSION_PREFIX "the values of ", IN_GROUP (VALUES) },
  { OMISSION_PREFIX "the keys of ", IN_GROUP (COUNTERS) },
  { OMISSION_PREFIX "the time of ", IN_GROUP (TIME) },
  { OMISSION_PREFIX "the memory of ", IN_GROUP (MEMORY) },
  { OMISSION_PREFIX "the requests of ", IN_GROUP (MEMORY) },
  { OMISSION_PREFIX "the copies in ", IN_GROUP (COPIES) },
  { OMISSION_PREFIX "the trivial copies of ", IN_GROUP (COPIES) },
};

/* A function that has rows.  */
struct home
{
  struct pair_key function;
  bool is_wanted; /* One of its name is in a file that --file accepts.  */
};

/* Return what follows START in TEXT, or null if that starts otherwise.  */
static const char *
after (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0 ? text + strlen (start)
                                                    : NULL;
}

static bool
accepts_topic (const struct filter *filter, const char *text)
{
  uint32_t groups = 0, wanted = 0;

  for (size_t i = 0; i < ARRAY_SIZE (topics); i++)
    if (after (text, topics[i].start))
      groups = topics[i].groups;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    {
      const char *rest = after (text, group_name (group));

      groups |= (uint32_t)(rest && *rest == '=') << group;
      wanted |= (uint32_t)filter_accepts_group (filter, group) << group;
    }
  return groups == 0 || (groups & wanted);
}

static void
find_homes (const struct filter *filter, struct report *report,
            struct hash_set *homes)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group]; row; row = row->next)
      if (row->place.function)
        {
          struct home *home
              = pair_record (homes, &report->scratch,
                             (uintptr_t)row->place.function, 0, sizeof *home);

          home->is_wanted = home->is_wanted
                            || filter_accepts_ending (filter, GLOB_FILE,
                                                      row->place.path, '/')
                            || filter_accepts_ending (filter, GLOB_FILE,
                                                      row->place.file, '/');
        }
}

/* Return true if the WORDS of an omission end in a function of an unwanted
   file, or in its line or parameter, as in "the trips of parse:12".  */
static bool
is_elsewhere (struct report *report, const struct hash_set *homes,
              const char *words)
{
  const char *colon = strrchr (words, ':');
  const char *end = colon && colon > words && colon[-1] != ':'
                        ? colon
                        : strchr (words, '\0');

  for (const char *c = words; homes->count > 0 && c < end; c++)
    if (c == words || c[-1] == ' ')
      {
        const struct home *home = pair_find (
            homes, (uintptr_t)report_intern (report, c, (size_t)(end - c)), 0);
        if (home)
          return !home->is_wanted;
      }
  return false;
}

static bool
accepts_note (const struct filter *filter, struct report *report,
              const struct hash_set *homes, const char *text)
{
  const char *subject;
  size_t length;

  if (is_loss_note (text))
    return true;
  if (!accepts_topic (filter, text))
    return false;
  if (!omission_cause (text, &subject, &length))
    return true;

  const char *words = arena_string (&report->scratch, subject, length);
  return filter_accepts_ending (filter, GLOB_ROW, words, ' ')
         && !is_elsewhere (report, homes, words);
}

void
hide_unwanted_notes (const struct filter *filter, struct report *report)
{
  struct hash_set homes = { 0 };

  if (filter->globs[GLOB_FILE])
    find_homes (filter, report, &homes);
  for (struct note *note = report->notes; note; note = note->next)
    note->is_hidden = !accepts_note (filter, report, &homes, note->text);
}
