/* The functions of two readings, and the one that answers for a row.

   A function goes by its bare name, so it stays the same when it moves or its
   parameters change.  Namesakes are one, as are the lambdas of a function.  */

#ifndef DYNCOUNT_TOOL_CHECK_FUNCTIONS_H
#define DYNCOUNT_TOOL_CHECK_FUNCTIONS_H

#include "tool/diff/library.h"
#include "tool/diff/pairs.h"

struct function
{
  struct pair_key key;
  const char *name; /* As NEW has it, if it does.  */
  bool is_present[SIDES];
  bool has_instructions;   /* Of its own, on some side.  */
  struct place definition; /* If a row gives it.  */
};

/* All zero but for ARENA, it is empty.  */
struct functions
{
  struct arena *arena;
  struct hash_set by_outline, by_name;
};

/* Add the functions that ran in REPORT.  OLD comes first.  */
void functions_add (struct functions *functions, const struct report *report,
                    enum side side);

/* Return the function called NAME in either report, or null if NAME is.  */
struct function *function_named (struct functions *functions,
                                 const char *name);

static inline bool
function_is_in_both (const struct function *function)
{
  return function && function->is_present[OLD] && function->is_present[NEW];
}

/* Like users_frame, but also without special members that execute nothing
   themselves, such as an implicit copy constructor.  */
const struct stack *owning_frame (struct functions *functions,
                                  const struct stack *stack,
                                  const char **callee);

#endif
