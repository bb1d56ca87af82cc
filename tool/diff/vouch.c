/* Whether a new reading can vouch for what an old one measured.  */

#include "tool/diff/vouch.h"

#include <fnmatch.h>
#include <libiberty/libiberty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "report/read/standby.h"
#include "report/report.h"
#include "report/rows/ranks.h"
#include "report/rows/sources.h"
#include "tool/input/merge.h"
#include "tool/support/messages.h"

enum
{
  /* A shell exits with this plus the signal that killed its command.  */
  SHELL_SIGNAL_BASE = 128
};

struct inquiry
{
  const struct comparison *comparison;
  struct report *reports[SIDES];
  struct arena arena;
  /* The rows that are judged, counted something in OLD, and are not in NEW. */
  const struct row **gone;
  size_t gone_count;
  char *doubt;
};

/* Keep a cause why SIDE cannot be judged, unless there is one.  */
static PRINTF_LIKE (3) void doubt (struct inquiry *inquiry, enum side side,
                                   const char *format, ...)
{
  va_list arguments;

  if (inquiry->doubt)
    return;
  va_start (arguments, format);
  char *cause = format_arguments (format, arguments);
  va_end (arguments);
  inquiry->doubt = formatted ("%s is incomplete, so it cannot be judged: %s",
                              inquiry->comparison->paths[side], cause);
  free (cause);
}

static void
check_losses (struct inquiry *inquiry, enum side side)
{
  const struct listing *listing = inquiry->comparison->listings[side];

  for (size_t i = 0; i < listing->note_count; i++)
    if (listing->notes[i]->note.is_loss && note_sentence (listing->notes[i]))
      doubt (inquiry, side, "%s", listing->notes[i]->text);
}

/* Return the signal that ended the run of FACTS, or 0.  */
static uint64_t
signal_of (const struct process_facts *facts)
{
  return !facts->signal && facts->unfinished > 0
                 && facts->exit_status > SHELL_SIGNAL_BASE
                 && facts->exit_status < SHELL_SIGNAL_BASE + NSIG
             ? facts->exit_status - SHELL_SIGNAL_BASE
             : facts->signal;
}

static void
check_outcome (struct inquiry *inquiry, enum side side)
{
  const struct process_facts *facts = &inquiry->reports[side]->facts;
  const struct process_facts *other
      = &inquiry->reports[side == OLD ? NEW : OLD]->facts;
  const uint64_t number = signal_of (facts);
  /* That is how a server is stopped once it has served its load.  */
  const bool was_stopped
      = (number == SIGTERM || number == SIGINT) && number == signal_of (other);

  if (number != 0 && !was_stopped)
    doubt (inquiry, side, "its command was killed by signal %ju (%s)",
           (uintmax_t)number, strsignal ((int)number));
  else if (number == 0 && facts->exit_status != 0
           && facts->exit_status != other->exit_status)
    doubt (inquiry, side, "its command failed with status %ju",
           (uintmax_t)facts->exit_status);
}

/* A process that is killed leaves the same data as one that calls _exit or
   exec, so OLD must show what is usual.  Where that is for some to end so,
   their number may vary, but not at the cost of the others.  */
static void
check_processes (struct inquiry *inquiry)
{
  const struct report *old = inquiry->reports[OLD];
  const struct report *new = inquiry->reports[NEW];
  const uint64_t before = old->facts.unfinished, now = new->facts.unfinished;

  if (now > before
      && (before == 0 || new->processes + before < old->processes + now))
    doubt (
        inquiry, NEW,
        "%ju of its processes did not reach the end of exit, against %ju in "
        "%s: killed, still running, or left by _exit or exec",
        (uintmax_t)now, (uintmax_t)before, inquiry->comparison->paths[OLD]);
}

/* Return the groups in which SIDE has a row to judge.  */
static uint32_t
judged_groups (struct inquiry *inquiry, enum side side)
{
  const struct listing *listing = inquiry->comparison->listings[side];
  struct filter *filter = inquiry->comparison->filter;
  uint32_t groups = 0;

  filter->reading = side;
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        const struct row *row = listing->sections[i].rows[j];

        if (filter_accepts_name (filter, row)
            && filter_finds_field (filter, row)
            && (side == NEW || !row_is_idle (row)))
          groups |= UINT32_C (1) << row->key.group;
      }
  return groups;
}

