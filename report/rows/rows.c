/* What a report holds: strings, and rows merged by identity.  */

#include "report/rows/rows.h"

#include <string.h>

#include "report/support/unicode.h"

const char *
report_try (struct report *report, void (*work) (struct report *, void *),
            void *data)
{
  struct escape *const outer = report->arena.escape;
  struct escape escape;

  escape.cause = NULL;
  report->arena.escape = report->scratch.escape = &escape;
  if (_setjmp (escape.target) == 0)
    work (report, data);
  report->arena.escape = report->scratch.escape = outer;
  arena_clear (&report->scratch);
  return escape.cause;
}

struct slice
{
  const char *text;
  size_t length;
};

static bool
is_string (const void *item, const void *key)
{
  const char *string = item;
  const struct slice *slice = key;
  return strncmp (string, slice->text, slice->length) == 0
         && strlen (string) == slice->length;
}

const char *
report_intern (struct report *report, const char *text, size_t length)
{
  const struct slice slice = { text, length };
  void **place = hash_set_place (&report->strings, &report->arena,
                                 hash_bytes (text, length), is_string, &slice);

  if (!*place)
    *place = arena_string (&report->arena, text, length);
  return *place;
}

const char *
report_intern_bytes (struct report *report, const char *bytes, size_t length)
{
  if (is_plain_ascii (bytes, length))
    return report_intern (report, bytes, length);

  const char *text = utf8_distinct (&report->scratch, bytes, length);
  return report_intern (report, text, strlen (text));
}

const char *
report_string (struct report *report, const char *text)
{
  if (text && !utf8_is_valid (text, strlen (text)))
    text = utf8_repair (&report->scratch, text, strlen (text));
  return text ? report_intern (report, text, strlen (text)) : NULL;
}

static inline bool
is_row (const void *item, const void *key)
{
  const struct row_key *a = item, *b = key;
  return a->name == b->name && a->group == b->group && a->symbol == b->symbol
         && a->local_to == b->local_to && a->context == b->context
         && a->context_local_to == b->context_local_to
         && a->line_path == b->line_path && a->stack == b->stack;
}

uint64_t
row_key_hash (const struct row_key *key)
{
  uint64_t hash = hash_mix (key->group, (uintptr_t)key->name * 16);

  hash = hash_mix (hash, (uintptr_t)key->symbol + (uintptr_t)key->line_path);
  hash = hash_mix (hash, (uintptr_t)key->context * 3 + (uintptr_t)key->stack);
  return hash_mix (hash, (uintptr_t)key->local_to * 65599
                             + (uintptr_t)key->context_local_to);
}

struct row *
report_row (struct report *report, const struct row_key *key)
{
  void **place = hash_set_place (&report->row_set, &report->arena,
                                 row_key_hash (key), is_row, key);

  if (!*place)
    {
      struct row *row = arena_take (&report->arena, sizeof *row);
      row->key = *key;
      row->next = report->rows[key->group];
      report->rows[key->group] = row;
      report->row_counts[key->group]++;
      *place = row;
    }
  return *place;
}

struct row *
report_find_row (const struct report *report, const struct row_key *key)
{
  return hash_set_find (&report->row_set, row_key_hash (key), is_row, key);
}

void
row_set_line_path (struct row *row)
{
  const bool has_line
      = group_table[row->key.group].is_by_line
        || (row->key.context && !(row->flags & ROW_IS_DYNAMIC)
            && row->place.function && row->key.context != row->place.function);

  row->key.line_path = has_line ? row->place.path : NULL;
}

bool
row_lies_in_its_function (const struct row *row)
{
  const char *function = row->place.function;
  const size_t length = function ? strlen (function) : 0;

  if (!function || group_table[row->key.group].counts_uses
      || strncmp (row->key.name, function, length) != 0)
    return false;
  return row->key.name[length] == '\0' || row->key.name[length] == ':';
}

void
row_add_values (struct report *report, struct row *row,
                const struct distribution *values)
{
  if (values->count == 0 && wide_equal (values->sum, wide_unsigned (0)))
    return;
  if (!row->values)
    row->values = arena_take (&report->arena, sizeof *row->values);
  distribution_add (row->values, &report->arena, values);
}
