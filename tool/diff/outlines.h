/* A row's name without the numbers that say nothing of its code.  Lines and
   the ordinals of lambdas change with any edit above them, and the id of a
   thread with every run.  A frame is told from its namesakes only if it has
   any.  */

#ifndef DYNCOUNT_TOOL_DIFF_OUTLINES_H
#define DYNCOUNT_TOOL_DIFF_OUTLINES_H

#include "report/rows/rows.h"

struct outline
{
  const struct row *row;
  const char *name, *context, *symbol; /* None is null.  */
  /* What was taken out.  Each is 0 where it does not apply.  */
  uint64_t lambda_line; /* That of the first lambda.  */
  uint64_t line;
  uint64_t ordinal;      /* 2 for the second loop or branch on that line.  */
  bool has_line_context; /* The line is in the context, and not in the name. */
};

/* Return the outline, in ARENA, of a ROW of REPORT.  */
struct outline outline_of (struct arena *arena, struct report *report,
                           const struct row *row);

/* Return a copy, in ARENA, of a function's NAME without its lambdas' lines. */
const char *without_lambda_lines (struct arena *arena, const char *name);

/* Return true if NAME is that of a lambda, or has one within it.  */
bool has_lambda (const char *name);

/* Compare two outlines that read the same, by their order in the source.  */
int compare_outlines (const void *first, const void *second);

#endif
