/* The source on the HTML page, and the counts of its lines.  */

#include <libiberty/libiberty.h>

#include "report/rows/places.h"
#include "report/rows/sources.h"
#include "tool/export/html.h"
#include "tool/input/sources.h"
#include "tool/support/output.h"

enum
{
  HEAT_LEVELS = 5,
  /* Lines further than this from any place are left out.  */
  CONTEXT_LINES = 12
};

struct wanted_line
{
  struct pair_key line;
  bool starts_function;
};

struct alias
{
  const struct origin *origin;
  struct alias *next;
};

struct file
{
  size_t number;
  struct place place;
  struct row_range rows;
  struct hash_set wanted; /* The lines to show, as wanted_lines.  */
  struct alias *aliases;
  const char *trouble;
  bool hides_lines; /* The user has left out some of its rows of `lines'.  */
};

static struct wanted_line *
wanted_line (struct page *page, struct file *file, uint32_t line)
{
  return pair_record (&file->wanted, page->arena, line, 0,
                      sizeof (struct wanted_line));
}

/* Return the file of PLACE, which is to show the lines around it.  */
static struct file *
want_place (struct page *page, const struct place *place)
{
  /* Two reports intern their paths apart.  */
  const char *path
      = report_intern (page->report, place->path, strlen (place->path));
  struct numbered *entry = html_number (page, &page->files, path);
  struct file *file = entry->file;

  if (!file)
    {
      file = entry->file = arena_take (page->arena, sizeof *file);
      file->number = entry->number;
      file->place = *place;
      file->place.path = path;
    }
  wanted_line (page, file, place->line);
  return file;
}

void
html_next_place (struct page *page, const struct place *place)
{
  html_next_count (page, place->path ? want_place (page, place)->number : 0);
  html_next_count (page, place->line);
}

void
html_next_function (struct page *page, const struct place *head)
{
  wanted_line (page, want_place (page, head), head->line)->starts_function
      = true;
  html_next_place (page, head);
}

/* Follows the braces of the source, to find where functions end.  */
struct body_finder
{
  bool is_in_body;
  long depth;
};

/* Return true if this LINE of FILE, which reads TEXT, lies in a function that
   is wanted whole.  */
static bool
is_in_body (struct body_finder *finder, const struct file *file, uint32_t line,
            const char *text)
{
  const struct wanted_line *wanted = pair_find (&file->wanted, line, 0);

  if (!finder->is_in_body && !(wanted && wanted->starts_function))
    return false;
  if (!finder->is_in_body)
    finder->depth = 0;
  for (const char *c = text; *c; c++)
    finder->depth += (*c == '{') - (*c == '}');
  finder->is_in_body = finder->depth > 0 || !strchr (text, '}');
  return true;
}

/* Print the lines of FILE, with 0 for each that is left out.  */
static void
print_text (struct page *page, struct file *file)
{
  struct source source;

  file->trouble = source_open (&source, page->arena, &file->place);
  if (!file->trouble
      && source_has_changed (&source, page->report, &file->place))
    file->trouble = SOURCE_CHANGED;
  if (file->trouble)
    file->trouble = arena_concat (page->arena, file->trouble, NULL);

  /* No file has more lines than bytes.  */
  const uint64_t last = (uint64_t)(source.end - source.next);
  bool *is_near = arena_array (page->arena, last + 1, sizeof (bool));
  for (struct pair_key **next = hash_set_items (&file->wanted, page->arena);
       *next; next++)
    for (uint64_t line = (*next)->first,
                  i = line > CONTEXT_LINES ? line - CONTEXT_LINES : 0;
         line > 0 && i <= line + CONTEXT_LINES && i <= last; i++)
      is_near[i] = true;

  struct body_finder finder = { 0 };
  sink_text (page->sink, "[0");
  for (const char *text; (text = source_next_line (&source, page->arena));)
    {
      const bool is_kept = is_in_body (&finder, file, source.line, text)
                           || is_near[source.line];

      sink_text (page->sink, is_kept ? ",\n" : ",0");
      if (is_kept)
        html_string (page, text);
    }
  sink_text (page->sink, "]");
  source_close (&source);
}

