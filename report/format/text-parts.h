/* The tables of the text format that are not plain lists of rows.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_PARTS_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_PARTS_H

#include "report/rows/listing.h"
#include "report/support/sink.h"

/* Print SECTION as a tree of its stacks.  */
void text_print_tree (struct sink *sink, const struct listing *listing,
                      const struct section *section);

/* Print the table of the functions that are measured in several ways.  */
void text_print_phases (struct sink *sink, const struct listing *listing);

#endif
