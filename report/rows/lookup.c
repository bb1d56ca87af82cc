/* Finding a figure by its name.  */

#include "report/rows/lookup.h"

#include <string.h>

#include "report/rows/listing.h"

/* The sum of some rows.  */
struct tally
{
  bool has_row, has_site;
  uint64_t count;
};

static void
tally_row (struct tally *tally, const struct row *row)
{
  tally->has_row = true;
  tally->has_site |= (row->flags & ROW_HAS_SITE) != 0;
  tally->count += row->count;
}

int64_t
report_lookup (const struct report *report, const char *name)
{
  static const enum group groups[] = { GROUP_COUNTERS, GROUP_FUNCTIONS };
  struct tally named[2] = { 0 }, families[2] = { 0 };

  for (size_t i = 0; i < 2; i++)
    for (const struct row *row = report->rows[groups[i]]; row; row = row->next)
      {
        if (strcmp (row->key.name, name) == 0)
          tally_row (&named[i], row);
        if (row->family && strcmp (row->family, name) == 0)
          tally_row (&families[i], row);
      }
  /* A tally by key has only a placeholder under its own name.  */
  if (named[0].has_row && !named[0].has_site)
    named[0].count = families[0].count;

  const struct tally best = named[0].has_row      ? named[0]
                            : named[1].has_row    ? named[1]
                            : families[0].has_row ? families[0]
                                                  : families[1];
  if (!best.has_row)
    return -1;
  return best.count > INT64_MAX ? INT64_MAX : (int64_t)best.count;
}

struct question
{
  enum group group;
  enum figure figure;
  const char *name;
  bool is_answered;
  struct wide answer;
};

/* Return true if NAME is FULL_NAME but for spaces.  If END is not null, it is
   the ')' of FULL_NAME's parameters, and the qualifiers after it are ignored.
 */
static bool
is_spelling_of (const char *name, const char *full_name, const char *end)
{
  for (;; name++, full_name++)
    {
      if (end && full_name == end + 1)
        full_name += strcspn (full_name, ":/");
      name += strspn (name, " ");
      full_name += strspn (full_name, " ");
      if (*name != *full_name || !*name)
        return *name == *full_name;
    }
}

/* The ways in which a name may fit a row, the best first.  */
enum fit
{
  FIT_NAME,
  FIT_SIGNATURE,
  FIT_PARAMETERS,
  FIT_FAMILY,
  FIT_PLACEHOLDER,
  FIT_NONE
};

/* Return true if NAME is one of the commonest allocating functions.  */
static bool
is_allocator (const char *name)
{
  static const char names[][sizeof "posix_memalign"]
      = { "malloc",         "calloc",       "realloc",       "aligned_alloc",
          "posix_memalign", "operator new", "operator new[]" };

  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (strcmp (name, names[i]) == 0)
      return true;
  return false;
}

static enum fit
fit_of (struct arena *arena, const struct row *row, const char *name)
{
  if (strcmp (row->key.name, name) == 0)
    return row->flags & ROW_HAS_SITE ? FIT_NAME : FIT_PLACEHOLDER;
  if (row->key.group == GROUP_HEAP && strcmp (name, "total") == 0)
    return FIT_NAME;
  if (row->signature && strchr (name, '('))
    {
      const char *full_name = row_full_name (arena, row);

      if (is_spelling_of (name, full_name, NULL))
        return FIT_SIGNATURE;
      if (is_spelling_of (name, full_name, strrchr (full_name, ')')))
        return FIT_PARAMETERS;
    }
  return row->family && strcmp (row->family, name) == 0 ? FIT_FAMILY
                                                        : FIT_NONE;
}

static void
answer (struct report *report, void *data)
{
  struct question *question = data;
  struct family family = { 0 };
  enum fit best = FIT_NONE;

  for (const struct row *row = report->rows[question->group]; row;
       row = row->next)
    {
      const enum fit fit = fit_of (&report->scratch, row, question->name);

      if (fit < best)
        {
          best = fit;
          family = (struct family){ .sum = { .key.group = question->group,
                                             .ranked_by = question->figure } };
        }
      if (fit == best && fit != FIT_NONE)
        family_add (&report->scratch, &family, row);
    }
  /* Only a family needs this: scopes of one name already count once where
     they nest.  */
  if (best == FIT_FAMILY)
    family_finish (&family);
  /* A function that has made no block has no row, and its figures are 0.  */
  question->is_answered
      = (best != FIT_NONE
         || (question->group == GROUP_HEAP && report->rows[GROUP_HEAP]
             && is_allocator (question->name)))
        /* One namesake may have called another.  */
        && (question->figure != FIGURE_INCLUSIVE || family.row_count == 1)
        && row_figure (&family.sum, question->figure, &question->answer);
}

/* Return true if the heap of REPORT lacks some blocks.  */
static bool
lacks_blocks (const struct report *report)
{
  for (const struct kept_note *kept = report->notes; kept; kept = kept->next)
    if (kept->note.kind == NOTE_BLOCKS || kept->note.kind == NOTE_EVENTS_LOST)
      return true;
  return false;
}

bool
report_read (struct report *report, const char *group, const char *name,
             const char *field, long long *value)
{
  struct question question = { .name = name };

  while (strcmp (group, group_name (question.group)) != 0)
    if (++question.group == GROUP_LIMIT)
      return false;
  if (question.group == GROUP_HEAP && lacks_blocks (report))
    return false;
  question.figure = figure_named (question.group, field);
  if (!question.figure || report_try (report, answer, &question)
      || !question.is_answered
      || !wide_equal (question.answer,
                      wide_signed ((int64_t)question.answer.low)))
    return false;
  *value = (long long)question.answer.low;
  return true;
}
