/* The HTML page of a diff.  */

#ifndef DYNCOUNT_TOOL_EXPORT_HTML_DIFF_H
#define DYNCOUNT_TOOL_EXPORT_HTML_DIFF_H

#include "tool/diff/changes.h"
#include "tool/export/html.h"

/* Print the page, with the view and the notes of LISTING, which is of the new
   report.  TABLES and STACKS have an element for each group, with its
   unchanged rows too.  TABLES compare what html_table_listing returns, and
   STACKS the same data in CONTEXT_STACK, whose new report is STACK_REPORT.  */
void html_print_diff (struct sink *sink, const struct listing *listing,
                      const struct change_group *tables,
                      const struct change_group *stacks,
                      struct report *stack_report);

#endif
