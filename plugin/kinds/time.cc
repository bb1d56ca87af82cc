/* count_time, time=: the wall time of functions.  */

#include "plugin/kinds/common/scopes.h"
#include "plugin/kinds/kinds.h"

static void
surround (const body &body)
{
  surround_with_scope (time_kind, timer, body);
}

kind time_kind = { .attribute = "count_time",
                   .subjects = ON_FUNCTION,
                   .groups = IN_GROUP (TIME),
                   .option = "time",
                   .help = "calls, total and self wall time of functions",
                   .surround = surround };
