/* Which rows the user wants to see.  */

#include "tool/input/filter.h"

#include <fnmatch.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "report/rows/figures.h"
#include "tool/input/note-filter.h"

struct glob
{
  const char *pattern;
  bool excludes;
  bool has_matched;
  struct glob *next;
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

static bool
matches_ending (const char *pattern, const char *text, char separator)
{
  while (!matches (pattern, text))
    {
      text = text ? strchr (text, separator) : NULL;
      if (!text)
        return false;
      text++;
    }
  return true;
}

bool
filter_accepts_ending (const struct filter *filter, enum glob_subject subject,
                       const char *text, char separator)
{
  bool needs_match = false, has_match = false, is_excluded = false;

  for (const struct glob *glob = filter->globs[subject]; glob;
       glob = glob->next)
    {
      needs_match |= !glob->excludes;
      if (matches_ending (glob->pattern, text, separator))
        *(glob->excludes ? &is_excluded : &has_match) = true;
    }
  return !is_excluded && (has_match || !needs_match);
}

static bool
accepts_place (struct filter *filter, const struct place *place)
{
  bool has_match = !filter->globs[GLOB_FILE];

  for (struct glob *glob = filter->globs[GLOB_FILE]; glob; glob = glob->next)
    if (matches (glob->pattern, place->file)
        || matches_ending (glob->pattern, place->path, '/'))
      has_match = glob->has_matched = true;
  return has_match;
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
          glob->has_matched = true;
          *(glob->excludes ? &is_excluded : &has_match) = true;
        }
    }
  return accepts_place (filter, &row->place) && !is_excluded
         && (has_match || !needs_match);
}

unsigned
filter_judge_frame (const char *name, void *filter)
{
  unsigned verdict = 0;

  for (struct glob *glob = ((struct filter *)filter)->globs[GLOB_FRAME]; glob;
       glob = glob->next)
    if (matches (glob->pattern, name))
      {
        glob->has_matched = true;
        verdict |= glob->excludes ? FRAME_IS_SKIPPED : FRAME_IS_WANTED;
      }
  return verdict;
}

void
filter_note_unmatched (const struct filter *filter, struct report *report)
{
  static const char *const options[] = { [GLOB_ROW] = "--match=",
                                         [GLOB_FRAME] = "--within=",
                                         [GLOB_FILE] = "--file=" };

  for (size_t i = 0; i < ARRAY_SIZE (options); i++)
    for (const struct glob *glob = filter->globs[i]; glob; glob = glob->next)
      if (!glob->has_matched && !glob->excludes)
        report_note (
            report, NOTE_UNMATCHED,
            arena_concat (&report->arena, options[i], glob->pattern, NULL));
  if (filter->field && !filter->has_seen_field)
    report_note (
        report, NOTE_UNMATCHED,
        arena_concat (&report->arena, "--field=", filter->field, NULL));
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
  hide_unwanted_notes (filter, report);
  filter_note_unmatched (filter, report);
}
