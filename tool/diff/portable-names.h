/* Names without the line numbers that an edit elsewhere would move.  */

#ifndef DYNCOUNT_TOOL_DIFF_PORTABLE_NAMES_H
#define DYNCOUNT_TOOL_DIFF_PORTABLE_NAMES_H

#include "report/rows/listing.h"

/* Return all the lambdas that the rows of LISTING name.  */
const struct hash_set *find_lambdas (struct arena *arena,
                                     const struct listing *listing);

/* Return TEXT, the name or the context of ROW, with lines counted from the
   start of ROW's function, and with lambdas numbered within their scope.  */
const char *portable_name (struct arena *arena, const struct hash_set *lambdas,
                           const struct row *row, const char *text);

#endif
