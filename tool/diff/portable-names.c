/* Names without the line numbers that an edit elsewhere would move.  */

#include "tool/diff/portable-names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "report/support/numerals.h"
#include "report/support/sort.h"

#define LAMBDA "<lambda:"

struct lambda
{
  struct pair_key key; /* A hash of its scope's name, and its line.  */
  uint64_t rank;       /* Among those of the scope.  */
};

/* Find the next lambda in TEXT.  Return its line's digits, or null, and set
 *KEY and *END, which follows the digits.  */
static const char *
next_lambda (const char *text, struct pair_key *key, const char **end)
{
  const char *mark = strstr (text, LAMBDA), *scope = mark;
  char *rest;

  if (!mark)
    return NULL;
  while (scope > text
         && (isalnum ((unsigned char)scope[-1]) || strchr ("_:", scope[-1])))
    scope--;
  key->first = hash_bytes (scope, (size_t)(mark - scope));
  key->second = strtoull (mark + strlen (LAMBDA), &rest, 10);
  *end = rest;
  return mark + strlen (LAMBDA);
}

static void
add_lambdas (struct arena *arena, struct hash_set *lambdas, const char *text)
{
  for (struct pair_key key; text && next_lambda (text, &key, &text);)
    pair_record (lambdas, arena, key.first, key.second,
                 sizeof (struct lambda));
}

static int
compare_lambdas (const void *first, const void *second)
{
  const struct pair_key *a = first, *b = second;

  if (a->first != b->first)
    return a->first < b->first ? -1 : 1;
  return (a->second > b->second) - (a->second < b->second);
}

const struct hash_set *
find_lambdas (struct arena *arena, const struct listing *listing)
{
  struct hash_set *lambdas = arena_take (arena, sizeof *lambdas);

  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        add_lambdas (arena, lambdas, listing->sections[i].rows[j]->key.name);
        add_lambdas (arena, lambdas,
                     listing->sections[i].rows[j]->key.context);
      }

  struct lambda **sorted = hash_set_items (lambdas, arena);
  sort_items (arena, sorted, lambdas->count, NULL, compare_lambdas);
  for (size_t i = 1; i < lambdas->count; i++)
    if (sorted[i]->key.first == sorted[i - 1]->key.first)
      sorted[i]->rank = sorted[i - 1]->rank + 1;
  return lambdas;
}

static const char *
number_lambdas (struct arena *arena, const struct hash_set *lambdas,
                const char *text)
{
  if (!strstr (text, LAMBDA))
    return text;

  /* Each mark is 8 bytes, and a rank at most 20.  */
  char *copy = arena_array (arena, strlen (text) + 1, 4), *end = copy;
  struct pair_key key;
  for (const char *digits, *rest; (digits = next_lambda (text, &key, &rest));
       text = rest)
    {
      const struct lambda *lambda = pair_find (lambdas, key.first, key.second);
      end = mempcpy (end, text, (size_t)(digits - text));
      end = stpcpy (end, numeral_count (lambda ? lambda->rank : 0).text);
    }
  stpcpy (end, text);
  return copy;
}

const char *
portable_name (struct arena *arena, const struct hash_set *lambdas,
               const struct row *row, const char *text)
{
  const char *function = row->place.function;
  const size_t length = function ? strlen (function) : 0;
  /* The number in a value's name is the position of an argument.  */
  const bool may_have_line
      = text == row->key.context || row->key.group != GROUP_VALUES;

  if (function && may_have_line && strncmp (text, function, length) == 0
      && text[length] == ':' && isdigit ((unsigned char)text[length + 1]))
    {
      char *rest;
      const struct wide offset = wide_subtract (
          wide_unsigned (strtoull (text + length + 1, &rest, 10)),
          wide_unsigned (row->place.function_line));

      text = arena_concat (arena, function, ":+", numeral_plain (offset).text,
                           rest, NULL);
    }
  return number_lambdas (arena, lambdas, text);
}
