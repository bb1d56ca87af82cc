/* The tables of the text format that are not plain lists of rows.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_PARTS_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_PARTS_H

#include "report/rows/listing.h"
#include "report/support/sink.h"

/* Print SECTION as a tree of its stacks.  */
void text_print_tree (struct sink *sink, const struct listing *listing,
                      const struct section *section);

/* Likewise, under this TITLE.  */
void text_print_titled_tree (struct sink *sink, const struct listing *listing,
                             const struct section *section, const char *title);

/* Print the totals of SECTION, which is the heap's.  If it has stacks and no
   figure is asked for, print its trees too and return true.  */
bool text_print_heap (struct sink *sink, const struct listing *listing,
                      const struct section *section);

/* Print SECTION, of instructions, with own and inclusive shares.  */
void text_print_cost (struct sink *sink, const struct listing *listing,
                      const struct section *section);

/* Print the table of the functions that are measured in several ways.  */
void text_print_phases (struct sink *sink, const struct listing *listing);

#endif
