/* The pass that turns marks into adds to the thread's slab:

     attach;             unless the thread is known to have a slab
     base = the slab;    unless that is still at hand
     base[slot] += amount;

   It runs after all optimisation, where it can be best tuned.  Under -flto it
   runs before the code is written out instead, since the plugin may not be
   there at link time.  */

#include "plugin/lower/shard.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/freestanding/unit.h"
#include "plugin/emit/module.h"
#include "plugin/emit/sites.h"
#include "plugin/emit/slots.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/lower/direct-access.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/freestanding.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/slab-access.h"
#include "plugin/lower/stacks/links.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/lower/standby.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"
#include "plugin/support/pass.h"

/* The function that the late pass has seen last.  */
static tree sharded_function;

/* With -ffat-lto-objects, the late pass sees the functions a second time.  */
static bool is_written_for_lto;

static void
lower_mark (gimple *mark, tree base, const charges *constant,
            gimple_seq (*add) (tree, uint32_t, tree))
{
  tree amount = mark_operand (mark);
  gimple_seq code = NULL;
  uint32_t slot;

  if (mark_run (mark))
    {
      tree offset = gimple_build (&code, MULT_EXPR, sizetype,
                                  gimple_convert (&code, sizetype, amount),
                                  size_int (sizeof (uint64_t)));
      tree element = make_ssa_name (ptr_type_node);
      gimple_seq_add_stmt (
          &code,
          gimple_build_assign (element, POINTER_PLUS_EXPR, base, offset));
      base = element;
      slot = slots_for_run (mark_site (mark), mark_run (mark));
      amount = build_one_cst (uint64_type_node);
    }
  else if (!constant)
    slot = slot_for ({ { mark_site (mark), 1 } });
  else if (constant->size () == 1)
    {
      slot = slot_for ({ { constant->front ().site, 1 } });
      amount = build_int_cst (uint64_type_node, constant->front ().weight);
    }
  else
    {
      slot = slot_for (*constant);
      amount = build_one_cst (uint64_type_node);
    }
  if (wants_details ())
    explain (mark, "slot %u takes %s", slot,
             (constant ? describe_charges (*constant) : describe_mark (mark))
                 .c_str ());
  gimple_seq_add_seq (&code, add (base, slot, amount));
  replace_statement (mark, code);
}

/* Make PROBE into module.services[service] (base + slot, arguments...).  */
static void
lower_service (gcall *probe, tree base)
{
  const size_t service = tree_to_uhwi (gimple_call_arg (probe, 0));
  const uint32_t slot
      = needs_base (probe) ? first_slot_of (service_site (probe)) : 0;
  gimple_seq code = NULL;
  auto_vec<tree> arguments, types;

  gcc_assert (service < SERVICE_LIMIT && (base || !needs_base (probe)));
  if (wants_details () && needs_base (probe))
    explain (probe, "the slots from %u take %s", slot,
             describe_site (service_site (probe)).c_str ());
  if (service == SERVICE_TARGET && target_is_x86_64 ()
      && !gimple_call_lhs (probe))
    {
      replace_statement (
          probe, build_cached_target (base, slot, gimple_call_arg (probe, 2)));
      return;
    }
  if (needs_base (probe))
    arguments.safe_push (build_slot_address (&code, base, slot));
  for (unsigned i = 2; i < gimple_call_num_args (probe); i++)
    arguments.safe_push (gimple_call_arg (probe, i));
  for (tree argument : arguments)
    types.safe_push (TREE_TYPE (argument));

  tree type = build_pointer_type (build_function_type_array (
      uint64_type_node, types.length (), types.address ()));
  tree function = make_ssa_name (type);
  tree field = module_field (service_field (service), type);
  gimple_seq_add_stmt (&code, gimple_build_assign (function, field));

  gcall *call = gimple_build_call_vec (function, arguments);
  gimple_stmt_iterator at = gsi_for_stmt (probe);
  gimple_call_set_lhs (call, gimple_call_lhs (probe));
  gimple_call_set_nothrow (call, true);
  gimple_call_set_ctrl_altering (call, gimple_call_ctrl_altering_p (probe));
  gimple_move_vops (call, probe);
  gsi_replace (&at, call, false);
  insert_before (call, code);
}

static std::vector<gimple *>
marks_and_services ()
{
  return statements (
      [] (gimple *stmt) { return is_mark (stmt) || is_service_call (stmt); });
}

