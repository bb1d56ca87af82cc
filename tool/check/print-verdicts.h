/* Printing the result of `check'.  */

#ifndef DYNCOUNT_TOOL_CHECK_PRINT_VERDICTS_H
#define DYNCOUNT_TOOL_CHECK_PRINT_VERDICTS_H

#include "report/rows/listing.h"
#include "report/support/sink.h"
#include "tool/check/verdicts.h"

struct printout
{
  struct sink *sink;
  const struct check *check;
  const struct listing *listing; /* For its view, notes and arena.  */
  const char *summary;           /* One sentence, without users' names.  */
  const char *doubt;             /* Why it cannot be judged, or null.  */
};

void print_verdicts_text (const struct printout *out);
void print_verdicts_markdown (const struct printout *out);
void print_verdicts_json (const struct printout *out);

#endif
