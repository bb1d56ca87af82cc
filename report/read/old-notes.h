/* The notes of releases 0.1.0 and 0.2.0, which stored only sentences.  */

#ifndef DYNCOUNT_REPORT_READ_OLD_NOTES_H
#define DYNCOUNT_REPORT_READ_OLD_NOTES_H

#include "report/rows/rows.h"

/* Add to REPORT the note for which one of those releases wrote TEXT.  */
void add_old_note (struct report *report, const char *text);

/* Likewise for a "KEY=PATTERN" that it stored as unmatched.  */
void add_old_unmatched (struct report *report, const char *pattern);

#endif