/* Without thread-local storage, count in the unit's own slots.  */
static void
shard_resolver ()
{
  explain (NULL, "no slab is used: this may run in an ifunc resolver");
  for (gimple *stmt : marks_and_services ())
    if (is_mark (stmt))
      lower_mark (stmt, slots_address (), NULL, build_atomic_add);
    else if (!needs_base (stmt))
      lower_service (as_a<gcall *> (stmt), NULL_TREE);
    else
      {
        cannot_count (selection (), DECL_SOURCE_LOCATION (cfun->decl),
                      "values, keys, time or memory in "
                          + display_name (DECL_ORIGIN (cfun->decl)),
                      "it may run in an ifunc resolver");
        tree result = gimple_call_lhs (stmt);
        replace_statement (stmt,
                           result ? gimple_build_assign (
                               result, build_zero_cst (TREE_TYPE (result)))
                                  : gimple_build_nop ());
      }
}

static increments
tuned_increments ()
{
  increments increments = find_increments ();

  /* At -O0 it matters more that a crash leaves the later lines uncounted.  */
  if (optimize && is_tuned (TUNING_MERGE))
    merge_increments (increments);
  if (is_tuned (TUNING_DERIVE))
    derive_increments (increments);
  return increments;
}

/* BASE_OF gives the base for a probe that needs one.  */
static void
lower_all (increments &increments, tree base,
           const std::function<tree (gimple *)> &base_of)
{
  for (gimple *stmt : marks_and_services ())
    if (!is_mark (stmt))
      lower_service (as_a<gcall *> (stmt),
                     needs_base (stmt) ? base_of (stmt) : NULL_TREE);
    else
      lower_mark (stmt, base,
                  increments.count (stmt) ? &increments[stmt] : NULL,
                  build_add);
}

static void
shard_with_slabs ()
{
  increments increments = tuned_increments ();
  tree base = create_tmp_reg (ptr_type_node, "dyncount_base");

  place_base (base);
  lower_all (increments, base, [=] (gimple *) { return base; });
  bypass_slab_calls (base);
}

static void
shard_freestanding ()
{
  increments increments = tuned_increments ();

  for (gimple *stmt : marks_and_services ())
    if (is_mark (stmt))
      lower_mark (stmt, firmware_slots (),
                  increments.count (stmt) ? &increments[stmt] : NULL,
                  build_routine_add);
    else
      replace_statement (stmt, build_routine_call (as_a<gcall *> (stmt)));
}

static void
shard_with_nodes ()
{
  fix_new_paths ();

  function_links links;
  increments increments = tuned_increments ();
  place_reclaims ([&] { return links.build_reclaim (); });
  lower_all (increments, links.base (),
             [&] (gimple *probe) { return links.find_site_node (probe); });
  links.finish ();
}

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
  if (!is_written_for_lto)
    call_kinds (&kind::mark_optimised);
  if (options.standby)
    add_switches ();
  if (unit_keeps_stacks && !may_run_in_resolver (cfun->decl)
      && any_statement ([] (gimple *stmt) {
           return needs_base (stmt) || is_entry_mark (stmt)
                  || is_link_mark (stmt);
         }))
    shard_with_nodes ();
  else if (marks_and_services ().empty ())
    {
      if (probes_built () == 0 || options.freestanding
          || may_run_in_resolver (cfun->decl) || !place_base (NULL_TREE))
        return false;
    }
  else if (options.freestanding)
    shard_freestanding ();
  else if (may_run_in_resolver (cfun->decl))
    shard_resolver ();
  else
    shard_with_slabs ();
  gcc_assert (marks_and_services ().empty ());
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  return true;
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
            fix_paths ();
            batch_loops ();
            if (shard ())
              cgraph_edge::rebuild_edges ();
            free_dominance_info (CDI_DOMINATORS);
          }
        pop_cfun ();
      }
  is_written_for_lto = true;
  end_trust ();
  end_paths ();
  emit_module ();
  return 0;
}

void
shard_if_late (gimple *mark)
{
  if (cfun->decl != sharded_function)
    return;
  if (options.freestanding)
    lower_mark (mark, firmware_slots (), NULL, build_routine_add);
  else if (may_run_in_resolver (cfun->decl))
    lower_mark (mark, slots_address (), NULL, build_atomic_add);
  else
    {
      tree base = make_ssa_name (ptr_type_node);
      if (attach_is_separate ())
        insert_before (mark, build_attach ());
      insert_before (mark, build_load (base));
      lower_mark (mark, base, NULL, build_add);
    }
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa_only_virtuals);
}

/* No event comes after the last function is compiled, yet early enough to add
   another.  This language hook does.  */
static void (*next_cleanups) ();

static void
finish_unit ()
{
  emit_module ();
  if (next_cleanups)
    next_cleanups ();
}

void
register_shard_passes ()
{
  /* Keeping stacks takes a landing pad, which is then still simple to add.  */
  add_pass (GIMPLE_PASS, "dyncount-shard", shard_late, PASS_POS_INSERT_BEFORE,
            unit_keeps_stacks ? gcc_names::resume_lowering_pass
                              : gcc_names::last_gimple_pass);
  if (unit_keeps_stacks)
    register_path_passes ();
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
