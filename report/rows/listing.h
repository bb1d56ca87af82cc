/* The rows of a report that are to be shown, with their sums.  */

#ifndef DYNCOUNT_REPORT_ROWS_LISTING_H
#define DYNCOUNT_REPORT_ROWS_LISTING_H

#include "report/rows/families.h"
#include "report/rows/notes.h"

/* One group.  The arrays are in no order until somebody sorts them.  */
struct section
{
  enum group group;
  const struct row **rows;
  size_t row_count;
  const struct row **subtotals;
  size_t subtotal_count;
  struct row total; /* Nested scopes add to its cost once.  */
  enum figure ranked_by;
  bool has_shares; /* That figure adds up, and is nowhere negative.  */
};

struct listing
{
  struct report *report;
  struct arena *arena; /* In which it lies; formats may use it too.  */
  struct report_view view;
  uint64_t processes;
  struct section sections[GROUP_LIMIT]; /* Those that have rows.  */
  size_t section_count;
  const struct listed_note **notes; /* By text.  */
  size_t note_count;
};

/* Return a listing of REPORT, in its scratch arena.  */
struct listing *listing_new (struct report *report);

/* Return the section of GROUP, or null.  */
const struct section *listing_section (const struct listing *listing,
                                       enum group group);

/* Return the name of ROW with its signature, if it has one: "f(int):n".  */
const char *row_full_name (struct arena *arena, const struct row *row);

/* Return the name of a listed ROW for people, with its signature if it would
   otherwise look like another.  */
const char *row_label (struct arena *arena, const struct row *row);

/* Return true if __builtin_expect predicts a listed ROW, and is mostly
   wrong.  */
static inline bool
row_is_mispredicted (const struct row *row)
{
  return (row->flags & ROW_EXPECTED) && row->subtotal
         && row->count < row->subtotal->full_count - row->count;
}

#endif
