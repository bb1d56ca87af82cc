/* What a report knows of its source files and their compilers.  Paths are
 * interned.  */

#ifndef DYNCOUNT_REPORT_ROWS_SOURCES_H
#define DYNCOUNT_REPORT_ROWS_SOURCES_H

#include "report/rows/rows.h"

/* Where a line that #line has renamed really stands.  In a report's set of
   editions, it has just a path, and a checksum for the second of its key.  */
struct origin
{
  struct pair_key key;
  const char *path, *real_file, *real_path;
  uint32_t line, real_line;
};

/* A compiler and a level of optimisation: "GCC 12.2.0 -O2".  */
struct build
{
  struct pair_key key;
  const char *text;
};

/* Record that some unit was built as the interned TEXT says, if not null.  */
void report_add_build (struct report *report, const char *text);

/* Return the builds of REPORT, sorted, in an array that ends in null.  */
const struct build **list_builds (struct arena *arena,
                                  const struct report *report);

/* Record that the file at PATH had this source_checksum in a compilation.  */
void report_add_edition (struct report *report, const char *path,
                         uint32_t checksum);

void report_add_origin (struct report *report, const struct origin *origin);

void report_merge_sources (struct report *report, const struct report *other);

/* Return the origin of this LINE of PATH, or null.  */
const struct origin *report_origin (const struct report *report,
                                    const char *path, uint32_t line);

/* Return the editions or the origins in SET, in order of their paths.  */
const struct origin **list_sources (struct arena *arena,
                                    const struct hash_set *set);

#endif
