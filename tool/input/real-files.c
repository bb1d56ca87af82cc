/* The files that were compiled, against those that are there now.  */

#include "tool/input/real-files.h"

#include <unistd.h>

#include "report/rows/sources.h"
#include "report/support/unicode.h"
#include "tool/input/sources.h"
#include "tool/support/messages.h"

struct presence
{
  struct pair_key names;
  bool is_there;
};

static bool
is_there (struct arena *arena, struct hash_set *files, const char *path,
          const char *name)
{
  const size_t known = files->count;
  struct presence *file = pair_record (files, arena, (uintptr_t)path,
                                       (uintptr_t)name, sizeof *file);

  if (files->count != known)
    file->is_there = access (utf8_original (arena, path), F_OK) == 0
                     || access (utf8_original (arena, name), F_OK) == 0;
  return file->is_there;
}

/* Return the origin of this LINE of PATH, alias NAME, if only that is there.
 */
static const struct origin *
stand_in (struct report *report, struct hash_set *files, const char *path,
          const char *name, uint32_t line)
{
  const struct origin *origin = report_origin (report, path, line);

  return origin && !is_there (&report->scratch, files, path, name)
                 && is_there (&report->scratch, files, origin->real_path,
                              origin->real_file)
             ? origin
             : NULL;
}

void
move_to_real_file (struct report *report, struct hash_set *files,
                   struct place *place)
{
  const struct origin *origin = stand_in (
      report, files, place->function_path,
      place->function_path == place->path ? place->file : place->function_path,
      place->function_line);

  if (origin)
    {
      place->function_path = origin->real_path;
      place->function_line = origin->real_line;
    }
  if ((origin
       = stand_in (report, files, place->path, place->file, place->line)))
    {
      place->file = origin->real_file;
      place->path = origin->real_path;
      place->line = origin->real_line;
    }
}

void
move_to_real_files (struct report *report)
{
  struct hash_set files = { 0 };

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (struct row *row = report->rows[group]; row; row = row->next)
      move_to_real_file (report, &files, &row->place);
}

void
complain_of_changed_files (const struct listing *listing)
{
  struct row_range rows = rows_by_place (listing);

  for (struct row_range file; take_file (&rows, &file);)
    {
      const struct place *place = &(*file.start)->place;
      struct source source;

      if (!source_open (&source, listing->arena, place)
          && source_has_changed (&source, listing->report, place))
        complain ("%s: " SOURCE_CHANGED, place->path);
      source_close (&source);
    }
}
