/* Reading data files.  */

#ifndef DYNCOUNT_TOOL_INPUT_READ_DATA_H
#define DYNCOUNT_TOOL_INPUT_READ_DATA_H

#include "report/read/snapshot.h"
#include "report/rows/rows.h"

/* How far the open timers of a running process are read.  */
enum open_timers
{
  TIMERS_UP_TO_NOW,
  TIMERS_AS_IF_KILLED /* Up to the process's own last reading of the clock.  */
};

/* Return true if the SIZE BYTES start as a data file does.  */
bool is_data (const void *bytes, size_t size);

/* Add to REPORT the data file in the SIZE BYTES, which lie on a multiple of 8.
   Return null, or else the cause of failure.  */
const char *read_data_bytes (struct report *report, const void *bytes,
                             size_t size);

/* Likewise for the regular file FD, which may grow or shrink meanwhile.
   Set *IS_RUNNING if its process is still counting in it.  */
const char *read_data_file (struct report *report, int fd,
                            enum open_timers timers, bool *is_running);

/* Call VISIT with each running process of that file, which is open for writing
   too.  Nothing is added to the report WORKSPACE.  */
typedef void snapshot_visitor (const struct snapshot *snapshot, void *data);
const char *visit_running (struct report *workspace, int fd,
                           snapshot_visitor *visit, void *data);

#endif
