/* What changed from one report to another.  */

#ifndef DYNCOUNT_TOOL_DIFF_CHANGES_H
#define DYNCOUNT_TOOL_DIFF_CHANGES_H

#include "tool/diff/pairing.h"

/* How the two sides are compared.  */
struct yardstick
{
  const char *field;        /* What is judged, if not the count.  */
  uint64_t divisors[SIDES]; /* Those of --per, or 1.  */
};

struct change
{
  /* The new row, or else the old, but with the size of the change for its
     count.  First, so that changes can be sorted as rows.  */
  struct row row;
  /* Null where the row is absent, and for a sum of several changes.  */
  const struct row *sides[SIDES];
  uint64_t counts[SIDES];
  /* For a sum of several: that of the own parts of their field, and the
     greatest field of any one.  */
  struct wide own_parts[SIDES], greatest[SIDES];
  const struct yardstick *yardstick;
  bool is_over_limit;
};

struct change_group
{
  const struct row **changes; /* Each the row of a change.  */
  size_t count;
  struct change total; /* The sum of all rows, changed or not.  */
};

static inline const struct change *
change_of (const struct row *row)
{
  return (const struct change *)row;
}

/* Add CHANGE to SUM, a sum of several.  */
void change_add (struct change *sum, const struct change *change);

static inline bool
change_is_sum (const struct change *change)
{
  return !change->sides[OLD] && !change->sides[NEW];
}

/* Return the figures that CHANGE shows beside its count.  */
struct figure_list change_figures (const struct change *change);

/* Return what FIGURE is divided by on this SIDE: 1 unless it adds up.  */
uint64_t change_divisor (const struct change *change, enum side side,
                         enum figure figure);

/* Return FIGURE on this SIDE.  An absent one is taken as 0.  */
struct wide change_value (const struct change *change, enum side side,
                          enum figure figure);

/* The same, times the divisor of the other side, so that the two compare
   exactly.  */
struct wide change_scaled (const struct change *change, enum side side,
                           enum figure figure);

/* Return by how much that has grown.  */
struct wide change_step (const struct change *change, enum figure figure);
bool figure_has_changed (const struct change *change, enum figure figure);

/* Return the figure by which CHANGE is over the limit or not.  */
enum figure judged_figure (const struct change *change);

#endif
