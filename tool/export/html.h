/* What the parts of the HTML page share.  They write JSON, which the modules
   in page/ describe and read.  Each file below calls only those before it.  */

#ifndef DYNCOUNT_TOOL_EXPORT_HTML_H
#define DYNCOUNT_TOOL_EXPORT_HTML_H

#include "tool/diff/changes.h"
#include "tool/export/export.h"

/* Numbers things from 1, in the order in which they are first met.  */
struct numbering
{
  struct hash_set set;
  struct numbered *first, *last;
};

struct numbered
{
  struct pair_key key;
  size_t number;
  const void *item;  /* The key.  */
  struct file *file; /* If that is a path.  */
  struct numbered *next;
};

struct page
{
  struct sink *sink;
  struct arena *arena;
  struct report *report; /* That of the stacks.  It interns the strings.  */
  struct numbering names, files, stacks;
  struct hash_set subjects;
  /* If this is set, the page is of a diff, and each row is that of a change.
   */
  const struct yardstick *yardstick;
};

/* The same counts, in the forms that the views need.  */
struct page_rows
{
  const struct listing *whole; /* For the program and the notes.  */
  const struct listing *tables;
  const struct listing *stacks; /* By stack, and by line if that is known.  */
  const struct listing *sites;  /* By line alone.  */
};

/* What rows count, whatever their contexts and groups.  */
struct subject
{
  struct pair_key key;
  size_t number;
  const char *frame; /* If it is a function, what stacks call it.  */
};

/* A figure that the page has for each row of a group.  */
struct column
{
  enum figure figure;
  bool is_shown; /* If not, it only serves to add up another.  */
  bool adds_up;
  /* The columns whose sums over a group, and over a family, count nested
     scopes once.  */
  size_t own_part, family_part;
};

struct columns
{
  struct column all[FIGURE_LIMIT];
  size_t count;
};

/* html-script.c  */

/* Print what comes before the JSON, and after it.  */
void html_print_start (struct sink *sink);
void html_print_end (struct sink *sink);

/* html-json.c  */

/* Return the entry of KEY in NUMBERING, a new one if need be.  */
struct numbered *html_number (struct page *page, struct numbering *numbering,
                              const void *key);

/* Start and end a piece of JSON, which the page parses when it needs it.  */
void html_open_part (struct page *page, const char *name, size_t number);
void html_close_part (struct page *page);

/* Print TEXT, which may be null, as a JSON value.  */
void html_string (struct page *page, const char *text);

/* These print a comma first.  A name is printed as its number, 0 for null.  */
void html_next_number (struct page *page, struct wide value);
void html_next_count (struct page *page, uint64_t count);
void html_next_name (struct page *page, const char *name);

void html_print_names (struct page *page);

/* html-rows.c  */

struct columns html_columns (enum group group);

/* Return the index of FIGURE in COLUMNS, to which it is added if need be.  */
size_t html_column (struct columns *columns, enum figure figure);

struct subject *html_subject (struct page *page, const struct row *row);

/* Open the array of ROW, and print its flags, name, family and subject.  */
void html_open_row (struct page *page, const struct row *row);

/* Set *VALUE to FIGURE of ROW, on this SIDE if the page is of a diff.  Return
   false if it has none.  */
bool html_figure (const struct page *page, const struct row *row,
                  enum side side, enum figure figure, struct wide *value);

/* Print a comma before each of the COLUMNS of ROW; in a diff, the new ones and
   then the old.  */
void html_next_figures (struct page *page, const struct row *row,
                        const struct columns *columns);

/* html-sources.c  */

/* Print a comma before the number of PLACE's file and before its line, and see
   that the page has the source around it.  */
void html_next_place (struct page *page, const struct place *place);

/* Likewise for the start of a function, all of which the page is to have.  */
void html_next_function (struct page *page, const struct place *head);

/* Call this after the last html_next_place.  */
void html_print_sources (struct page *page, const struct listing *lines);

/* html-stacks.c  */

bool html_has_stacks (const struct listing *listing);

/* Return a listing in which rows of LISTING that differ only in their stacks
   are one.  The caller frees its report, which borrows strings.  */
const struct listing *html_join_stacks (const struct listing *listing);

/* Set the indices of those columns of SECTION that make a flame graph in
   CHOSEN, which has room for all, and return their number.  */
size_t html_flame_columns (const struct page *page,
                           const struct section *section, size_t *chosen);

/* Print the stacks of LISTING, and give subjects their frames.  */
void html_print_stacks (struct page *page, const struct listing *listing);

/* html-groups.c  */

/* Print what the page has to know of each group, and the rows of TABLES.  */
void html_print_groups (struct page *page, const struct listing *tables,
                        const struct listing *stacks);

/* html.c  */

/* Return ROWS as the tables show them: either they, or what html_join_stacks
   makes of them.  */
const struct listing *html_table_listing (const struct listing *rows);

void html_print_page (struct page *page, const struct page_rows *rows);

#endif
