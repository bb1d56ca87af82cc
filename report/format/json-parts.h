/* The parts of rows in a JSON report.  A program may have very many stacks, so
   each name and each stack is printed once, and known by its index.  */

#ifndef DYNCOUNT_REPORT_FORMAT_JSON_PARTS_H
#define DYNCOUNT_REPORT_FORMAT_JSON_PARTS_H

#include "report/rows/rows.h"
#include "report/support/sink.h"

/* Numbers things in the order in which they are met.  */
struct numbering
{
  struct hash_set set;
  struct numbered *first, *last;
};

/* All zero but for ARENA, it is new.  */
struct parts_printer
{
  struct arena *arena;
  struct numbering frames, stacks;
};

/* Print the member "parts" of ROW, if it has any.  */
void json_print_parts (struct sink *sink, struct parts_printer *printer,
                       const struct row *row);

/* If any were printed, end the array before, and print "frames" and "stacks"
   up to the end of that.  */
void json_print_stacks (struct sink *sink, struct parts_printer *printer);

#endif
