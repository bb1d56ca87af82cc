/* lcov's tracefile, as geninfo(1) describes it.

   From 2.3, lcov refuses a file in which a line has run but none of its
   branches, or the reverse, or a function has not run but one of its lines.
   These can be true of a program, so such records are left out.  */

#include <libiberty/demangle.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>

#include "report/support/unicode.h"
#include "tool/export/export.h"
#include "tool/input/sources.h"
#include "tool/support/output.h"

#define LAMBDA "{lambda("

/* Return the sum of those ROWS that are in GROUP.  */
static uint64_t
sum_of (struct row_range rows, enum group group)
{
  uint64_t sum = 0;

  for (; rows.start < rows.end; rows.start++)
    sum += (*rows.start)->key.group == group ? (*rows.start)->count : 0;
  return sum;
}

/* A line has run if a function or a condition on it has.  */
static uint64_t
executions (struct row_range line)
{
  uint64_t count = line_count (line);

  count = count ? count : sum_of (line, GROUP_FUNCTIONS);
  return count ? count : sum_of (line, GROUP_BRANCHES);
}

static void
leave_out (const struct row *row, const char *what)
{
  complain ("note: %s:%u: lcov cannot hold %s", row->place.file,
            (unsigned)row->place.line, what);
}

/* Return the name by which lcov knows the function of ROW for a lambda, and so
   gives it no lines, or null if there is none.  */
static const char *
lambda_name (struct arena *arena, const struct row *row)
{
  static const char *const suffixes[]
      = { ".c",   ".h",  ".i",   ".C",  ".H",   ".I",  ".icc",
          ".cpp", ".cc", ".cxx", ".hh", ".hpp", ".hxx" };
  const char *suffix = strrchr (row->place.path, '.'), *name = NULL;
  char *demangled
      = row->key.symbol
            ? cplus_demangle_v3 (row->key.symbol, DMGL_PARAMS | DMGL_ANSI)
            : NULL;

  for (size_t i = 0; suffix && demangled && i < ARRAY_SIZE (suffixes); i++)
    if (strcmp (suffix, suffixes[i]) == 0 && strstr (demangled, LAMBDA))
      name = utf8_repair (arena, demangled, strlen (demangled));
  free (demangled);
  return name;
}

/* Return a name for the function of ROW that is not among those TAKEN.  */
static const char *
own_name (struct arena *arena, struct hash_set *taken, const struct row *row)
{
  const char *name = row->key.symbol ? row->key.symbol : row->key.name;
  const size_t known = taken->count;

  pair_record (taken, arena, (uintptr_t)name, 0, sizeof (struct pair_key));
  return row->key.context && (!row->key.symbol || taken->count == known)
             ? arena_concat (arena, name, "@", row->key.context, NULL)
             : name;
}

/* Rename the functions on LINE that lcov, when it demangles, would take for
   lambdas, so that the function before ends there.  NAMES are those of LINE.
 */
static void
hide_lambdas (struct arena *arena, struct row_range line, const char **names)
{
  for (; line.start < line.end; line.start++, names++)
    {
      const char *name = *names ? lambda_name (arena, *line.start) : NULL;

      for (const char *mark; name && (mark = strstr (name, LAMBDA));)
        *names = name = arena_concat (
            arena, arena_string (arena, name, (size_t)(mark - name)),
            "{lambda (", mark + strlen (LAMBDA), NULL);
    }
}

/* Return the name of each of the ROWS of a file that gets a function record.
   lcov takes a function to reach as far as the next one.  */
static const char **
name_functions (struct arena *arena, struct row_range rows)
{
  const char **names
      = arena_array (arena, (size_t)(rows.end - rows.start), sizeof *names);
  struct hash_set taken = { 0 };
  struct row_range next
      = { rows.end, rows.end }; /* The next function that ran.  */
  bool has_run = false;         /* A line from here to there.  */

  for (struct row_range line = next; line.start > rows.start;)
    {
      for (line.end = line.start--;
           line.start > rows.start
           && line.start[-1]->place.line == line.end[-1]->place.line;)
        line.start--;

      const bool is_entered = sum_of (line, GROUP_FUNCTIONS) != 0;
      next = is_entered ? line : next;
      has_run = !is_entered && (has_run || executions (line));
      for (const struct row **row = line.start; row < line.end; row++)
        if ((*row)->key.group == GROUP_FUNCTIONS)
          {
            const char **name = &names[row - rows.start];

            *name = has_run ? lambda_name (arena, *row)
                            : own_name (arena, &taken, *row);
            if (!*name)
              leave_out (*row,
                         "a function that never ran before lines that did");
            if (!is_entered && !has_run)
              {
                hide_lambdas (arena, next, &names[next.start - rows.start]);
                next.start = next.end;
              }
          }
    }
  return names;
}

