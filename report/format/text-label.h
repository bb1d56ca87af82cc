/* The name, context and place at the end of a line of text.  */

#ifndef DYNCOUNT_REPORT_FORMAT_TEXT_LABEL_H
#define DYNCOUNT_REPORT_FORMAT_TEXT_LABEL_H

#include "report/format/text-drawing.h"
#include "report/rows/listing.h"

enum
{
  /* Enough for every figure and two shares.  */
  CELL_LIMIT = FIGURE_LIMIT + 2
};

struct text_line
{
  const char *cells[CELL_LIMIT]; /* Null for a blank.  */
  enum text_style style;         /* Of the cells.  */
  uint64_t weight;               /* Drawn as a bar.  */
  const char *name;              /* Printable, as is the context.  */
  const char *context;
  const char *prefix, *suffix; /* Around the name, and never shortened.  */
  const struct place *place;
  const struct text_line *heading; /* That of its family, or null.  */
  const struct differences
      *differences;         /* Of the name: see find_differences.  */
  const struct row *values; /* A row whose distribution follows.  */
  bool has_short_context;   /* It must not be shortened again.  */
  struct text_line *next;
};

/* The columns that a table has for its labels.  */
struct label_room
{
  size_t whole; /* For a name and a place.  */
  size_t name;  /* The widest.  */
  /* What a place may take with its directories.  If it is 0, not all names
     fit beside their places, which then stand at the right edge.  */
  size_t place;
  bool keeps_names; /* A place gives way before a name does.  */
};

/* Return the columns that the label of LINE takes if nothing is shortened.  */
size_t label_width (const struct text_line *line);

/* Return the place of LINE, abridged towards WIDTH columns.  */
const char *label_place (struct arena *arena, const struct text_line *line,
                         size_t width);

/* Where the labels of the lines from FIRST differ, but would look the same in
   ROOM, make them keep their differences.  */
void tell_labels_apart (struct arena *arena, const struct label_room *room,
                        struct text_line *first);

void print_label (struct sink *sink, struct arena *arena,
                  const struct label_room *room, const struct text_line *line);

#endif
