/* The tables of the text format: figures, a bar, a name and a place, laid out
   in 80 columns.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_TABLE_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_TABLE_H

#include "report/format/text-label.h"

struct text_table
{
  const struct listing *listing;
  const char *title;
  bool is_spare[CELL_LIMIT]; /* Long names may displace the column.  */
  bool keeps_names;          /* A place gives way before a name does.  */
  struct text_line *first, *last;
};

/* Return a new line at the end of TABLE.  The first holds the headings.  */
struct text_line *text_table_add (struct text_table *table, const char *name);

/* A column that has only its heading is left out.  */
void text_table_print (struct sink *sink, const struct text_table *table);

/* Return what people call FIGURE in a table of GROUP.  */
const char *text_heading (enum group group, enum figure figure);

#endif