static void
print_counted_lines (struct page *page, struct row_range rows,
                     const struct columns *columns, bool has_cost)
{
  const uint64_t greatest = greatest_margin_count (rows, has_cost);
  const char *separator = "\n[";

  sink_text (page->sink, "[");
  for (struct row_range line; take_line (&rows, &line); separator = ",\n[")
    {
      const uint64_t count = margin_count (line, has_cost);

      sink_text (page->sink, separator);
      sink_number (page->sink, (*line.start)->place.line);
      html_next_count (page, count);
      html_next_count (page, heat (count, greatest, HEAT_LEVELS));
      for (const struct row **row = line.start; row < line.end; row++)
        {
          sink_text (page->sink, ",");
          html_open_row (page, *row);
          html_next_count (page, (*row)->key.group);
          html_next_name (page, (*row)->place.function);
          html_next_figures (page, *row, &columns[(*row)->key.group]);
          sink_text (page->sink, "]");
        }
      sink_text (page->sink, "]");
    }
  sink_text (page->sink, "]");
}

static void
find_hidden_lines (struct page *page, const struct report *report)
{
  for (const struct row *row = report->rows[GROUP_LINES]; row; row = row->next)
    if ((row->flags & ROW_HIDDEN) && !(row->flags & ROW_SUPERSEDED))
      {
        const struct numbered *entry
            = pair_find (&page->files.set, (uintptr_t)row->place.path, 0);
        if (entry)
          entry->file->hides_lines = true;
      }
}

/* Print what #line calls the lines to which move_to_real_files has moved
   places in FILE.  */
static void
print_aliases (struct page *page, const struct file *file)
{
  const char *separator = "";

  sink_text (page->sink, ",[");
  for (const struct alias *alias = file->aliases; alias; alias = alias->next)
    {
      sink_printf (page->sink, "%s[%u,", separator,
                   (unsigned)alias->origin->real_line);
      html_string (page, lbasename (alias->origin->path));
      html_next_count (page, alias->origin->line);
      sink_text (page->sink, "]");
      separator = ",";
    }
  sink_text (page->sink, "]");
}

static void
find_aliases (struct page *page)
{
  for (struct origin **next
       = hash_set_items (&page->report->origins, page->arena);
       *next; next++)
    {
      const struct numbered *entry
          = pair_find (&page->files.set, (uintptr_t)(*next)->real_path, 0);

      if (entry && pair_find (&entry->file->wanted, (*next)->real_line, 0))
        {
          struct alias *alias = arena_take (page->arena, sizeof *alias);
          *alias = (struct alias){ *next, entry->file->aliases };
          entry->file->aliases = alias;
        }
    }
}

/* The share of lines that ran covers only the group `lines'.  It is left out
   if a filter hides some of those rows.  */
static void
print_summary (struct page *page, const struct file *file, bool has_cost)
{
  struct row_range rows = file->rows;
  uint64_t counted = 0, run = 0;

  for (struct row_range line; !file->hides_lines && take_line (&rows, &line);)
    for (const struct row **row = line.start; row < line.end; row++)
      if ((*row)->key.group == GROUP_LINES)
        {
          counted++;
          run += line_count (line) != 0;
          break;
        }
  sink_text (page->sink, file->number > 1 ? ",\n[" : "[");
  html_string (page, place_file (&file->place));
  sink_text (page->sink, ",");
  html_string (page, file->trouble);
  html_next_count (page, counted);
  html_next_count (page, run);
  html_next_count (page, greatest_margin_count (file->rows, has_cost));
  html_next_count (page, has_cost ? margin_count (file->rows, has_cost) : 0);
  print_aliases (page, file);
  sink_text (page->sink, "]");
}

void
html_print_sources (struct page *page, const struct listing *lines)
{
  const bool has_cost = listing_section (lines, GROUP_INSTRUCTIONS);
  struct row_range rows = rows_by_place (lines);
  struct columns columns[GROUP_LIMIT];

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    columns[group] = html_columns (group);
  for (struct row_range part; take_file (&rows, &part);)
    for (const struct row **row = part.start; row < part.end; row++)
      want_place (page, &(*row)->place)->rows = part;
  find_hidden_lines (page, lines->report);
  find_aliases (page);

  for (const struct numbered *entry = page->files.first; entry;
       entry = entry->next)
    {
      struct file *file = entry->file;

      html_open_part (page, "source", file->number);
      sink_text (page->sink, "[");
      print_text (page, file);
      sink_text (page->sink, ",");
      print_counted_lines (page, file->rows, columns, has_cost);
      sink_text (page->sink, "]");
      html_close_part (page);
    }

  html_open_part (page, "files", 0);
  sink_text (page->sink, "[");
  for (const struct numbered *entry = page->files.first; entry;
       entry = entry->next)
    print_summary (page, entry->file, has_cost);
  sink_text (page->sink, "]");
  html_close_part (page);
}
