/* From the sites of a snapshot to the rows of a report.  */

#ifndef DYNCOUNT_STORE_ROWS_H
#define DYNCOUNT_STORE_ROWS_H

#include "rows.h"
#include "snapshot.h"

void report_add_snapshot (struct report *report,
                          const struct snapshot *snapshot);

#endif