/* A comma would end the NAME of a function.  */
static void
print_function (struct sink *sink, struct arena *arena, const char *field,
                uint64_t number, const char *name)
{
  sink_printf (sink, "%s:%ju,", field, (uintmax_t)number);
  for (name = utf8_printable (arena, name); *name; name++)
    sink_bytes (sink, *name == ',' ? ";" : name, 1);
  sink_text (sink, "\n");
}

static void
print_functions (struct sink *sink, struct arena *arena, struct row_range rows)
{
  const char **names = name_functions (arena, rows);
  const size_t count = (size_t)(rows.end - rows.start);
  size_t found = 0, hit = 0;

  for (size_t i = 0; i < count; i++)
    if (names[i])
      print_function (sink, arena, "FN", rows.start[i]->place.line, names[i]);
  for (size_t i = 0; i < count; i++)
    if (names[i])
      {
        print_function (sink, arena, "FNDA", rows.start[i]->count, names[i]);
        found++;
        hit += rows.start[i]->count != 0;
      }
  sink_printf (sink, "FNF:%zu\nFNH:%zu\n", found, hit);
}

/* Each condition of a line is a block, and each way out of it a branch.  */
static void
print_branches (struct sink *sink, struct row_range rows)
{
  size_t found = 0, hit = 0;

  for (struct row_range line; take_line (&rows, &line);)
    {
      const struct row *previous = NULL;
      size_t block = 0, branch = 0;
      const bool is_stuck
          = executions (line) && !sum_of (line, GROUP_BRANCHES);

      for (; line.start < line.end; line.start++)
        {
          const struct row *row = *line.start;

          if (row->key.group != GROUP_BRANCHES)
            continue;
          if (is_stuck)
            {
              leave_out (row, "the branches of a line that ran but took none");
              break;
            }
          if (previous && previous->subtotal != row->subtotal)
            {
              block++;
              branch = 0;
            }
          sink_printf (sink, "BRDA:%u,%zu,%zu,", (unsigned)row->place.line,
                       block, branch++);
          if (row->subtotal && row->subtotal->full_count == 0)
            sink_text (sink, "-");
          else
            sink_number (sink, row->count);
          sink_text (sink, "\n");
          found++;
          hit += row->count != 0;
          previous = row;
        }
    }
  sink_printf (sink, "BRF:%zu\nBRH:%zu\n", found, hit);
}

static void
print_lines (struct sink *sink, struct row_range rows)
{
  size_t found = 0, hit = 0;

  for (struct row_range line; take_line (&rows, &line);)
    {
      const uint64_t count = executions (line);

      sink_printf (sink, "DA:%u,%ju\n", (unsigned)(*line.start)->place.line,
                   (uintmax_t)count);
      found++;
      hit += count != 0;
    }
  sink_printf (sink, "LF:%zu\nLH:%zu\n", found, hit);
}

/* Return those ROWS that count events.  Cost does not say how often a line has
   run, and has no rows for lines that have not.  */
static struct row_range
without_cost (struct row_range rows)
{
  struct row_range kept = { rows.start, rows.start };

  for (; rows.start < rows.end; rows.start++)
    if (!(COST_GROUPS >> (*rows.start)->key.group & 1))
      *kept.end++ = *rows.start;
  if (kept.start == kept.end && kept.end != rows.end)
    complain (
        "note: lcov cannot hold cost; for coverage, compile with lines=*");
  return kept;
}

static void
print_lcov (struct sink *sink, const struct listing *rows,
            const struct listing *lines)
{
  struct row_range all = without_cost (rows_by_place (lines));

  (void)rows;
  export_comments (sink, lines, ONLY_LOSSES);
  for (struct row_range file; take_file (&all, &file);)
    {
      sink_printf (
          sink, "TN:\nSF:%s\n",
          export_path (sink, lines->arena, (*file.start)->place.path));
      print_functions (sink, lines->arena, file);
      print_branches (sink, file);
      print_lines (sink, file);
      sink_text (sink, "end_of_record\n");
    }
}

const struct export export_lcov
    = { .name = "lcov", .needs_lines = true, .print = print_lcov };
