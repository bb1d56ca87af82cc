/* How each row grows over readings of one program at several sizes.  */

#ifndef DYNCOUNT_TOOL_GROWTH_TRENDS_H
#define DYNCOUNT_TOOL_GROWTH_TRENDS_H

#include "report/rows/listing.h"
#include "tool/growth/fit.h"

/* The filters have hidden the rows that are not wanted.  */
struct reading
{
  uint64_t size;
  const struct listing *listing;
  struct report *by_line; /* The same counts, by line and stack.  */
};

/* One figure of one row.  */
struct trend
{
  /* As at the largest size that has it.  If only some of its lines grow as
     steeply as FIT says, its place is that of the busiest of those.  */
  struct row row;
  const struct listing *listing; /* That of the row.  */
  /* The function that calls it there, if it is outside or library code.  */
  const char *caller;
  enum figure figure;
  double *values; /* One for each reading.  */
  double last;    /* Of those.  */
  struct fit fit;
  /* The size from which it is half of its group's total, or 0 for none.  */
  double half_size;
  bool is_over_limit;
};

struct trends
{
  const struct reading *readings; /* By size.  */
  size_t reading_count;
  struct trend **items; /* One for each row, the steepest first.  */
  size_t count;
};

/* Set the items of TRENDS from its readings.  They lie in ARENA.  */
void find_trends (struct arena *arena, struct trends *trends);

/* Return the figure that stands for the work of GROUP in VIEW.  */
enum figure main_figure (const struct report_view *view, enum group group);

#endif
