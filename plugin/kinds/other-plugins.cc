/* Counting for other plugins: the far end of <dyncount-plugin.h>.  */

#include "dyncount-plugin.h"
#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/kinds/kinds.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/shard.h"

/* Return the function in whose source STMT was written.  */
static tree
source_function (const gimple *stmt)
{
  for (tree block = gimple_block (stmt); block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (tree origin = block_ultimate_origin (block))
      if (TREE_CODE (origin) == FUNCTION_DECL)
        return DECL_ORIGIN (origin);
  return DECL_ORIGIN (current_function_decl);
}

extern "C" __attribute__ ((visibility ("default")))
dyncount_count_function dyncount_count_1;

bool
dyncount_count_1 (gimple_stmt_iterator *gsi, const char *name,
                  dyncount_context context, tree value)
{
  gimple *stmt = gsi_stmt (*gsi);
  tree function = source_function (stmt);
  counter counter = named_counter (GROUP_COUNTERS, name);
  gimple_seq code = NULL;
  tree amount = NULL_TREE;

  /* The marks and helpers that dyncount makes are not the user's code.  */
  if (is_excluded (function) || is_mark (stmt) || counter.name.empty ()
      || DECL_SOURCE_LOCATION (current_function_decl) == BUILTINS_LOCATION)
    return false;
  if (in_lto_p && stacks_kind.is_wanted)
    cannot_count (selection (), DECL_SOURCE_LOCATION (function), function,
                  { NOTE_FRAMES, display_name (function),
                    "another plugin counts there at link time" });
  if (context == DYNCOUNT_FUNCTION_CONTEXT)
    counter.flags = COUNTER_CONTEXT;
  if (value)
    {
      amount = gimple_in_ssa_p (cfun) ? make_ssa_name (uint64_type_node)
                                      : create_tmp_reg (uint64_type_node);
      gimple_seq_add_stmt (&code,
                           gimple_build_assign (amount, NOP_EXPR, value));
    }

  gimple *mark = build_mark (
      add_site (counter, SHAPE_COUNT, function, gimple_location (stmt)),
      amount);
  gimple_seq_add_stmt (&code, mark);
  gimple_seq_set_location (code, gimple_location (stmt));
  if (gimple_code (stmt) == GIMPLE_LABEL || gimple_code (stmt) == GIMPLE_PHI)
    {
      gimple_stmt_iterator at = *gsi;
      if (!gimple_bb (stmt))
        gsi_insert_seq_after (&at, code, GSI_SAME_STMT);
      else
        {
          at = gsi_after_labels (gimple_bb (stmt));
          gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
        }
    }
  else if (gimple_bb (stmt))
    insert_before (stmt, code);
  else
    gsi_insert_seq_before (gsi, code, GSI_SAME_STMT);
  shard_if_late (mark);
  return true;
}
