/* A distribution in the text format.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_HISTOGRAM_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_HISTOGRAM_H

#include "report/rows/listing.h"
#include "report/support/sink.h"

/* Print the mean, the extremes and the histogram of ROW, after INDENT.  */
void text_print_distribution (struct sink *sink, const struct listing *listing,
                              const struct row *row, size_t indent);

#endif
