/* The totals by which work is judged.  */

#ifndef DYNCOUNT_TOOL_DIFF_TOTALS_H
#define DYNCOUNT_TOOL_DIFF_TOTALS_H

#include "abi/groups.h"

/* The sum of one figure over the rows of one group.  */
struct total
{
  const char *name;
  enum group group;
  enum figure figure;
  uint64_t floor; /* Growth by no more than this passes.  */
  /* A reading with rows in these groups has it, even if its own has none.  */
  uint32_t implied_by;
  /* It is not judged if both readings have one of these groups.  */
  uint32_t superseded_by;
  /* It is of the whole process at one moment, so it is not divided.  */
  bool is_peak;
};

enum
{
  TOTAL_LIMIT = 10
};

/* In the order in which they are printed.  */
extern const struct total total_table[TOTAL_LIMIT];

#endif
