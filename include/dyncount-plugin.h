/* Counters for other GCC plugins.  SPDX-License-Identifier: MIT

   Include this after GCC's "gimple-iterator.h" and "plugin.h".  Nothing is
   linked: the request goes through one of GCC's named plugin events, so the
   two plugins may load in either order.  */

#ifndef DYNCOUNT_PLUGIN_H
#define DYNCOUNT_PLUGIN_H

#define DYNCOUNT_COUNT_EVENT "dyncount-count-1"

enum dyncount_context
{
  DYNCOUNT_NO_CONTEXT,
  /* A row for each source function, even one that has been inlined.  */
  DYNCOUNT_FUNCTION_CONTEXT
};

struct dyncount_request
{
  gimple_stmt_iterator *gsi;
  const char *name;
  enum dyncount_context context;
  tree amount;
  bool is_counted; /* The answer.  */
};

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
  struct dyncount_request request = { gsi, name, context, amount, false };
  const int event = get_named_event_id (DYNCOUNT_COUNT_EVENT, NO_INSERT);

  if (event >= 0)
    invoke_plugin_callbacks (event, &request);
  return request.is_counted;
}

#endif
