/* Printing how rows grow.  */

#ifndef DYNCOUNT_TOOL_GROWTH_PRINT_TRENDS_H
#define DYNCOUNT_TOOL_GROWTH_PRINT_TRENDS_H

#include "report/support/sink.h"
#include "tool/growth/trends.h"

/* Print TRENDS, with the view and the notes of LISTING.  */
void print_trends (struct sink *sink, const struct listing *listing,
                   const struct trends *trends);

#endif
