/* The parts of the rows of a JSON report; see report/rows/parts.h.  On a fault
   these functions leave by the report's escape.  */

#ifndef DYNCOUNT_TOOL_INPUT_READ_PARTS_H
#define DYNCOUNT_TOOL_INPUT_READ_PARTS_H

#include <json-c/json.h>

#include "report/rows/rows.h"

/* What one object has given so far, since its members may come in any order.
   It lies in the scratch arena.  All zero, it is empty.  */
struct parts_reader
{
  struct hash_set frames, stacks; /* By index.  */
  struct given_part *parts;
};

/* Take the parts of ROW from its OBJECT.  */
void parts_take_row (struct report *report, struct parts_reader *reader,
                     struct row *row, struct json_object *object);

/* Take the next element of "frames" or of "stacks".  */
void parts_take_frame (struct report *report, struct parts_reader *reader,
                       struct json_object *value);
void parts_take_stack (struct report *report, struct parts_reader *reader,
                       struct json_object *value);

/* Give the rows their parts.  */
void parts_finish (struct report *report, const struct parts_reader *reader);

/* If the parts of REPORT are whole, replace each row of cost by a row for each
   of its stacks.  REPORT is then fit only to be merged into others.  */
void split_into_parts (struct report *report);

#endif
