/* The pass that has the model turn marks into code.

   It runs after all optimisation, where it can be best tuned.  Under -flto it
   runs before the code is written out instead, since the plugin may not be
   there at link time.  */

#include "plugin/lower/shard.h"

#include "plugin/lower/callers.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/standby.h"
#include "plugin/lower/tail-calls.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/kind.h"
#include "plugin/options/options.h"
#include "plugin/support/pass.h"

/* The function that the late pass has seen last.  */
static tree sharded_function;

/* Under -fnon-call-exceptions GCC supposes that a mark may throw.  */
static void
remove_exception_edges ()
{
  bool has_changed = false;

  for (gimple *stmt : statements ([] (gimple *stmt) {
         return is_mark (stmt) || is_service_call (stmt)
                || is_entry_mark (stmt) || is_link_mark (stmt)
                || is_scope_mark (stmt);
       }))
    if (remove_stmt_from_eh_lp (stmt))
      has_changed |= gimple_purge_dead_eh_edges (gimple_bb (stmt));
  if (has_changed)
    cleanup_tree_cfg ();
}

/* Shard the current function.  Return true if that has changed it.  */
static bool
shard ()
{
  if (cfun->can_throw_non_call_exceptions)
    remove_exception_edges ();
  if (!is_past_lto_output ())
    call_kinds (&kind::mark_optimised);
  if (options.standby)
    add_switches ();
  if (!options.model->lower_function ())
    return false;
  gcc_assert (!any_statement (is_mark) && !any_statement (is_service_call));
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  return true;
}

static void
emit_unit ()
{
  if (!seen_error ())
    options.model->emit_unit ();
}

static unsigned
shard_late (function *fun)
{
  sharded_function = fun->decl;
  shard ();
  return 0;
}

static unsigned
shard_for_lto (function *)
{
  if (!flag_generate_lto)
    return 0;

  /* Callees go first, so that their callers know more.  */
  std::vector<cgraph_node *> order (symtab->cgraph_count);
  for (int i = ipa_reverse_postorder (order.data ()); i-- > 0;)
    if (order[i]->has_gimple_body_p ())
      {
        push_cfun (DECL_STRUCT_FUNCTION (order[i]->decl));
        if (gimple_in_ssa_p (cfun))
          {
            charge_callers ();
            options.model->prepare_for_lto ();
            batch_loops ();
            keep_tail_calls ();
            if (shard ())
              cgraph_edge::rebuild_edges ();
            free_dominance_info (CDI_DOMINATORS);
          }
        pop_cfun ();
      }
  emit_unit ();
  return 0;
}

void
shard_if_late (gimple *mark)
{
  if (cfun->decl != sharded_function)
    return;
  options.model->lower_late_mark (mark);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa_only_virtuals);
}

/* No event comes after the last function is compiled, yet early enough to add
   another.  This language hook does.  */
static void (*next_cleanups) ();

static void
finish_unit ()
{
  /* A run that only writes code for link time has emitted its unit.  */
  if (symtab->state >= EXPANSION)
    emit_unit ();
  if (next_cleanups)
    next_cleanups ();
}

void
register_shard_passes ()
{
  add_pass (GIMPLE_PASS, "dyncount-shard", shard_late, PASS_POS_INSERT_BEFORE,
            options.model->lowers_before);
  /* Of the passes that are added at one place, the first runs first.  */
  add_pass (
      GIMPLE_PASS, "*dyncount-callers",
      [] (function *) { return charge_callers (), 0U; },
      PASS_POS_INSERT_BEFORE, gcc_names::first_pass_after_inlining);
  add_pass (
      GIMPLE_PASS, "dyncount-tail-calls",
      [] (function *) {
        keep_tail_calls ();
        return 0u;
      },
      PASS_POS_INSERT_BEFORE, gcc_names::tail_call_pass);
  options.model->add_passes ();
  add_pass (SIMPLE_IPA_PASS, "dyncount-shard-lto", shard_for_lto,
            PASS_POS_INSERT_BEFORE, gcc_names::last_pass_before_lto);
  if (options.batch)
    add_pass (
        GIMPLE_PASS, "dyncount-batch",
        [] (function *) { return batch_loops (); }, PASS_POS_INSERT_AFTER,
        gcc_names::loop_preparation_pass);
  next_cleanups = lang_hooks.decls.post_compilation_parsing_cleanups;
  lang_hooks.decls.post_compilation_parsing_cleanups = finish_unit;
}
