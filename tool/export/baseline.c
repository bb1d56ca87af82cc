/* A JSON report whose rows are split by both line and stack, so that it serves
   `check' as fully as the data files do.  */

#include "report/format/formats.h"
#include "tool/export/export.h"

static void
print_baseline (struct sink *sink, const struct listing *rows,
                const struct listing *lines)
{
  (void)rows;
  format_json (sink, lines);
}

const struct export export_baseline = { .name = "baseline",
                                        .needs_lines = true,
                                        .needs_stacks = true,
                                        .holds_notes = true,
                                        .print = print_baseline };
