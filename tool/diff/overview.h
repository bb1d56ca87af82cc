/* What `diff' shows a person who has asked for nothing in particular.  */

#ifndef DYNCOUNT_TOOL_DIFF_OVERVIEW_H
#define DYNCOUNT_TOOL_DIFF_OVERVIEW_H

#include "tool/diff/pairs.h"

/* Replace REPORTS by ones that have a row for each of the user's functions.
   The C++ library stays apart unless both have parts.  */
void make_overview (struct report *reports[SIDES]);

#endif
