/* Which rows the user wants to see.  */

#ifndef DYNCOUNT_TOOL_INPUT_FILTER_H
#define DYNCOUNT_TOOL_INPUT_FILTER_H

#include "tool/input/path-maps.h"

/* What a glob is tried on.  */
enum glob_subject
{
  GLOB_ROW,   /* --match and --exclude.  */
  GLOB_FRAME, /* --within and --skip.  */
  GLOB_FILE,  /* --file.  */
  GLOB_SUBJECT_LIMIT
};

enum glob_effect
{
  GLOB_INCLUDES,
  GLOB_EXCLUDES
};

struct filter
{
  struct glob *globs[GLOB_SUBJECT_LIMIT];
  uint32_t groups; /* 0 for all.  */
  uint64_t min_count, max_count;
  const char *field; /* Rows must have this figure, unless it is null.  */
  bool has_seen_field;
  const struct path_map *const *maps; /* Set if there is a --file.  */
  unsigned reading; /* Of two that are compared, the one at hand.  */
};

void filter_add (struct filter *filter, enum glob_subject subject,
                 const char *pattern, enum glob_effect effect);

/* Serves as the judge of a stack_view, whose data is a filter.  */
unsigned filter_judge_frame (const char *name, void *filter);

/* Serves as the wants_file of a report_view.  */
bool filter_wants_file (const char *file, const char *path, void *data);

/* Return true if the rows of GROUP may be shown.  */
bool filter_accepts_group (const struct filter *filter, enum group group);

/* Return true if ROW may be shown, whatever its figures.  */
bool filter_accepts_name (struct filter *filter, const struct row *row);

/* Return true if ROW, of an accepted group, has the field that is needed.  */
bool filter_finds_field (struct filter *filter, const struct row *row);

/* Hide the notes of REPORT that are about rows which FILTER would leave out.
   Then add a note for each filter that has accepted nothing so far.  */
void filter_notes (const struct filter *filter, struct report *report);

/* Return an option such as "--match=f" that has accepted nothing of the
   reading at hand so far, or null.  */
const char *filter_idle_option (const struct filter *filter,
                                struct arena *arena);

/* Hide the rows of REPORT that are not wanted, and then filter its notes.  */
void filter_apply (struct filter *filter, struct report *report);

#endif
