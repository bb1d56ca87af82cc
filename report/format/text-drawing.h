/* Colours, rules, bars and alignment in the text format.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_DRAWING_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_DRAWING_H

#include "report/rows/view.h"
#include "report/support/sink.h"

enum
{
  TEXT_WIDTH = 80,
  COLUMN_GAP = 2
};

enum text_style
{
  STYLE_PLAIN,
  STYLE_STRONG,
  STYLE_FAINT,
  STYLE_BAR,
  STYLE_GOOD,
  STYLE_WARM,
  STYLE_HOT
};

static inline size_t
least (size_t a, size_t b)
{
  return a < b ? a : b;
}

static inline size_t
most (size_t a, size_t b)
{
  return a > b ? a : b;
}

/* Return A - B, or 0 if that is less.  */
static inline size_t
excess (size_t a, size_t b)
{
  return a > b ? a - b : 0;
}

/* Print what follows in STYLE, if VIEW has colour.  */
void text_set_style (struct sink *sink, const struct report_view *view,
                     enum text_style style);

/* Print a rule across the page, with TITLE in it.  */
void text_print_title (struct sink *sink, const struct report_view *view,
                       const char *title);

/* Print TEXT at the right of WIDTH columns.  */
void text_print_right (struct sink *sink, const char *text, size_t width);

/* Print a bar for PART, of WIDTH columns if it is all of WHOLE.  Return how
   many columns it took.  */
size_t text_print_bar (struct sink *sink, const struct report_view *view,
                       uint64_t part, uint64_t whole, size_t width);

#endif
