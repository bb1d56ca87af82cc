/* Making GCC record all that it inlines.  When it inlines a call that has no
   lexical block, it drops every block of the callee.  And a statement that has
   no location loses its block when IPA-SRA rewrites it, or from GCC 16 when it
   is copied.  */

#include "plugin/lower/stacks/blocks.h"

#include "plugin/support/pass.h"

static tree
locate_call (gimple_stmt_iterator *at, bool *, walk_stmt_info *info)
{
  gimple *stmt = gsi_stmt (*at);
  location_t &last = *(location_t *)info->info;

  if (gimple_has_location (stmt))
    last = gimple_location (stmt);
  else if (is_gimple_call (stmt))
    gimple_set_location (stmt, last);
  return NULL_TREE;
}

void
locate_calls (gimple_seq body)
{
  location_t last = DECL_SOURCE_LOCATION (current_function_decl);
  walk_stmt_info info = {};

  info.info = &last;
  walk_gimple_seq (body, locate_call, NULL, &info);
}

/* The early optimisers add calls too, such as that to the part of a function
   that partial inlining has split off.  */
static unsigned
locate_added_calls (function *)
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    for (cgraph_edge *edge = node->callees; edge; edge = edge->next_callee)
      {
        gimple *call = edge->call_stmt;
        tree block = gimple_block (call) ? gimple_block (call)
                                         : DECL_INITIAL (node->decl);

        if (!gimple_has_location (call))
          gimple_set_location (call, DECL_SOURCE_LOCATION (node->decl));
        if (block && TREE_CODE (block) == BLOCK)
          gimple_set_block (call, block);
      }
  return 0;
}

static bool (*next_can_inline) (tree, tree);

/* A thunk has no lexical block at all.  */
static bool
can_inline (tree caller, tree callee)
{
  cgraph_node *node = cgraph_node::get (caller);

  return !(node && (node->thunk || node->former_thunk_p ()))
         && next_can_inline (caller, callee);
}

void
keep_inlined_blocks ()
{
  add_pass (SIMPLE_IPA_PASS, "*dyncount-blocks", locate_added_calls,
            PASS_POS_INSERT_BEFORE, gcc_names::last_pass_before_lto);
  next_can_inline = targetm.target_option.can_inline_p;
  targetm.target_option.can_inline_p = can_inline;
}
