/* Counters for other GCC plugins.  SPDX-License-Identifier: MIT

   Include this after GCC's "gimple-iterator.h".  Nothing is linked: dyncount
   is looked up when it is first needed, so the plugins may load in either
   order.  */

#ifndef DYNCOUNT_PLUGIN_H
#define DYNCOUNT_PLUGIN_H

#include <dlfcn.h>

enum dyncount_context
{
  DYNCOUNT_NO_CONTEXT,
  /* A row for each source function, even one that has been inlined.  */
  DYNCOUNT_FUNCTION_CONTEXT
};

typedef bool dyncount_count_function (gimple_stmt_iterator *, const char *,
                                      enum dyncount_context, tree);

/* From a GIMPLE pass, count in the counter NAME of group "counters" each time
   that the statement at GSI is reached.  AMOUNT is a GIMPLE value of integer
   type, or null for 1.  NAME is copied, GSI stays at its statement, and SSA
   form needs no update.

   Return false, and insert nothing, if dyncount is not loaded or the user
   has excluded the function.  */
static inline bool
dyncount_count_before (gimple_stmt_iterator *gsi, const char *name,
                       enum dyncount_context context = DYNCOUNT_NO_CONTEXT,
                       tree amount = NULL_TREE)
{
  static dyncount_count_function *const count
      = (dyncount_count_function *)dlsym (RTLD_DEFAULT, "dyncount_count_1");

  return count && count (gsi, name, context, amount);
}

#endif
