/* The figures of a row.  abi/figures.def lists them.  */

#ifndef DYNCOUNT_REPORT_ROWS_FIGURES_H
#define DYNCOUNT_REPORT_ROWS_FIGURES_H

#include "report/rows/rows.h"
#include "report/support/numerals.h"

enum figure_unit
{
  UNIT_NUMBER,
  UNIT_NANOSECONDS,
  UNIT_BYTES
};

/* What becomes of a figure when rows are joined.  */
enum figure_merge
{
  MERGE_DERIVED, /* It is worked out again.  */
  MERGE_SUM,
  MERGE_GREATEST /* An earlier reading cannot be subtracted from it.  */
};

enum figure_format
{
  IN_TEXT = 1 << 0,
  IN_HTML = 1 << 1,
  IN_PLAIN = 1 << 2,
  IN_CSV = 1 << 3,
  IN_JSON = 1 << 4,
  IN_DIFF = 1 << 5,
  IN_TABLES = IN_TEXT | IN_HTML | IN_PLAIN | IN_CSV
};

/* Set *VALUE to a figure of ROW.  Return false if it has none.  */
typedef bool figure_deriver (const struct row *row, struct wide *value);

struct figure_info
{
  const char *name;    /* For programs.  No two of one group share it.  */
  const char *heading; /* For people.  */
  uint32_t groups;
  enum figure_unit unit;
  enum figure_merge merge;
  unsigned formats;
  /* The part of it that no other row's includes.  See figure_own_part.  */
  enum figure own;
  bool is_mean;       /* It is shown divided by the count.  */
  bool is_gauge;      /* It can fall as well as rise.  */
  bool needs_family;  /* Rows without a family leave it out.  */
  bool hides_zero;    /* People see a blank for 0: it may not apply.  */
  unsigned absent_if; /* Rows with this flag do not have it.  */
  /* If it is a metric of Prometheus, the end of its name and its help.  */
  const char *metric, *help;
  figure_deriver *derive; /* Null if rows keep it.  */
};

extern const struct figure_info figure_table[FIGURE_LIMIT];

#define DEF_FIGURE(...)
#define DEF_DERIVED_FIGURE(ID, FUNCTION, ...) figure_deriver FUNCTION;
#include "abi/figures.def"

/* It ends in FIGURE_NONE.  */
struct figure_list
{
  enum figure figures[FIGURE_LIMIT];
};

/* Return the figures of GROUP that FORMAT has, in its order.  */
struct figure_list figures_in (enum group group, enum figure_format format);

/* Add FIGURE to the end of LIST, unless it is there or is the count.  */
void figure_list_add (struct figure_list *list, enum figure figure);

/* Return true if users may ask for FIGURE by its name.  */
bool figure_is_field (enum figure figure);

/* Return the field of GROUP that has this NAME, or FIGURE_NONE.  */
enum figure figure_named (enum group group, const char *name);

/* Return the figure whose sum over all rows is the total of FIGURE, or
   FIGURE_NONE if there is no such total, as of percentiles.  */
static inline enum figure
figure_own_part (enum figure figure)
{
  const struct figure_info *info = &figure_table[figure];
  return info->own || info->derive ? info->own : figure;
}

#define FOR_EACH_FIGURE(FIGURE, LIST)                                         \
  for (enum figure i_ = 0, FIGURE; ((FIGURE) = (LIST).figures[i_]); i_++)

/* Return a FIGURE that rows keep.  */
static inline uint64_t
row_amount (const struct row *row, enum figure figure)
{
  return figure == FIGURE_COUNT ? row->count
         : row->amounts         ? row->amounts[figure]
                                : 0;
}

/* Return the cost of ROW if its group has one, else its count.  */
static inline uint64_t
row_cost (const struct row *row)
{
  return group_has_cost (row->key.group)
             ? row_amount (row, group_table[row->key.group].sum)
             : row->count;
}

/* Set *VALUE to any FIGURE of ROW, before any division by its count.  Return
   false if it has none, as a row of zero has no minimum.  */
bool row_figure (const struct row *row, enum figure figure,
                 struct wide *value);

/* Return true if VALUE, a FIGURE of ROW, does not fit the 64-bit type of what
   ROW measures.  */
bool figure_overflows (const struct row *row, enum figure figure,
                       struct wide value);

/* Return VALUE, in UNIT, as people read it.  */
struct numeral numeral_in_unit (enum figure_unit unit, struct wide value);

/* Return FIGURE of ROW as people read it, or null if there is none to show. */
const char *figure_text (struct arena *arena, const struct row *row,
                         enum figure figure);

/* Merge AMOUNT into a FIGURE that ROW keeps.  */
void row_add_amount (struct arena *arena, struct row *row, enum figure figure,
                     uint64_t amount);

/* Merge the count and the amounts of OTHER into ROW.  */
void row_add_amounts (struct arena *arena, struct row *row,
                      const struct row *other);

/* If one row of REPORT lacks its inclusive figure, take that from all.  The
   input that had none may have run code below any of them.  */
void report_spread_lack (struct report *report);

/* Make ROW, which several have been merged into, count once what nested ones
   share: take the figure PART for FIGURE, but at least LEAST.  */
void row_count_once (struct row *row, enum figure figure, enum figure part,
                     uint64_t least);

#endif
