/* Charging what is counted in a system header to the user's code.  */

#include "plugin/lower/callers.h"

#include "plugin/emit/header-sites.h"
#include "plugin/emit/identities.h"
#include "plugin/emit/sites.h"
#include "plugin/lower/marks.h"

/* Return the innermost block around BLOCK that is an inlined call, or null. */
static tree
inlined_call (tree block)
{
  for (; block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      return block;
  return NULL_TREE;
}

/* Return the function in whose source CALL, such a block, was written.  */
static tree
caller_of (tree call)
{
  tree outer = inlined_call (BLOCK_SUPERCONTEXT (call));

  return DECL_ORIGIN (outer ? block_ultimate_origin (outer)
                            : written_function (current_function_decl));
}

/* Return the copy of SITE for the inlined CALL.  */
static uint32_t
site_at_call (uint32_t site, tree call)
{
  static std::map<std::tuple<uint32_t, unsigned, location_t>, uint32_t> copies;
  tree caller = caller_of (call);
  const location_t location = get_pure_location (BLOCK_SOURCE_LOCATION (call));
  const auto entry = copies.emplace (
      std::make_tuple (site, DECL_UID (caller), location), 0);

  if (entry.second)
    entry.first->second = copy_site (site, caller, location);
  return entry.first->second;
}

static void
charge_caller (gimple *stmt)
{
  for (tree call = inlined_call (gimple_block (stmt)); call;
       call = inlined_call (BLOCK_SUPERCONTEXT (call)))
    if (!is_shut_out (DECL_SOURCE_LOCATION (caller_of (call))))
      return set_site (stmt, site_at_call (site_of (stmt), call));
  keep_header_site (site_of (stmt));
}

tree
written_function (tree function)
{
  while (cgraph_node::get (function)
         && cgraph_node::get (function)->parallelized_function
         && decl_function_context (function))
    function = decl_function_context (function);
  return function;
}

void
prepare_callers ()
{
  cgraph_node *node;

  if (!unit_has_header_sites ())
    return;
  /* Two functions that call the same one in a header may look alike.  */
  keep_functions_apart ();
  if (flag_generate_lto || flag_generate_offload)
    FOR_EACH_DEFINED_FUNCTION (node)
      if (!is_shut_out (DECL_SOURCE_LOCATION (node->decl)))
        remember_function (DECL_ORIGIN (node->decl));
}

void
charge_callers ()
{
  if (!unit_has_header_sites ())
    return;
  for (gimple *stmt : statements (needs_base))
    if (is_header_site (site_of (stmt)))
      charge_caller (stmt);
}
