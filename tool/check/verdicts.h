/* Whether the totals of a new reading are within a limit of an old one's.  */

#ifndef DYNCOUNT_TOOL_CHECK_VERDICTS_H
#define DYNCOUNT_TOOL_CHECK_VERDICTS_H

#include "tool/check/causes.h"
#include "tool/input/filter.h"

struct verdict
{
  bool is_measured[SIDES];
  double values[SIDES]; /* Not yet divided.  */
  bool is_over;
  const struct cause *causes; /* If it is over; the greatest first.  */
};

enum subject_kind
{
  SUBJECT_PROGRAM,
  SUBJECT_BENCHMARK,
  /* A thread starts with an empty stack, so what a benchmark hands to one is
     under no benchmark.  */
  SUBJECT_THREADS
};

/* What is judged as one.  */
struct subject
{
  enum subject_kind kind;
  const char *name;   /* Null for the program, unless it has benchmarks.  */
  const char *former; /* Its name in OLD, if that differs.  */
  /* If it lacks a side, it is only listed.  */
  bool is_present[SIDES];
  struct row_list *rows[SIDES];
  struct verdict verdicts[TOTAL_LIMIT];
  bool is_over;
};

struct check
{
  struct arena *arena;
  struct sides sides;
  struct filter *filter; /* Chooses the rows.  */
  struct filter *each;   /* Chooses the frames of benchmarks, or is null.  */
  bool is_measured[TOTAL_LIMIT][SIDES];
  uint64_t limit_millionths; /* Of a per cent.  */
  size_t cause_limit;

  /* The results.  */
  struct subject **subjects; /* By name; it ends in null.  */
  size_t compared;           /* The benchmarks that both sides have.  */
  size_t failures;           /* The totals that are over.  */
};

/* Set the results of CHECK.  */
void judge_totals (struct check *check);

#endif
