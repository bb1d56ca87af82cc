/* One row of a JSON report, and the values in it.  On a fault these functions
   leave by the report's escape.  */

#ifndef DYNCOUNT_TOOL_INPUT_JSON_ROW_H
#define DYNCOUNT_TOOL_INPUT_JSON_ROW_H

#include <json-c/json.h>

#include "report/rows/rows.h"

/* Fail because the member NAME is not what was EXPECTED.  */
_Noreturn void json_refuse (struct report *report, const char *name,
                            const char *expected);

/* Return VALUE, the member NAME, as a count or as an interned string.  */
uint64_t json_as_count (struct report *report, const char *name,
                        struct json_object *value);
const char *json_as_string (struct report *report, const char *name,
                            struct json_object *value);

/* Add the row OBJECT, and return the row that has taken it.  */
struct row *json_add_row (struct report *report, struct json_object *object);

/* Likewise for an element of "sources", "origins", "resets" and "threads".  */
void json_add_edition (struct report *report, struct json_object *object);
void json_add_origin (struct report *report, struct json_object *object);
void json_add_reset (struct report *report, struct json_object *object);
void json_add_thread (struct report *report, struct json_object *object);

/* Likewise for one of "note_data".  Return the string that stands for it in
   "notes", "details" or "unmatched".  */
const char *json_add_note (struct report *report, struct json_object *object);

#endif
