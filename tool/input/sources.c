/* Rows in the order of the source, and the source itself.  */

#include "tool/input/sources.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/table.h"
#include "report/rows/order.h"
#include "report/rows/sources.h"
#include "report/support/sort.h"
#include "report/support/unicode.h"
#include "tool/input/inputs.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  HEAT_STEP = 4,
  TAB_WIDTH = 8
};

static int
compare_places (const void *first, const void *second)
{
  const struct row *a = first, *b = second;

  if (a->place.path != b->place.path)
    return strcmp (a->place.path, b->place.path);
  if (a->place.line != b->place.line)
    return a->place.line < b->place.line ? -1 : 1;
  if (a->key.group != b->key.group)
    return a->key.group < b->key.group ? -1 : 1;
  return order_by_name (a, b);
}

struct row_range
rows_by_place (const struct listing *listing)
{
  const struct row **rows = arena_array (
      listing->arena, listing->report->row_set.count, sizeof (struct row *));
  size_t count = 0;

  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        const struct row *row = listing->sections[i].rows[j];
        if (row->place.path && row->place.line > 0)
          rows[count++] = row;
      }
  sort_items (listing->arena, rows, count, NULL, compare_places);
  return (struct row_range){ rows, rows + count };
}

/* Move the first of *ROWS that are in one file, up to LAST_LINE, to *PART.  */
static bool
take (struct row_range *rows, struct row_range *part, uint32_t last_line)
{
  *part = (struct row_range){ rows->start, rows->start };
  while (part->end < rows->end
         && (*part->end)->place.path == (*part->start)->place.path
         && (*part->end)->place.line <= last_line)
    part->end++;
  rows->start = part->end;
  return part->start < part->end;
}

bool
take_file (struct row_range *rows, struct row_range *part)
{
  return take (rows, part, UINT32_MAX);
}

bool
take_line (struct row_range *rows, struct row_range *part)
{
  return take (rows, part,
               rows->start < rows->end ? (*rows->start)->place.line : 0);
}

/* Return what the rows of one counter have in common.  */
static const char *
counter_name (const struct row *row)
{
  return row->family && group_table[row->key.group].has_choices
             ? row->family
             : row->key.name;
}

uint64_t
line_count (struct row_range rows)
{
  uint64_t executions = 0, instructions = 0, entries = 0, busiest = 0, sum = 0;
  bool has_executions = false, has_entries = false;

  for (const struct row **next = rows.start; next < rows.end; next++)
    {
      const struct row *row = *next;

      if (row->key.group == GROUP_LINES)
        {
          has_executions = true;
          executions += row->count;
        }
      else if (row->key.group == GROUP_INSTRUCTIONS)
        instructions += row->count;
      else if (row->key.group == GROUP_FUNCTIONS)
        {
          has_entries = true;
          entries += row->count;
        }
      if (next == rows.start || next[-1]->key.group != row->key.group
          || counter_name (next[-1]) != counter_name (row))
        sum = 0;
      sum += row->count;
      busiest = sum > busiest ? sum : busiest;
    }
  return has_executions ? executions
         : instructions ? instructions
         : has_entries  ? entries
                        : busiest;
}

uint64_t
margin_count (struct row_range rows, bool has_cost)
{
  uint64_t instructions = 0;

  if (!has_cost)
    return line_count (rows);
  for (; rows.start < rows.end; rows.start++)
    if ((*rows.start)->key.group == GROUP_INSTRUCTIONS)
      instructions += (*rows.start)->count;
  return instructions;
}

uint64_t
greatest_margin_count (struct row_range rows, bool has_cost)
{
  uint64_t greatest = 0;

  for (struct row_range line; take_line (&rows, &line);)
    if (margin_count (line, has_cost) > greatest)
      greatest = margin_count (line, has_cost);
  return greatest;
}

unsigned
heat (uint64_t count, uint64_t greatest, unsigned levels)
{
  if (count == 0)
    return 0;
  for (; levels > 1 && count <= greatest / HEAT_STEP; levels--)
    greatest /= HEAT_STEP;
  return levels;
}

static const char *
read_source (struct source *source, const char *path)
{
  const int fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  const char *cause = NULL;
  struct stat status;
  size_t size;

  if (fd < 0)
    return strerror (errno);
  if (fstat (fd, &status) != 0 || !S_ISREG (status.st_mode))
    cause = "not a regular file";
  else if (status.st_size > SOURCE_LIMIT)
    cause = strerror (EFBIG);
  else if ((source->bytes = read_to_end (fd, &size, NULL)))
    {
      source->next = source->bytes;
      source->end = source->bytes + size;
      if (strncmp (source->next, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK))
          == 0)
        source->next += strlen (BYTE_ORDER_MARK);
    }
  else
    cause = strerror (errno);
  close (fd);
  return cause;
}

const char *
source_open (struct source *source, struct arena *arena,
             const struct place *place)
{
  *source = (struct source){ 0 };

  const char *cause = read_source (source, utf8_original (arena, place->path));
  return cause && read_source (source, utf8_original (arena, place->file))
             ? cause
             : NULL;
}

bool
source_has_changed (const struct source *source, const struct report *report,
                    const struct place *place)
{
  const uint32_t checksum
      = source_checksum (source->bytes, (size_t)(source->end - source->bytes));

  for (size_t i = 0; i < report->editions.capacity; i++)
    {
      const struct origin *edition = report->editions.entries[i].item;
      if (edition && edition->path == place->path
          && edition->key.second != checksum)
        return true;
    }
  return false;
}

const char *
source_next_line (struct source *source, struct arena *arena)
{
  if (source->next == source->end)
    return NULL;

  /* GCC ends a line at LF, CR LF or CR.  */
  const char *start = source->next, *end = start;
  size_t tabs = 0;
  for (; end < source->end && *end != '\n' && *end != '\r'; end++)
    tabs += *end == '\t';
  source->next += end - start + (end < source->end)
                  + (end[0] == '\r' && end[1] == '\n');
  source->line++;

  char *text
      = arena_take (arena, (size_t)(end - start) + tabs * TAB_WIDTH + 1);
  size_t length = 0;
  for (const char *c = start; c < end; c++)
    if (*c != '\t')
      text[length++] = (char)(*c && *c != '\f' ? *c : ' ');
    else
      do
        text[length++] = ' ';
      while (length % TAB_WIDTH != 0);
  return utf8_printable (arena, utf8_is_valid (text, length)
                                    ? text
                                    : utf8_repair (arena, text, length));
}

void
source_close (struct source *source)
{
  free (source->bytes);
}
