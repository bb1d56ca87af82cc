/* count_calls, calls=: calls, at the caller.  */

#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"

static void
declare (tree decl)
{
  if (!is_callable (decl))
    return;
  hold_if_target (calls_kind, decl);

  const selection chosen
      = select_target (calls_kind, decl, DECL_SOURCE_LOCATION (decl));
  if (chosen.attribute && TREE_CODE (decl) == FUNCTION_DECL)
    share_with_builtin (decl, chosen);
  /* A pattern may match every prototype in sight.  */
  if (chosen.attribute
      || (chosen && (chosen.type || TREE_CODE (decl) != FUNCTION_DECL)))
    add_counter (target_counter (GROUP_CALLS, decl, chosen));
}

static void
count_calls (const body &body)
{
  call_prober prober;

  for_each_call (calls_kind, body,
                 [&] (tree *call, tree target, const selection &chosen,
                      location_t location) {
                   prober.add (call, [&] {
                     return count_probe (
                         target_counter (GROUP_CALLS, target, chosen), body,
                         location);
                   });
                 });
}

kind calls_kind
    = { .attribute = "count_calls",
        .subjects = ON_FUNCTION | ON_FUNCTION_POINTER | ON_STRUCT,
        .counts_uses = true,
        .groups = IN_GROUP (CALLS),
        .option = "calls",
        .help = "calls to functions, through pointers and to methods",
        .start = [] { hold_simple_inlines (calls_kind); },
        .declare = declare,
        .instrument = count_calls };
