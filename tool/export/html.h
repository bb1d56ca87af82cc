/* What the parts of the HTML page share.  They write JSON, which page/data.js
   describes and reads.  Each file below calls only those before it.  */

#ifndef DYNCOUNT_TOOL_EXPORT_HTML_H
#define DYNCOUNT_TOOL_EXPORT_HTML_H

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
  struct report *report; /* The one by line.  It interns the page's strings. */
  struct numbering names, files, stacks;
};

/* A figure that the page has for each row of a group.  */
struct column
{
  enum figure figure;
  bool is_shown; /* If not, it only serves to add up another.  */
  /* The columns whose sums over a group, and over a family, count nested
     scopes once.  */
  size_t own_part, family_part;
};

struct columns
{
  struct column all[FIGURE_LIMIT];
  size_t count;
};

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

/* Open the array of ROW, and print its flags, name and family.  */
void html_open_row (struct page *page, const struct row *row);

/* Print a comma before each of the COLUMNS of ROW.  */
void html_next_figures (struct page *page, const struct row *row,
                        const struct columns *columns);

/* html-sources.c  */

/* Print a comma before the number of PLACE's file and before its line, and see
   that the page has the source around it.  */
void html_next_place (struct page *page, const struct place *place);

/* Call this after the last html_next_place.  */
void html_print_sources (struct page *page, const struct listing *lines);

/* html-groups.c  */

/* Print what the page has to know of each group, and the rows of LISTING.  */
void html_print_groups (struct page *page, const struct listing *listing);

/* html-stacks.c  */

bool html_has_stacks (const struct listing *listing);

/* Return a listing in which rows of LISTING that differ only in their stacks
   are one.  The caller frees its report, which borrows strings.  */
const struct listing *html_join_stacks (const struct listing *listing);

void html_print_stacks (struct page *page, const struct listing *lines);

#endif
