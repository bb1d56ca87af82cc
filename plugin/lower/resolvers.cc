/* Counting in ifunc resolvers and what they call.  These may run before there
   is thread-local storage, so they add to the unit's own slots.  */

#include "plugin/lower/resolvers.h"

#include "plugin/emit/module.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/lower/adds.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/services.h"
#include "plugin/support/pass.h"

static std::unordered_set<unsigned> early_functions;

static void
add_with_callees (cgraph_node *node)
{
  node = node->ultimate_alias_target ();
  if (early_functions.insert (DECL_UID (DECL_ORIGIN (node->decl))).second)
    for (cgraph_edge *edge = node->callees; edge; edge = edge->next_callee)
      add_with_callees (edge->callee);
}

static void
find_resolvers (void *, void *)
{
  cgraph_node *node;

  FOR_EACH_FUNCTION (node)
    if (node->ifunc_resolver && node->alias && node->analyzed)
      add_with_callees (node->get_alias_target ());
}

void
register_resolver_search ()
{
  on_event (PLUGIN_ALL_IPA_PASSES_START, find_resolvers);
  /* By then GCC has written those for target_clones.  */
  on_event (PLUGIN_ALL_IPA_PASSES_END, find_resolvers);
}

bool
may_run_in_resolver (tree function)
{
  return early_functions.count (DECL_UID (DECL_ORIGIN (function)));
}

bool
lower_in_resolver ()
{
  if (!any_statement (is_mark) && !any_statement (is_service_call))
    return false;
  explain (NULL, "no slab is used: this may run in an ifunc resolver");
  lower_marks ({}, slots_address (), build_atomic_add);
  for (gimple *probe : statements (needs_base))
    {
      tree result = gimple_call_lhs (probe);

      cannot_count (selection (), DECL_SOURCE_LOCATION (cfun->decl),
                    DECL_ORIGIN (cfun->decl),
                    { NOTE_RESOLVER, display_name (DECL_ORIGIN (cfun->decl)),
                      "it may run in an ifunc resolver" });
      replace_statement (probe,
                         result ? gimple_build_assign (
                             result, build_zero_cst (TREE_TYPE (result)))
                                : gimple_build_nop ());
    }
  lower_services (nullptr);
  return true;
}
