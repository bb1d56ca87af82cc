/* Taking one reading of some processes from a later one.  */

#ifndef DYNCOUNT_TOOL_INPUT_SUBTRACT_H
#define DYNCOUNT_TOOL_INPUT_SUBTRACT_H

#include "report/rows/rows.h"

/* Which processes of a reading have called dyncount_reset since.  */
enum resets_between
{
  NONE_RESET,
  SOME_RESET, /* Their part of its sums cannot be told from the rest.  */
  ALL_RESET
};

enum resets_between find_resets (const struct report *earlier,
                                 const struct report *later);

/* Replace *EARLIER, if need be, by a report that calls its threads what LATER
   does.  */
void follow_threads (struct report **earlier, const struct report *later);

/* Likewise, but for frames too.  A frame is named anew when a library brings
   in a namesake, and then namesakes are joined in both reports.  */
void follow_names (struct report **earlier, struct report **later);

/* Take what EARLIER had counted out of REPORT.  What it had lost makes the
   result wrong too, so those notes are kept.  */
void subtract_report (struct report *report, const struct report *earlier);

#endif
