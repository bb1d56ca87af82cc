/* Formats for other programs.  Each is one file that sees only rows.  */

#ifndef DYNCOUNT_TOOL_EXPORT_EXPORT_H
#define DYNCOUNT_TOOL_EXPORT_EXPORT_H

#include "report/rows/listing.h"
#include "report/support/sink.h"

struct export
{
  const char *name;
  bool needs_rows;   /* In the context that the user chose.  */
  bool needs_lines;  /* The same counts, split by site.  */
  bool needs_stacks; /* The finest of those have stacks too.  */
  bool holds_notes;  /* If not, they go to standard error.  */
  bool never_falls;  /* No later reading of a program may show less.  */
  /* A listing that is not needed is null.  */
  void (*print) (struct sink * sink, const struct listing *rows,
                 const struct listing *lines);
};

extern const struct export export_baseline, export_callgrind, export_csv,
    export_folded, export_html, export_lcov, export_prometheus;

/* All of them, and then null.  */
extern const struct export *const export_table[];

/* Return the export called NAME, or null.  */
const struct export *export_named (const char *name);

/* Return TEXT, which may be null, for a format that can hold any character:
   as it is, unless SINK is a terminal.  */
const char *export_text (const struct sink *sink, struct arena *arena,
                         const char *text);

/* Return PATH for a format that has it on a line, for a program to open.  */
const char *export_path (const struct sink *sink, struct arena *arena,
                         const char *path);

enum note_choice
{
  ALL_NOTES,
  ONLY_LOSSES
};

/* Print the notes of LISTING as comments that start with '#'.  */
void export_comments (struct sink *sink, const struct listing *listing,
                      enum note_choice choice);

#endif
