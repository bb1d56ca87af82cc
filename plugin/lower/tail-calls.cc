/* Keeping the tail calls of functions that have scopes.

   A scope ends after its function's last call, so that is no tail call.  Yet a
   program may rely on a chain of them running in constant stack.  So the
   runtime is asked first, and closes the scope early once a chain is long:

     if (!cookie || before_tail_call (&cookie) == TAIL_CALL_JUMPS)
       return f (arguments);
     result = f (arguments);
     leave (&cookie);
     return result;

   Only standby tests the cookie.  */

#include "plugin/lower/tail-calls.h"

#include "plugin/frontend/probes.h"
#include "plugin/lower/branches.h"
#include "plugin/lower/marks.h"
#include "plugin/options/options.h"

namespace
{

struct scope_end
{
  enum service before_tail_call;
  tree cookie; /* Its address.  */
};

/* What a function does between a call and its return.  */
struct epilogue
{
  std::vector<scope_end> ends;
  std::vector<tree> conversions; /* The types that the result goes through. */
  greturn *exit;
};

}

/* If STMT leaves a scope whose cookie is a local, add that to ENDS and return
   true.  */
static bool
take_scope_end (const gimple *stmt, std::vector<scope_end> *ends)
{
  if (is_scope_mark (stmt))
    stmt = probe_of_scope_mark (stmt);
  if (!is_service_call (stmt))
    return false;

  const uint64_t service = tree_to_uhwi (gimple_call_arg (stmt, 0));
  if (service != SERVICE_LEAVE_TIME && service != SERVICE_LEAVE_MEMORY
      && service != SERVICE_LEAVE_REQUEST)
    return false;

  tree cookie = gimple_call_arg (stmt, 2);
  ends->push_back ({ service == SERVICE_LEAVE_TIME     ? SERVICE_TAIL_TIME
                     : service == SERVICE_LEAVE_MEMORY ? SERVICE_TAIL_MEMORY
                                                       : SERVICE_TAIL_REQUEST,
                     cookie });
  return TREE_CODE (cookie) == ADDR_EXPR && VAR_P (TREE_OPERAND (cookie, 0));
}

static bool
does_nothing (const gimple *stmt)
{
  return is_gimple_debug (stmt) || gimple_clobber_p (stmt)
         || gimple_code (stmt) == GIMPLE_LABEL
         || gimple_code (stmt) == GIMPLE_PREDICT || gimple_nop_p (stmt);
}

/* Return the only way on from BLOCK without an exception, or null.  */
static edge
way_on (basic_block block)
{
  return single_succ_p (block)
                 && !(single_succ_edge (block)->flags & EDGE_COMPLEX)
             ? single_succ_edge (block)
             : find_fallthru_edge (block->succs);
}

/* Return true if an exception from THROWER only ends scopes, and then leaves
   the function.  */
static bool
only_ends_scopes (gimple *thrower)
{
  std::vector<scope_end> ends;
  std::set<basic_block> seen;
  const int pad = lookup_stmt_eh_lp (thrower);

  if (pad <= 0)
    return pad == 0;
  for (basic_block block = label_to_block (
           cfun, get_eh_landing_pad_from_number (pad)->post_landing_pad);
       seen.insert (block).second; block = single_succ (block))
    {
      for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
        if (is_a<gresx *> (gsi_stmt (at)))
          return only_ends_scopes (gsi_stmt (at));
        else if (!does_nothing (gsi_stmt (at))
                 && !take_scope_end (gsi_stmt (at), &ends))
          return false;
      if (!single_succ_p (block))
        break;
    }
  return false;
}

/* Return true if only the ends of scopes keep CALL from being the last thing
   that its function does.  Fill in *AFTER.  */
static bool
find_epilogue (gcall *call, epilogue *after)
{
  tree result = gimple_call_lhs (call);
  std::set<basic_block> seen;

  for (gimple_stmt_iterator at = gsi_for_stmt (call);;)
    {
      for (gsi_next (&at); gsi_end_p (at);)
        {
          edge next = way_on (gsi_bb (at));
          if (!next || !seen.insert (next->dest).second)
            return false;
          for (auto phi = gsi_start_phis (next->dest); !gsi_end_p (phi);
               gsi_next (&phi))
            if (PHI_ARG_DEF_FROM_EDGE (phi.phi (), next) == result)
              result = gimple_phi_result (phi.phi ());
          at = gsi_start_bb (next->dest);
        }

      gimple *stmt = gsi_stmt (at);
      if ((after->exit = dyn_cast<greturn *> (stmt)))
        return !after->ends.empty ()
               && (!gimple_return_retval (after->exit)
                   || gimple_return_retval (after->exit) == result);
      if ((gimple_assign_cast_p (stmt) || gimple_assign_ssa_name_copy_p (stmt))
          && gimple_assign_rhs1 (stmt) == result)
        {
          result = gimple_assign_lhs (stmt);
          after->conversions.push_back (TREE_TYPE (result));
        }
      else if (!does_nothing (stmt) && !take_scope_end (stmt, &after->ends))
        return false;
    }
}

