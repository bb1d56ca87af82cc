/* Sources that have moved since they were compiled.  */

#ifndef DYNCOUNT_TOOL_INPUT_PATH_MAPS_H
#define DYNCOUNT_TOOL_INPUT_PATH_MAPS_H

#include "report/rows/rows.h"

/* One --map-path.  In a list, the first that fits a path counts.  */
struct path_map
{
  const char *from, *to; /* Without a '/' at the end.  */
  const struct path_map *next;
};

/* Put the map that TEXT spells as OLD=NEW first in *MAPS, or return false.  */
bool add_path_map (const struct path_map **maps, const char *text);

/* Return what MAPS make of PATH, or null if none fits.  The caller frees it.
 */
char *mapped_path (const struct path_map *maps, const char *path);

/* Replace *REPORT, which may be null, by one whose paths follow MAPS.  */
void map_paths (struct report **report, const struct path_map *maps);

#endif
