/* Bringing two readings to the same contexts, so that their rows pair.  */

#include "tool/input/contexts.h"

#include <ctype.h>

#include "tool/input/merge.h"

struct splitting
{
  struct pair_key counter;
  unsigned contexts[2]; /* In each reading, a bit for each that a row has.  */
};

/* The readings may be of two builds, so this ignores line numbers.  */
static uint64_t
counter_of (const struct row *row)
{
  uint64_t hash = 0;
  bool is_in_line = false;

  for (const char *c = row->key.name; *c; c++)
    if (!is_in_line || !isdigit ((unsigned char)*c))
      {
        hash = hash_mix (hash, (unsigned char)*c);
        is_in_line = *c == ':';
      }
  return hash;
}

static enum report_context
context_of (const struct row *row)
{
  if (row->flags & ROW_HAS_STACK)
    return CONTEXT_STACK;
  if (row->flags & ROW_HAS_THREAD)
    return CONTEXT_THREAD;
  if (!row->key.context)
    return CONTEXT_NONE;
  return row->place.function && row->key.context != row->place.function
             ? CONTEXT_LINE
             : CONTEXT_FUNCTION;
}

/* Return the coarser context that ROW needs, or CONTEXT_AS_BUILT.  */
static enum report_context
common_context (const struct row *row, const void *splittings)
{
  const struct splitting *splitting
      = pair_find (splittings, row->key.group, counter_of (row));

  if (!splitting || !splitting->contexts[0] || !splitting->contexts[1]
      || splitting->contexts[0] == splitting->contexts[1])
    return CONTEXT_AS_BUILT;

  unsigned contexts = splitting->contexts[0] | splitting->contexts[1];
  /* A row of a stack or a thread may be the sum of several lines.  */
  if (contexts >= 1U << CONTEXT_STACK)
    contexts |= 1U << CONTEXT_FUNCTION;

  const enum report_context coarsest
      = (enum report_context)__builtin_ctz (contexts);
  return coarsest < context_of (row) ? coarsest : CONTEXT_AS_BUILT;
}

static bool
has_context (const struct row *row, const void *unused)
{
  (void)unused;
  return row->key.context;
}

static bool
is_too_fine (const struct row *row, const void *splittings)
{
  return common_context (row, splittings) != CONTEXT_AS_BUILT;
}

static bool
any_row (const struct report *report,
         bool (*test) (const struct row *, const void *), const void *data)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group]; row; row = row->next)
      if (test (row, data))
        return true;
  return false;
}

static bool
join_rows (struct report **report, const struct hash_set *splittings)
{
  if (!any_row (*report, is_too_fine, splittings))
    return false;

  struct report *joined = copy_report (*report, common_context, splittings);
  report_free (*report);
  *report = joined;
  return true;
}

bool
align_contexts (struct report **earlier, struct report **later)
{
  const struct report *const readings[] = { *earlier, *later };
  struct arena arena = { .escape = &last_resort };
  struct hash_set splittings = { 0 };

  if (!any_row (*earlier, has_context, NULL)
      && !any_row (*later, has_context, NULL))
    return false;
  for (size_t i = 0; i < 2; i++)
    for (enum group group = 0; group < GROUP_LIMIT; group++)
      for (const struct row *row = readings[i]->rows[group]; row;
           row = row->next)
        if (row->flags & ROW_HAS_SITE)
          {
            struct splitting *splitting
                = pair_record (&splittings, &arena, group, counter_of (row),
                               sizeof *splitting);
            splitting->contexts[i] |= 1U << context_of (row);
          }
  join_rows (earlier, &splittings);

  const bool is_joined = join_rows (later, &splittings);
  arena_clear (&arena);
  return is_joined;
}
