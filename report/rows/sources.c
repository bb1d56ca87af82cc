/* What a report knows of its source files.  */

#include "report/rows/sources.h"

#include <string.h>

#include "report/support/sort.h"

void
report_add_build (struct report *report, const char *text)
{
  if (!text)
    return;

  struct build *build = pair_record (&report->builds, &report->arena,
                                     (uintptr_t)text, 0, sizeof *build);
  build->text = text;
}

static int
compare_builds (const void *first, const void *second)
{
  const struct build *a = first, *b = second;
  return strcmp (a->text, b->text);
}

const struct build **
list_builds (struct arena *arena, const struct report *report)
{
  const struct build **list = hash_set_items (&report->builds, arena);

  sort_items (arena, list, report->builds.count, NULL, compare_builds);
  return list;
}

void
report_add_edition (struct report *report, const char *path, uint32_t checksum)
{
  if (!path)
    return;

  struct origin *edition
      = pair_record (&report->editions, &report->arena, (uintptr_t)path,
                     checksum, sizeof *edition);
  edition->path = path;
}

void
report_add_origin (struct report *report, const struct origin *origin)
{
  if (!origin->path || !origin->real_path)
    return;

  struct origin *known
      = pair_record (&report->origins, &report->arena, (uintptr_t)origin->path,
                     origin->line, sizeof *known);
  const struct pair_key key = known->key;

  /* Of several origins for one line, keep the least by path and line, so that
     the order of the inputs does not matter.  */
  if (!known->path
      || (known->real_path == origin->real_path
              ? origin->real_line < known->real_line
              : strcmp (origin->real_path, known->real_path) < 0))
    *known = *origin;
  known->key = key;
}

void
report_merge_sources (struct report *report, const struct report *other)
{
  const struct origin **next;

  for (const struct build **build = list_builds (&report->scratch, other);
       *build; build++)
    report_add_build (report, report_string (report, (*build)->text));
  for (next = hash_set_items (&other->editions, &report->scratch); *next;
       next++)
    report_add_edition (report, report_string (report, (*next)->path),
                        (uint32_t)(*next)->key.second);
  for (next = hash_set_items (&other->origins, &report->scratch); *next;
       next++)
    {
      struct origin origin = **next;

      origin.path = report_string (report, origin.path);
      origin.real_file = report_string (report, origin.real_file);
      origin.real_path = report_string (report, origin.real_path);
      report_add_origin (report, &origin);
    }
}

const struct origin *
report_origin (const struct report *report, const char *path, uint32_t line)
{
  return pair_find (&report->origins, (uintptr_t)path, line);
}

static int
compare_sources (const void *first, const void *second)
{
  const struct origin *a = first, *b = second;

  return a->path != b->path ? strcmp (a->path, b->path)
                            : (a->key.second > b->key.second)
                                  - (a->key.second < b->key.second);
}

const struct origin **
list_sources (struct arena *arena, const struct hash_set *set)
{
  const struct origin **list = hash_set_items (set, arena);

  sort_items (arena, list, set->count, NULL, compare_sources);
  return list;
}
