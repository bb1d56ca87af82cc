/* How a report is to be shown, and the words by which users choose that.  */

#ifndef DYNCOUNT_REPORT_ROWS_VIEW_H
#define DYNCOUNT_REPORT_ROWS_VIEW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum report_format
{
  FORMAT_TEXT,
  FORMAT_PLAIN,
  FORMAT_JSON
};

enum report_context
{
  CONTEXT_AS_BUILT,
  CONTEXT_NONE,
  CONTEXT_FUNCTION,
  CONTEXT_LINE,
  CONTEXT_STACK,
  CONTEXT_THREAD
};

enum report_sort
{
  SORT_ASCENDING,
  SORT_DESCENDING,
  SORT_NAME
};

/* Which events of a process a report takes.  A reset erases nothing, so the
   store still has those before it.  */
enum report_span
{
  SPAN_SINCE_RESET,
  SPAN_BEFORE_RESET,
  SPAN_ALL
};

enum frame_verdict
{
  FRAME_IS_WANTED = 1 << 0,
  FRAME_IS_SKIPPED = 1 << 1
};

/* All zero, it shows stacks as they are.  */
struct stack_view
{
  /* Return the frame_verdicts for a NAME.  */
  unsigned (*judge) (const char *name, void *data);
  void *data;
  bool needs_frame;  /* Only the events under a wanted frame count.  */
  uint64_t depth;    /* So many innermost frames are shown; 0 for all.  */
  bool is_preferred; /* Unless a context is chosen, any stacks are shown.  */
  bool splits_lines; /* Rows of CONTEXT_LINE are split by stack too.  */
  bool keeps_parts;  /* Rows of cost have parts, as they do for JSON.  */
};

struct report_view
{
  enum report_format format;
  enum report_context context;
  enum report_sort sort;
  enum report_span span;
  const char *field; /* The name of the figure that ranks rows, or null.  */
  const char *time;  /* When the interval of the report ended, or null.  */
  size_t top;        /* Rows a group in text; 0 for all.  */
  bool has_own_top;  /* The user has chosen that.  */
  bool draws_utf8;   /* Bars and rules in text need not be ASCII.  */
  bool has_colour;   /* Text goes to a terminal that wants it.  */
  struct stack_view stacks;
  /* If set, says which files are wanted, given the data of STACKS.  Sites in
     the others are kept out of the rows of those.  */
  bool (*wants_file) (const char *file, const char *path, void *data);
};

/* Return the view that DYNCOUNT_FORMAT, DYNCOUNT_CONTEXT, DYNCOUNT_SORT and
   DYNCOUNT_TOP ask for.  A bad value leaves the default, and COMPLAIN gets
   the variable, its value and a phrase that lists the good ones.  */
struct report_view report_view_from_environment (void (*complain) (
    const char *variable, const char *value, const char *expected));

/* Set *RESULT to the number in VALUE and return true, if that is all it is. */
bool parse_size (const char *value, size_t *result);

enum view_setting
{
  VIEW_FORMAT,
  VIEW_CONTEXT,
  VIEW_SORT,
  VIEW_TOP,
  VIEW_SETTING_LIMIT
};

/* The words that each setting takes, in the order of their enumerators.  Each
   list ends in null.  */
extern const char *const view_formats[], *const view_contexts[],
                                             *const view_sorts[];

/* Change VIEW as VALUE says and return null, or else return a phrase that
   lists the good values.  */
const char *view_set (struct report_view *view, enum view_setting setting,
                      const char *value);

#endif
