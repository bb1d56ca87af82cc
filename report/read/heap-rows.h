/* From the heap rows of a snapshot to the rows of a report.  */

#ifndef DYNCOUNT_REPORT_READ_HEAP_ROWS_H
#define DYNCOUNT_REPORT_READ_HEAP_ROWS_H

#include "report/read/shapes/readers.h"
#include "report/read/store-stacks.h"

/* Add the heap rows of STORE, whose STACKS have been read.  */
void read_heap_rows (struct store_reader *store,
                     const struct store_stacks *stacks);

#endif
