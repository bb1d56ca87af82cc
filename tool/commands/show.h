/* From inputs to a printed report, in any format.  */

#ifndef DYNCOUNT_TOOL_COMMANDS_SHOW_H
#define DYNCOUNT_TOOL_COMMANDS_SHOW_H

#include "tool/commands/options.h"
#include "tool/diff/pairing.h"
#include "tool/input/inputs.h"

/* Read the COUNT PATHS into the reports that OPTIONS' format needs.  */
struct inputs show_read (const struct options *options, char *const *paths,
                         size_t count);

/* Read PATH into a report with the view of OPTIONS, and into one that is split
   by line and stack.  */
struct inputs show_read_with_lines (const struct options *options, char *path);

/* Read the operands OLD and NEW into REPORTS, and bring them to the same
   contexts.  If a file cannot be read, say so and return false.  */
bool show_read_sides (struct options *options, struct report *reports[SIDES]);

/* Likewise, and unless STACKS is null, read them into those too, by stack.  */
bool show_read_stacked_sides (struct options *options,
                              struct report *reports[SIDES],
                              struct report *stacks[SIDES]);

/* Say the notes of LISTING on standard error.  */
void show_notes (const struct listing *listing);

/* Print INPUTS to FD.  If that fails, say so and return false.  */
bool show_print (struct options *options, const struct inputs *inputs, int fd);

/* Return a report that tells all sites apart.  */
struct report *new_line_report (const struct options *options);

#endif
