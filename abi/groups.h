/* The groups of a report, and the numbers of their figures.  */

#ifndef DYNCOUNT_ABI_GROUPS_H
#define DYNCOUNT_ABI_GROUPS_H

#include <stdbool.h>
#include <stdint.h>

enum group
{
#define DEF_GROUP(ID, ...) GROUP_##ID,
#include "abi/groups.def"
  GROUP_LIMIT
};

/* A set of groups is a uint32_t of these bits.  */
#define IN_GROUP(ID) (UINT32_C (1) << GROUP_##ID)

#define COST_GROUPS (IN_GROUP (INSTRUCTIONS) | IN_GROUP (OUTSIDE))

/* No file holds these numbers.  */
enum figure
{
  FIGURE_NONE,
#define DEF_FIGURE(ID, ...) FIGURE_##ID,
#include "abi/figures.def"
  FIGURE_LIMIT
};

struct group_info
{
  const char *name;
  const char *events; /* The heading of the counts, if not "count".  */

  /* The main figure beside the count, if there is one.  */
  enum figure sum;
  /* If the sum is a cost, rows are ranked by it, and one row's may include
     another's.  These are then the parts of it that add up to the group's
     total and to a family's subtotal.  */
  enum figure self, family_sum;
  /* If set, rows are ranked by this instead.  */
  enum figure rank;

  bool has_histogram;
  /* A row has a histogram too, but only of the calls that have finished.  */
  bool has_durations;
  /* A family is a choice, so a row's share of it is a rate.  */
  bool has_choices;
  /* A row is named after what its sites use, not after where they stand.  */
  bool counts_uses;
  /* A row is named after a line, so it is in one file.  */
  bool is_by_line;
  /* The sum has a column in the "phases" table of the text format.  */
  bool is_phase;
  /* The rows come from no table, and so have no context.  */
  bool lacks_sites;
};

extern const struct group_info group_table[GROUP_LIMIT];

static inline const char *
group_name (enum group group)
{
  return group_table[group].name;
}

static inline const char *
group_events (enum group group)
{
  return group_table[group].events ? group_table[group].events : "count";
}

static inline bool
group_has_cost (enum group group)
{
  return group_table[group].self != FIGURE_NONE;
}

#endif
