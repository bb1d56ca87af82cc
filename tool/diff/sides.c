/* What every comparison takes from its two reports, beside their rows.  */

#include "tool/diff/sides.h"

#include <string.h>

#include "report/rows/lookup.h"
#include "report/rows/notes.h"
#include "report/rows/sources.h"
#include "report/support/numerals.h"
#include "tool/support/messages.h"

/* Return the count of NAME in REPORT, which was read from PATH: as for
   dyncount_get, else in the first group that has it.  */
static uint64_t
find_divisor (struct report *report, const char *name, const char *path)
{
  long long count = report_lookup (report, name);

  for (enum group group = 0; count < 0 && group < GROUP_LIMIT; group++)
    report_read (report, group_name (group), name, "count", &count);
  if (count <= 0)
    fatal ("cannot divide by '%s': %s in %s", name,
           count < 0 ? "there is no such row" : "its count is 0", path);
  return (uint64_t)count;
}

void
find_divisors (const char *name, struct report *const reports[SIDES],
               char *const paths[SIDES], uint64_t divisors[SIDES])
{
  for (enum side side = OLD; side < SIDES; side++)
    divisors[side]
        = name ? find_divisor (reports[side], name, paths[side]) : 1;
  if (name)
    report_add_note (
        reports[NEW],
        (struct note){
            .kind = NOTE_PER,
            .subject = name,
            .cause = arena_concat (
                &reports[NEW]->arena, numeral_count (divisors[OLD]).text,
                " old, ", numeral_count (divisors[NEW]).text, " new", NULL) });
}

/* Return all the builds of REPORT as a phrase, or null if none is known.  */
static const char *
builds_text (struct arena *arena, const struct report *report)
{
  const char *text = NULL;

  for (const struct build **next = list_builds (arena, report); *next; next++)
    text = text ? arena_concat (arena, text, " and ", (*next)->text, NULL)
                : (*next)->text;
  return text;
}

void
adopt_old_notes (const struct report *old, struct report *report)
{
  const char *before = builds_text (&report->arena, old);
  const char *now = builds_text (&report->arena, report);

  for (const struct kept_note *kept = old->notes; kept; kept = kept->next)
    if (kept->note.kind != NOTE_MATCHED && kept->note.kind != NOTE_UNMATCHED)
      report_add_note (report, kept->note);
  if (before && now && strcmp (before, now) != 0)
    report_add_note (report, (struct note){ .kind = NOTE_OTHER_BUILD,
                                            .subject = before,
                                            .cause = now });
}
