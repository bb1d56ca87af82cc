/* A row's name without the numbers that say nothing of its code.  */

#include "tool/diff/outlines.h"

#include <stdlib.h>
#include <string.h>

#include "report/rows/stacks.h"
#include "tool/input/merge.h"

#define DIGITS "0123456789"
#define LAMBDA "<lambda:"

/* Remove the digits at TEXT, and return their value.  */
static uint64_t
take_number (char *text)
{
  const char *rest = text + strspn (text, DIGITS);
  const uint64_t number = rest > text ? strtoull (text, NULL, 10) : 0;

  memmove (text, rest, strlen (rest) + 1);
  return number;
}

static void
take_lambdas (struct outline *outline, char *text)
{
  while ((text = strstr (text, LAMBDA)))
    {
      const uint64_t line = take_number (text += strlen (LAMBDA));

      if (outline->lambda_line == 0)
        outline->lambda_line = line;
    }
}

/* The C++ ABI mangles a scope's lambdas as "UlPARAMETERSE_", "UlPARAMETERSE0_"
   and so on.  */
static void
take_mangled_ordinals (char *symbol)
{
  for (char *c = strstr (symbol, "Ul"); c && (c = strchr (c, 'E'));)
    if (c++, c[strspn (c, DIGITS)] == '_')
      take_number (c);
}

/* Return the digits in a TEXT that reads FUNCTION:LINE, perhaps with
   "#ORDINAL" and "/WAY" after it, or null.  */
static char *
find_line (char *text)
{
  while ((text = strchr (text, ':')))
    {
      const size_t length = strspn (++text, DIGITS);

      if (length > 0 && strchr ("#/", text[length]))
        return text;
    }
  return NULL;
}

static void
take_name_line (struct outline *outline, char *name)
{
  const struct row *row = outline->row;
  char *digits = NULL;

  if (group_table[row->key.group].is_by_line)
    digits = find_line (name);
  /* A row of at= is named FILE:LINE, and stands on that line.  */
  else if (row->key.group == GROUP_COUNTERS && (digits = strrchr (name, ':'))
           && (digits++,
               digits[strspn (digits, DIGITS)] != '\0'
                   || strtoull (digits, NULL, 10) != row->place.line))
    digits = NULL;
  if (!digits)
    return;
  outline->line = take_number (digits);
  if (*digits == '#')
    {
      memmove (digits, digits + 1, strlen (digits));
      outline->ordinal = take_number (digits);
    }
}

static void
take_context_line (struct outline *outline, char *context)
{
  const struct row *row = outline->row;
  char *mark = strrchr (context, row->flags & ROW_HAS_THREAD ? '(' : ':');

  if (!mark || (row->flags & ROW_HAS_STACK))
    return;
  if (row->flags & ROW_HAS_THREAD)
    *mark = '\0';
  else if (mark[1 + strspn (mark + 1, DIGITS)] == '\0')
    {
      const uint64_t line = take_number (mark + 1);

      outline->has_line_context = outline->line == 0 && line != 0;
      if (outline->has_line_context)
        outline->line = line;
    }
}

static char *
copy (struct arena *arena, const char *text)
{
  return arena_concat (arena, text ? text : "", NULL);
}

const char *
without_lambda_lines (struct arena *arena, const char *name)
{
  char *text = copy (arena, name);

  take_lambdas (&(struct outline){ 0 }, text);
  return text;
}

bool
has_lambda (const char *name)
{
  return strstr (name, LAMBDA);
}

struct outline
outline_of (struct arena *arena, struct report *report, const struct row *row)
{
  char *name = copy (arena, row->key.name);
  char *context = copy (arena, row->key.context);
  char *symbol = copy (arena, row->key.symbol);
  struct outline outline
      = { .row = row, .name = name, .context = context, .symbol = symbol };

  take_lambdas (&outline, name);
  take_lambdas (&outline, context);
  if ((row->flags & ROW_HAS_STACK) && strchr (context, '('))
    {
      outline.context = context = copy (
          arena,
          stack_text (report, stack_of_functions (report, row->key.stack)));
      take_lambdas (&outline, context);
    }
  take_mangled_ordinals (symbol);
  take_name_line (&outline, name);
  take_context_line (&outline, context);
  return outline;
}

/* Runs of digits compare as numbers.  */
static int
compare_texts (const char *a, const char *b)
{
  return a && b ? strverscmp (a, b) : 0;
}

/* The first lambda of a scope has no ordinal in its symbol, so it is the
   shortest.  */
static int
compare_symbols (const char *a, const char *b)
{
  if (a && b && strlen (a) != strlen (b))
    return strlen (a) < strlen (b) ? -1 : 1;
  return compare_texts (a, b);
}

int
compare_outlines (const void *first, const void *second)
{
  const struct outline *a = first, *b = second;
  const struct row_key *x = &a->row->key, *y = &b->row->key;
  int order;

  if (a->lambda_line != b->lambda_line)
    return a->lambda_line < b->lambda_line ? -1 : 1;
  if ((order = compare_symbols (x->symbol, y->symbol)))
    return order;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  if (a->ordinal != b->ordinal)
    return a->ordinal < b->ordinal ? -1 : 1;
  order = compare_texts (x->name, y->name);
  return order ? order : compare_texts (x->context, y->context);
}
