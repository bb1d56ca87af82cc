/* Keeping the tail calls of functions that have scopes, or whose results are
   taken.

   A scope ends after its function's last call, so that is no tail call.  Yet a
   program may rely on a chain of them running in constant stack.  So the
   runtime is asked first, and closes the scope early once a chain is long:

     if (!cookie || before_tail_call (&cookie) == TAIL_CALL_JUMPS)
       return f (arguments);
     result = f (arguments);
     leave (&cookie);
     return result;

   Only standby tests the cookie.  The end of an allocator's request, and the
   taking of a result, each have a like question.  */

#include "plugin/lower/tail-calls.h"

#include "plugin/frontend/probes.h"
#include "plugin/lower/branches.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/standby.h"
#include "plugin/options/options.h"

namespace
{

/* A probe that follows a call, and which the runtime may do without.  */
struct late_probe
{
  const gimple *probe;
  enum service before_tail_call;
  tree cookie; /* Its address, or null if the probe takes a result.  */
};

/* The types that a call's result has gone through.  */
typedef std::vector<tree> conversions;

/* The values that are a call's result, perhaps converted.  */
typedef std::map<tree, conversions> result_copies;

/* What a function does between a call and its return.  */
struct epilogue
{
  std::vector<late_probe> probes;
  conversions returned;
  greturn *exit;
};

}

/* Return what to ask before a jump that would skip SERVICE, or SERVICE_LIMIT
   if it cannot be skipped.  */
static enum service
question_for (uint64_t service)
{
  switch (service)
    {
    case SERVICE_LEAVE_TIME:
      return SERVICE_TAIL_TIME;
    case SERVICE_LEAVE_MEMORY:
      return SERVICE_TAIL_MEMORY;
    case SERVICE_LEAVE_REQUEST:
      return SERVICE_TAIL_REQUEST;
    case SERVICE_FINE_SIGNED:
    case SERVICE_FINE_UNSIGNED:
    case SERVICE_INTEGER_KEY:
    case SERVICE_STRING_KEY:
    case SERVICE_ADDRESS_KEY:
      return SERVICE_TAIL_RESULT;
    default:
      return SERVICE_LIMIT;
    }
}

/* If STMT leaves a scope whose cookie is a local, or takes one of RESULTS, add
   it to PROBES and return true.  */
static bool
take_late_probe (const gimple *stmt, const result_copies &results,
                 std::vector<late_probe> *probes)
{
  if (is_scope_mark (stmt))
    stmt = probe_of_scope_mark (stmt);
  if (!is_service_call (stmt))
    return false;

  const enum service question
      = question_for (tree_to_uhwi (gimple_call_arg (stmt, 0)));
  if (question == SERVICE_LIMIT)
    return false;

  tree operand = gimple_call_arg (stmt, 2);
  if (question == SERVICE_TAIL_RESULT)
    {
      probes->push_back ({ stmt, question, NULL_TREE });
      return results.count (operand);
    }
  probes->push_back ({ stmt, question, operand });
  return TREE_CODE (operand) == ADDR_EXPR && VAR_P (TREE_OPERAND (operand, 0));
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
  std::vector<late_probe> ends;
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
                 && !take_late_probe (gsi_stmt (at), {}, &ends))
          return false;
      if (!single_succ_p (block))
        break;
    }
  return false;
}

/* If SOURCE is among RESULTS, add COPY to them and return true.  */
static bool
follow_copy (result_copies *results, tree copy, tree source)
{
  if (!results->count (source))
    return false;

  conversions types = results->at (source);
  types.push_back (TREE_TYPE (copy));
  (*results)[copy] = types;
  return true;
}

/* Return true if STMT copies a value, at most with a conversion that
   gimple_convert can repeat.  One from a real to an integer is not such.  */
static bool
is_plain_copy (gimple *stmt)
{
  return gimple_assign_ssa_name_copy_p (stmt)
         || (is_gimple_assign (stmt)
             && CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt)));
}

/* Return true if only late probes keep CALL from being the last thing that its
   function does.  Fill in *AFTER.  */
static bool
find_epilogue (gcall *call, epilogue *after)
{
  result_copies results = { { gimple_call_lhs (call), {} } };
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
            follow_copy (&results, gimple_phi_result (phi.phi ()),
                         PHI_ARG_DEF_FROM_EDGE (phi.phi (), next));
          at = gsi_start_bb (next->dest);
        }

      gimple *stmt = gsi_stmt (at);
      if ((after->exit = dyn_cast<greturn *> (stmt)))
        {
          tree value = gimple_return_retval (after->exit);
          if (value && !results.count (value))
            return false;
          after->returned = results[value];
          return !after->probes.empty ();
        }
      if (is_plain_copy (stmt)
              ? !follow_copy (&results, gimple_assign_lhs (stmt),
                              gimple_assign_rhs1 (stmt))
              : !does_nothing (stmt)
                    && !take_late_probe (stmt, results, &after->probes))
        return false;
    }
}

/* Insert before CALL what adds to the variable VERDICTS the runtime's answer
   for LATE.  */
static void
ask_runtime (gcall *call, const late_probe &late, tree verdicts)
{
  tree verdict = create_tmp_reg (uint64_type_node);
  gcall *probe = gimple_build_call (
      service_probe_function (late.before_tail_call), late.cookie ? 3 : 2,
      build_int_cst (uint32_type_node, late.before_tail_call),
      build_int_cst (uint32_type_node, TABLE_NONE), late.cookie);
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
  if (options.standby && has_switch (late.probe))
    skip_while_off (probe, NULL, late.probe);
}

/* Return code that makes a copy of CALL, and returns as AFTER does.  */
static gimple_seq
build_jump (gcall *call, const epilogue &after)
{
  gcall *copy = as_a<gcall *> (gimple_copy (call));
  tree result = gimple_call_lhs (call);
  gimple_seq code = NULL;

  /* GCC makes no tail call while a local whose address has escaped lives.  */
  for (const late_probe &late : after.probes)
    if (late.cookie)
      {
        tree cookie = TREE_OPERAND (late.cookie, 0);
        gimple_seq_add_stmt (
            &code,
            gimple_build_assign (cookie, build_clobber (TREE_TYPE (cookie))));
      }
  if (result && TREE_CODE (result) == SSA_NAME)
    gimple_call_set_lhs (copy, result = copy_ssa_name (result));
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  gimple_seq_add_stmt (&code, copy);
  for (tree type : after.returned)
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
  for (const late_probe &late : after.probes)
    ask_runtime (call, late, verdicts);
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
