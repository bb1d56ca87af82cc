/* The few functions that account for the growth of a total.  */

#ifndef DYNCOUNT_TOOL_CHECK_CAUSES_H
#define DYNCOUNT_TOOL_CHECK_CAUSES_H

#include "tool/check/functions.h"
#include "tool/diff/totals.h"

struct sides
{
  /* Their rows are split by line and stack, as far as the input allows.  */
  struct report *reports[SIDES];
  uint32_t stacked_groups[SIDES]; /* Those in which some row has a stack.  */
  bool has_lines[SIDES];
  uint64_t divisors[SIDES]; /* Those of --per, or 1.  */
  struct functions functions;
};

struct row_list
{
  const struct row *row;
  struct row_list *next;
};

/* Any of the pointers may be null.  */
struct cause
{
  double growth; /* Not yet divided.  */
  const char *function;
  const char *former; /* The function of OLD that it seems to replace.  */
  bool is_new;
  bool is_inclusive; /* The growth is under it, and holds that of the rest.  */
  const char *callee; /* The outside or library function that did the work.  */
  struct place place;
  const struct stack *callers;
  const struct cause *next;
};

/* Return what ROW adds to TOTAL.  */
double part_of_total (const struct row *row, const struct total *total);

/* Return what a VALUE of OLD would be in a run as long as NEW.  */
double in_new_terms (const struct sides *sides, const struct total *total,
                     double value);

/* Return at most LIMIT causes why TOTAL over the ROWS of NEW exceeds that over
   those of OLD.  They lie in ARENA.  */
const struct cause *find_causes (struct arena *arena, struct sides *sides,
                                 const struct total *total,
                                 struct row_list *const rows[SIDES],
                                 size_t limit);

#endif