static void
check_selection (struct inquiry *inquiry)
{
  struct filter *filter = inquiry->comparison->filter;
  const uint32_t measured = judged_groups (inquiry, OLD);
  const uint32_t present = judged_groups (inquiry, NEW);
  uint32_t missing = measured & ~present;
  const char *option = filter_idle_option (filter, &inquiry->arena);

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (filter_accepts_group (filter, group))
      missing |= filter->groups & ~present & UINT32_C (1) << group;
  if (!report_has_rows (inquiry->reports[NEW]))
    doubt (inquiry, NEW, "it has no rows");
  else if (option)
    doubt (inquiry, NEW, "%s matches nothing in it", option);
  else if (present == 0 && filter->field)
    doubt (inquiry, NEW, "no row of it that is asked for has the field %s",
           filter->field);
  else if (missing != 0)
    doubt (inquiry, NEW, "it has no rows to compare in group %s",
           group_name ((enum group)__builtin_ctz (missing)));
  else if (present == 0)
    doubt (inquiry, NEW, "the filters leave none of its rows");
  else if (measured != 0 && !report_has_events (inquiry->reports[NEW])
           && !inquiry->reports[NEW]->view.stacks.needs_frame)
    doubt (inquiry, NEW, "it counted nothing at all");
}

/* List the rows that are gone, and doubt any that has lost its field.  */
static void
check_pairs (struct inquiry *inquiry)
{
  struct filter *filter = inquiry->comparison->filter;

  inquiry->gone
      = arena_array (&inquiry->arena, inquiry->reports[OLD]->row_set.count,
                     sizeof (struct row *));
  for (const struct row_pair *pair = inquiry->comparison->pairs; pair;
       pair = pair->next)
    {
      const struct row *old = pair->rows[OLD], *new = pair->rows[NEW];

      if (!old || row_is_idle (old) || !filter_accepts_name (filter, old))
        continue;
      if (!new &&filter_finds_field (filter, old))
        inquiry->gone[inquiry->gone_count++] = old;
      else if (new &&new->count != 0
               && filter_finds_field (filter, old)
                      != filter_finds_field (filter, new))
        {
          doubt (inquiry, filter_finds_field (filter, old) ? NEW : OLD,
                 "its row %s has no %s", new->key.name, filter->field);
          return;
        }
    }
}

/* Return true if the glob of PATTERN, which is KEY=GLOB, may have selected
   ROW.  */
static bool
selects (const char *pattern, const struct row *row)
{
  const char *sign = strchr (pattern, '='), *glob = sign ? sign + 1 : pattern;
  const char *const names[]
      = { row->key.name, row->family, row->place.function };

  for (size_t i = 0; i < ARRAY_SIZE (names); i++)
    if (names[i] && fnmatch (glob, names[i], 0) == 0)
      return true;
  return false;
}

/* Return true if a pattern of the option of PATTERN has matched in REPORT, and
   would select ROW.  */
static bool
is_still_selected (const struct report *report, const char *pattern,
                   const struct row *row)
{
  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    if (kept->note.kind == NOTE_MATCHED && kept->note.subject
        && strncmp (kept->note.subject, pattern, strcspn (pattern, "=") + 1)
               == 0
        && selects (kept->note.subject, row))
      return true;
  return false;
}

/* A row may be gone because its function was renamed, or its pattern dropped.
 */
static void
check_patterns (struct inquiry *inquiry)
{
  for (const struct kept_note *kept = inquiry->reports[OLD]->notes; kept;
       kept = kept->next)
    for (size_t i = 0; kept->note.kind == NOTE_MATCHED && kept->note.subject
                       && i < inquiry->gone_count;
         i++)
      if (selects (kept->note.subject, inquiry->gone[i])
          && !is_still_selected (inquiry->reports[NEW], kept->note.subject,
                                 inquiry->gone[i]))
        {
          doubt (inquiry, NEW, "it lacks %s, which %s selected",
                 inquiry->gone[i]->key.name, kept->note.subject);
          break;
        }
}

static void
add_string (struct inquiry *inquiry, struct hash_set *set, const char *text)
{
  pair_record (set, &inquiry->arena,
               (uintptr_t)report_string (inquiry->reports[OLD], text), 0,
               sizeof (struct pair_key));
}

static bool
has_string (const struct hash_set *set, const char *text)
{
  return text && pair_find (set, (uintptr_t)text, 0);
}

/* It may be gone because the plugin could not count it, or it was off.  */
static void
check_omissions (struct inquiry *inquiry)
{
  struct report *new = inquiry->reports[NEW];
  struct hash_set omitted[GROUP_LIMIT] = { 0 };

  for (const struct kept_note *kept = new->notes; kept; kept = kept->next)
    for (enum group group = 0; group < GROUP_LIMIT; group++)
      if (note_has (&kept->note, IS_OMISSION)
          && (kept->note.groups >> group & 1))
        add_string (inquiry, &omitted[group],
                    group_table[group].is_by_line ? kept->note.function
                                                  : kept->note.subject);
  for (size_t i = 0; i < inquiry->gone_count; i++)
    {
      const struct row *row = inquiry->gone[i];
      const enum group group = row->key.group;

      if (has_string (&omitted[group], group_table[group].is_by_line
                                           ? row->place.function
                                           : row->key.name)
          || counter_stayed_off (new, group,
                                 report_string (new, row->key.name)))
        {
          doubt (inquiry, NEW, "%s was not counted in it", row->key.name);
          return;
        }
    }
}

