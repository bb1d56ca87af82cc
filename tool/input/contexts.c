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
has_contexts (const struct report *report)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group]; row; row = row->next)
      if (row->key.context)
        return true;
  return false;
}

/* Replace *REPORT and return true, if some of its rows are split too finely.
 */
static bool
join_rows (struct report **report, const struct hash_set *splittings)
{
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = (*report)->rows[group]; row; row = row->next)
      if (common_context (row, splittings) != CONTEXT_AS_BUILT)
        {
          struct report *joined
              = copy_report (*report, common_context, splittings);
          report_free (*report);
          *report = joined;
          return true;
        }
  return false;
}

bool
align_contexts (struct report **earlier, struct report **later)
{
  const struct report *const readings[] = { *earlier, *later };
  struct arena arena = { .escape = &last_resort };
  struct hash_set splittings = { 0 };

  if (!has_contexts (*earlier) && !has_contexts (*later))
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
