/* Rows in the order of the source, and the source itself.  */

#ifndef DYNCOUNT_TOOL_INPUT_SOURCES_H
#define DYNCOUNT_TOOL_INPUT_SOURCES_H

#include "report/rows/listing.h"

/* A run of rows, by path, line, group and name.  */
struct row_range
{
  const struct row **start, **end;
};

/* Return the rows of LISTING that have a place.  */
struct row_range rows_by_place (const struct listing *listing);

/* Move the rows of the first file, or the first line, of *ROWS to *PART.
   Return false if there are none.  */
bool take_file (struct row_range *rows, struct row_range *part);
bool take_line (struct row_range *rows, struct row_range *part);

/* Return the count for the margin of the line that has these ROWS: how often
   it ran if that is known, else the count of its busiest counter.  */
uint64_t line_count (struct row_range rows);

/* Return what stands beside the line that has ROWS.  If the report HAS_COST,
   that is its instructions and nothing else.  */
uint64_t margin_count (struct row_range rows, bool has_cost);

/* Return the greatest of those among the ROWS of a file.  */
uint64_t greatest_margin_count (struct row_range rows, bool has_cost);

/* Return from 0 to LEVELS how hot COUNT is beside GREATEST.  Each level has a
   quarter of the count of the one above.  Only a count of 0 is 0.  */
unsigned heat (uint64_t count, uint64_t greatest, unsigned levels);

struct source
{
  char *bytes;
  char *next, *end;
  uint32_t line; /* The number of the last one that was returned.  */
};

/* Read the file of PLACE, by its path or else by its name.  Return null, or
   the cause of failure, and then SOURCE has no lines.  */
const char *source_open (struct source *source, struct arena *arena,
                         const struct place *place);

#define SOURCE_CHANGED "changed since it was compiled"

/* Return true if some of REPORT was compiled from other text than SOURCE,
   which was opened for PLACE.  */
bool source_has_changed (const struct source *source,
                         const struct report *report,
                         const struct place *place);

/* Return the next line, printable and with tabs expanded, or null.  */
const char *source_next_line (struct source *source, struct arena *arena);

void source_close (struct source *source);

#endif