/* Return true if PATH is that of a file that is compiled, and not included. */
static bool
is_main_file (const char *path)
{
  static const char *const globs[] = { "*.[cC]",     "*.cc",  "*.cpp",
                                       "*.cxx",      "*.c++", "*.[fF]",
                                       "*.[fF][09]?" };

  for (size_t i = 0; path && i < ARRAY_SIZE (globs); i++)
    if (fnmatch (globs[i], path, 0) == 0)
      return true;
  return false;
}

/* A function that has lost the option `cost' still runs, but as outside code.
 */
static void
check_outside (struct inquiry *inquiry)
{
  struct hash_set called = { 0 };

  for (const struct row_pair *pair = inquiry->comparison->pairs; pair;
       pair = pair->next)
    if (!pair->rows[OLD] && pair->rows[NEW]->key.group == GROUP_OUTSIDE)
      add_string (inquiry, &called, pair->rows[NEW]->key.symbol);
  for (size_t i = 0; i < inquiry->gone_count; i++)
    {
      const struct row_key *key = &inquiry->gone[i]->key;

      if (key->group == GROUP_INSTRUCTIONS && !key->local_to
          && has_string (&called, key->symbol))
        doubt (inquiry, NEW, "%s ran in it, but was compiled without 'cost'",
               key->name);
    }
}

static uint64_t
indirect_calls (const struct report *report)
{
  uint64_t count = 0;

  for (const struct row *row = report->rows[GROUP_OUTSIDE]; row;
       row = row->next)
    count += strcmp (row->key.name, "(indirect)") == 0 ? row->count : 0;
  return count;
}

/* Return true if `cost' shows that no code has run unseen.  Such code would be
   a process of its own, or be called by name or through a pointer.  */
static bool
cost_sees_all (const struct inquiry *inquiry)
{
  const struct report *old = inquiry->reports[OLD];
  const struct report *new = inquiry->reports[NEW];

  return old->rows[GROUP_INSTRUCTIONS] && new->rows[GROUP_INSTRUCTIONS]
         && new->processes >= old->processes &&indirect_calls (new)
                <= indirect_calls (old);
}

/* It may be gone with all of its file, which was built without the plugin, or
   belongs to a program or library that did not run.  Code that has only moved
   and been renamed leaves new rows.  */
static void
check_files (struct inquiry *inquiry)
{
  struct hash_set known = { 0 }, names = { 0 };

  if (cost_sees_all (inquiry))
    return;
  for (const struct row_pair *pair = inquiry->comparison->pairs; pair;
       pair = pair->next)
    if (!pair->rows[OLD] && !row_is_idle (pair->rows[NEW])
        && pair->rows[NEW]->key.group != GROUP_OUTSIDE)
      return;
    else if (pair->rows[OLD] && pair->rows[NEW])
      add_string (inquiry, &known, pair->rows[OLD]->place.path);
  for (struct origin **next
       = hash_set_items (&inquiry->reports[NEW]->editions, &inquiry->arena);
       *next; next++)
    add_string (inquiry, &names, lbasename ((*next)->path));
  for (size_t i = 0; i < inquiry->gone_count; i++)
    {
      const struct place *place = &inquiry->gone[i]->place;

      if (is_main_file (place->path) && !has_string (&known, place->path)
          && !has_string (&names, report_string (inquiry->reports[OLD],
                                                 lbasename (place->path))))
        {
          doubt (
              inquiry, NEW,
              "it has nothing of %s; if that is deleted, leave out its rows",
              place->file);
          return;
        }
    }
}

char *
find_doubt (const struct comparison *comparison)
{
  static void (*const checks[]) (struct inquiry *)
      = { check_processes, check_selection, check_pairs, check_patterns,
          check_omissions, check_outside,   check_files };
  struct inquiry inquiry = { .comparison = comparison,
                             .reports = { comparison->listings[OLD]->report,
                                          comparison->listings[NEW]->report },
                             .arena.escape = &last_resort };

  for (enum side side = OLD; side < SIDES; side++)
    {
      check_losses (&inquiry, side);
      check_outcome (&inquiry, side);
    }
  for (size_t i = 0; i < ARRAY_SIZE (checks) && !inquiry.doubt; i++)
    checks[i](&inquiry);
  arena_clear (&inquiry.arena);
  return inquiry.doubt;
}
