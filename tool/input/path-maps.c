/* Sources that have moved since they were compiled.  */

#include "tool/input/path-maps.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "report/report.h"
#include "report/rows/sources.h"
#include "tool/input/merge.h"

static const char *
without_last_slashes (const char *text, size_t length)
{
  while (length > 0 && text[length - 1] == '/')
    length--;
  return xstrndup (text, length);
}

bool
add_path_map (const struct path_map **maps, const char *text)
{
  const char *sign = strchr (text, '=');

  if (!sign || sign == text || !sign[1])
    return false;

  struct path_map *map = XNEW (struct path_map);
  map->from = without_last_slashes (text, (size_t)(sign - text));
  map->to = without_last_slashes (sign + 1, strlen (sign + 1));
  map->next = *maps;
  *maps = map;
  return true;
}

char *
mapped_path (const struct path_map *maps, const char *path)
{
  for (const struct path_map *map = maps; path && map; map = map->next)
    {
      const size_t length = strlen (map->from);

      if (strncmp (path, map->from, length) == 0
          && (path[length] == '/' || path[length] == '\0'))
        return concat (map->to, path + length, NULL);
    }
  return NULL;
}

static void
map_path (struct report *report, const struct path_map *maps,
          const char **path)
{
  char *mapped = mapped_path (maps, *path);

  if (mapped)
    *path = report_string (report, mapped);
  free (mapped);
}

static void
map_sources (struct report *report, const struct path_map *maps,
             const struct hash_set *sources)
{
  for (struct origin **next = hash_set_items (sources, &report->scratch);
       *next; next++)
    {
      map_path (report, maps, &(*next)->path);
      map_path (report, maps, &(*next)->real_file);
      map_path (report, maps, &(*next)->real_path);
    }
}

void
map_paths (struct report **report, const struct path_map *maps)
{
  struct report *old = *report;

  if (!old || !maps)
    return;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = old->rows[group]; row; row = row->next)
      {
        map_path (old, maps, &row->key.local_to);
        map_path (old, maps, &row->key.context_local_to);
        map_path (old, maps, &row->place.file);
        map_path (old, maps, &row->place.path);
        map_path (old, maps, &row->place.function_path);
      }
  for (struct kept_note *kept = old->notes; kept; kept = kept->next)
    {
      map_path (old, maps, &kept->note.file);
      map_path (old, maps, &kept->note.path);
    }
  map_sources (old, maps, &old->editions);
  map_sources (old, maps, &old->origins);
  /* Keys have changed, and rows that now agree must be joined.  */
  *report = copy_report (old, NULL, NULL);
  report_free (old);
}
