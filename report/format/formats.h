/* The formats of a report.  Each sees only a listing.  */

#ifndef DYNCOUNT_REPORT_FORMAT_FORMATS_H
#define DYNCOUNT_REPORT_FORMAT_FORMATS_H

#include "report/rows/listing.h"
#include "report/support/sink.h"

void format_text (struct sink *sink, const struct listing *listing);
void format_plain (struct sink *sink, const struct listing *listing);
void format_json (struct sink *sink, const struct listing *listing);

/* Print LISTING in the format of its view.  */
void format_listing (struct sink *sink, const struct listing *listing);

/* Parts of the formats, for other things that are printed in them.  */

void text_print_notes (struct sink *sink, const struct listing *listing);
void plain_print_notes (struct sink *sink, const struct listing *listing);

/* Print TEXT, which is UTF-8 or null.  */
void json_print_string (struct sink *sink, const char *text);

/* Open the object for ROW, and print its members from "group" to "line".  */
void json_print_identity (struct sink *sink, const struct listing *listing,
                          const struct row *row);

/* Close an array of rows, print the notes and close the outer object.  */
void json_print_ending (struct sink *sink, const struct listing *listing);

#endif
