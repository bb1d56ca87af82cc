/* The files that were compiled, against those that are there now.  */

#ifndef DYNCOUNT_TOOL_INPUT_REAL_FILES_H
#define DYNCOUNT_TOOL_INPUT_REAL_FILES_H

#include "report/rows/listing.h"

/* Move the places of REPORT that lie in files which #line names, but which are
   not there, to the lines that the compiler read.  */
void move_to_real_files (struct report *report);

/* Likewise for one PLACE.  FILES, at first empty, remembers which are there.
 */
void move_to_real_file (struct report *report, struct hash_set *files,
                        struct place *place);

/* Warn of each file of LISTING that has changed since it was compiled.  */
void complain_of_changed_files (const struct listing *listing);

#endif
