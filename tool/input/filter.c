/* Which rows the user wants to see.  */

#include "tool/input/filter.h"

#include <fnmatch.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "report/rows/figures.h"
#include "report/rows/notes.h"
#include "report/rows/stacks.h"
#include "report/support/numerals.h"

struct glob
{
  const char *pattern;
  bool excludes;
  unsigned matches; /* A bit for each reading in which it has matched.  */
  struct glob *next;
};

static const char *const options[] = {
  [GLOB_ROW] = "--match=", [GLOB_FRAME] = "--within=", [GLOB_FILE] = "--file="
};

void
filter_add (struct filter *filter, enum glob_subject subject,
            const char *pattern, enum glob_effect effect)
{
  struct glob *glob = XNEW (struct glob);

  *glob = (struct glob){ .pattern = pattern,
                         .excludes = effect == GLOB_EXCLUDES,
                         .next = filter->globs[subject] };
  filter->globs[subject] = glob;
}

/* A name such as operator[] also matches itself.  */
static bool
matches (const char *pattern, const char *text)
{
  return text
         && (fnmatch (pattern, text, 0) == 0 || strcmp (pattern, text) == 0);
}

static bool
matches_row (const char *pattern, const struct row *row)
{
  if (matches (pattern, row->key.name) || matches (pattern, row->family))
    return true;
  if (!row->key.context || !strchr (pattern, '@'))
    return false;

  char *label = concat (row->key.name, " @ ", row->key.context, NULL);
  const bool is_match = matches (pattern, label);
  free (label);
  return is_match;
}

/* Return true if PATTERN matches FILE, or PATH from any directory on.  */
static bool
matches_file (const char *pattern, const char *file, const char *path)
{
  if (matches (pattern, file))
    return true;
  while (!matches (pattern, path))
    {
      path = path ? strchr (path, '/') : NULL;
      if (!path)
        return false;
      path++;
    }
  return true;
}

static bool
accepts_place (struct filter *filter, const struct place *place)
{
  bool has_match = !filter->globs[GLOB_FILE];

  for (struct glob *glob = filter->globs[GLOB_FILE]; glob; glob = glob->next)
    if (matches_file (glob->pattern, place->file, place->path))
      {
        glob->matches |= 1U << filter->reading;
        has_match = true;
      }
  return has_match;
}

bool
filter_wants_file (const char *file, const char *path, void *data)
{
  struct filter *filter = data;
  char *new_file = mapped_path (*filter->maps, file);
  char *new_path = mapped_path (*filter->maps, path);
  const bool is_wanted = accepts_place (
      filter, &(struct place){ .file = new_file ? new_file : file,
                               .path = new_path ? new_path : path });

  free (new_file);
  free (new_path);
  return is_wanted;
}

bool
filter_accepts_group (const struct filter *filter, enum group group)
{
  return (!filter->groups || (filter->groups >> group & 1))
         && (!filter->field || figure_named (group, filter->field));
}

bool
filter_finds_field (struct filter *filter, const struct row *row)
{
  struct wide value;

  if (filter->field
      && !row_figure (row, figure_named (row->key.group, filter->field),
                      &value))
    return false;
  return filter->has_seen_field = true;
}

bool
filter_accepts_name (struct filter *filter, const struct row *row)
{
  bool needs_match = false, has_match = false, is_excluded = false;

  if (!filter_accepts_group (filter, row->key.group))
    return false;
  for (struct glob *glob = filter->globs[GLOB_ROW]; glob; glob = glob->next)
    {
      needs_match |= !glob->excludes;
      if (matches_row (glob->pattern, row))
        {
          glob->matches |= 1U << filter->reading;
          *(glob->excludes ? &is_excluded : &has_match) = true;
        }
    }
  return accepts_place (filter, &row->place) && !is_excluded
         && (has_match || !needs_match);
}

unsigned
filter_judge_frame (const char *name, void *data)
{
  const struct filter *filter = data;
  unsigned verdict = 0;

  for (struct glob *glob = filter->globs[GLOB_FRAME]; glob; glob = glob->next)
    if (matches (glob->pattern, name))
      {
        glob->matches |= 1U << filter->reading;
        verdict |= glob->excludes ? FRAME_IS_SKIPPED : FRAME_IS_WANTED;
      }
  return verdict;
}

/* Return true if the globs of this SUBJECT let NOTE through.  */
static bool
globs_accept_note (const struct filter *filter, enum glob_subject subject,
                   const struct note *note)
{
  bool needs_match = false, has_match = false;

  for (const struct glob *glob = filter->globs[subject]; glob;
       glob = glob->next)
    {
      const bool is_match
          = subject == GLOB_FILE
                ? matches_file (glob->pattern, note->file, note->path)
                : matches (glob->pattern, note->subject);

      if (is_match && glob->excludes)
        return false;
      needs_match |= !glob->excludes;
      has_match |= is_match;
    }
  return has_match || !needs_match;
}

void
filter_notes (const struct filter *filter, struct report *report)
{
  uint32_t groups = 0;

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    groups |= (uint32_t)filter_accepts_group (filter, group) << group;
  for (struct kept_note *kept = report->notes; kept; kept = kept->next)
    {
      const struct note *note = &kept->note;

      kept->is_hidden
          = !note->is_loss
            && ((note->groups && !(note->groups & groups))
                || (note_has (note, NAMES_ROW)
                    && !globs_accept_note (filter, GLOB_ROW, note))
                || (note->path && !note_has (note, SPANS_FILES)
                    && !globs_accept_note (filter, GLOB_FILE, note)));
    }

  for (size_t i = 0; i < ARRAY_SIZE (options); i++)
    for (const struct glob *glob = filter->globs[i]; glob; glob = glob->next)
      if (!glob->matches && !glob->excludes)
        report_note (
            report, NOTE_UNMATCHED,
            arena_concat (&report->arena, options[i], glob->pattern, NULL));
  if (filter->field && !filter->has_seen_field)
    report_note (
        report, NOTE_UNMATCHED,
        arena_concat (&report->arena, "--field=", filter->field, NULL));
}

const char *
filter_idle_option (const struct filter *filter, struct arena *arena)
{
  for (size_t i = 0; i < ARRAY_SIZE (options); i++)
    for (const struct glob *glob = filter->globs[i]; glob; glob = glob->next)
      if (!(glob->matches >> filter->reading & 1) && !glob->excludes)
        return arena_concat (arena, options[i], glob->pattern, NULL);
  return NULL;
}

static void
note_stackless_events (struct report *report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (stackless_count (report, group) != 0)
      report_add_note (
          report, (struct note){ .kind = NOTE_NOT_WITHIN,
                                 .subject = numeral_keep (
                                     &report->arena,
                                     numeral_plain (wide_unsigned (
                                         stackless_count (report, group)))),
                                 .groups = UINT32_C (1) << group });
}

void
filter_apply (struct filter *filter, struct report *report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = report->rows[group]; row; row = row->next)
      if (!filter_accepts_name (filter, row)
          || !filter_finds_field (filter, row)
          || row->count < filter->min_count || row->count > filter->max_count)
        row->flags |= ROW_HIDDEN;
  note_stackless_events (report);
  filter_notes (filter, report);
}
