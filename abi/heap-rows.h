/* The rows of the group "heap", as a store has them.  STORE_VERSION covers
   this file.

   Each time that a process holds more than ever before is a peak, and the
   peaks are numbered.  A row that is about to change first saves what it
   holds, if it has not changed since the last peak.  So a new peak touches no
   row but the one that made it.  */

#ifndef DYNCOUNT_ABI_HEAP_ROWS_H
#define DYNCOUNT_ABI_HEAP_ROWS_H

#include "abi/slot.h"

/* The blocks that one thread has asked of one function under one stack.  */
struct stored_heap_row
{
  uint64_t count, bytes;
  uint64_t count_baseline, bytes_baseline; /* At the last reset.  */
  /* The bytes that it holds, in blocks from after that reset and before.  */
  uint64_t live, older;
  uint64_t saved, saved_peak; /* LIVE at the peak with this number.  */
  uint64_t last_peak;         /* The number of the last that it has made.  */
  uint32_t stack;
  char name[36]; /* Of the function.  It ends in NUL.  */
};

/* Return the bytes that ROW held at the process's last peak, whose NUMBER is
   the greatest LAST_PEAK of all rows.  */
static inline uint64_t
heap_row_share (const struct stored_heap_row *row, uint64_t number)
{
  const uint64_t live = __atomic_load_n (&row->live, __ATOMIC_ACQUIRE);

  return __atomic_load_n (&row->saved_peak, __ATOMIC_ACQUIRE) >= number
             ? slot_read (&row->saved)
             : live;
}

#endif