/* Insert before CALL what adds to the variable VERDICTS the runtime's answer
   for END.  */
static void
ask_runtime (gcall *call, const scope_end &end, tree verdicts)
{
  tree verdict = create_tmp_reg (uint64_type_node);
  gcall *probe = gimple_build_call (
      service_probe_function (end.before_tail_call), 3,
      build_int_cst (uint32_type_node, end.before_tail_call),
      build_int_cst (uint32_type_node, TABLE_NONE), end.cookie);
  gimple_seq code = NULL;

  gimple_call_set_lhs (probe, verdict);
  gimple_set_location (probe, gimple_location (call));
  gimple_seq_add_stmt (
      &code, gimple_build_assign (
                 verdict, build_int_cst (uint64_type_node, TAIL_CALL_JUMPS)));
  gimple_seq_add_stmt (&code, probe);
  gimple_seq_add_stmt (
      &code, gimple_build_assign (verdicts, BIT_IOR_EXPR, verdicts, verdict));
  insert_before (call, code);
  if (options.standby && end.before_tail_call != SERVICE_TAIL_REQUEST)
    {
      tree cookie = TREE_OPERAND (end.cookie, 0);
      tree is_open = make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (cookie)));

      bypass (probe, gimple_build_assign (is_open, cookie),
              gimple_build_cond (EQ_EXPR, is_open,
                                 build_zero_cst (TREE_TYPE (is_open)),
                                 NULL_TREE, NULL_TREE),
              profile_probability::very_likely ());
    }
}

/* Return code that makes a copy of CALL, and returns as AFTER does.  */
static gimple_seq
build_jump (gcall *call, const epilogue &after)
{
  gcall *copy = as_a<gcall *> (gimple_copy (call));
  tree result = gimple_call_lhs (call);
  gimple_seq code = NULL;

  /* GCC makes no tail call while a local whose address has escaped lives.  */
  for (const scope_end &end : after.ends)
    {
      tree cookie = TREE_OPERAND (end.cookie, 0);
      gimple_seq_add_stmt (
          &code,
          gimple_build_assign (cookie, build_clobber (TREE_TYPE (cookie))));
    }
  if (result && TREE_CODE (result) == SSA_NAME)
    gimple_call_set_lhs (copy, result = copy_ssa_name (result));
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  gimple_seq_add_stmt (&code, copy);
  for (tree type : after.conversions)
    result = gimple_convert (&code, type, result);

  greturn *exit = gimple_build_return (
      gimple_return_retval (after.exit) ? result : NULL_TREE);
  gimple_set_location (exit, gimple_location (after.exit));
  gimple_seq_add_stmt (&code, exit);
  return code;
}

static void
add_jump (gcall *call, const epilogue &after)
{
  tree verdicts = create_tmp_reg (uint64_type_node);
  tree jumps = build_int_cst (uint64_type_node, TAIL_CALL_JUMPS);
  gimple *placeholder = gimple_build_nop ();

  insert_before (call, gimple_build_assign (verdicts, jumps));
  for (const scope_end &end : after.ends)
    ask_runtime (call, end, verdicts);
  insert_before (call, placeholder);

  basic_block block = bypass (
      placeholder, NULL,
      gimple_build_cond (EQ_EXPR, verdicts, jumps, NULL_TREE, NULL_TREE),
      options.standby ? profile_probability::very_likely ()
                      : profile_probability::unlikely ());
  remove_edge (single_succ_edge (block));
  make_single_succ_edge (block, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
  append_to_block (block, build_jump (call, after));
}

void
keep_tail_calls ()
{
  std::vector<std::pair<gcall *, epilogue>> calls;

  if (probes_built () == 0 || !flag_optimize_sibling_calls
      || options.model->clock_function || cfun->calls_setjmp
      || cfun->has_nonlocal_label)
    return;
  for (gimple *stmt : statements (is_real_call))
    {
      epilogue after = {};

      if (!is_service_call (stmt)
          && find_epilogue (as_a<gcall *> (stmt), &after)
          && only_ends_scopes (stmt))
        calls.emplace_back (as_a<gcall *> (stmt), after);
    }
  if (calls.empty ())
    return;
  for (const auto &call : calls)
    add_jump (call.first, call.second);
  loops_state_set (LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  cleanup_tree_cfg ();
}
