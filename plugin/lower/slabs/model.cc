/* The default model, in which a mark becomes:

     attach;             unless the thread is known to have a slab
     base = the slab;    unless that is still at hand
     base[slot] += amount;

   The tuning "trust" is here.  A counted function that only this unit can call
   leaves the test for a slab to its callers, most of which have made it.  */

#include "plugin/lower/slabs/model.h"

#include "plugin/emit/module.h"
#include "plugin/emit/startup.h"
#include "plugin/frontend/probes.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/insert.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/services.h"
#include "plugin/lower/slabs/access.h"
#include "plugin/lower/tuning/reuse.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"

/* Return true if FUNCTION omits the test for a slab.  */
static bool
trusts_callers (tree function)
{
  /* By UID.  An answer must not change once caller or callee has used it.  */
  static std::unordered_map<unsigned, bool> answers;
  cgraph_node *node = function ? cgraph_node::get (function) : NULL;

  if (!node || !is_tuned (TUNING_TRUST) || options.standby
      || is_past_lto_output ())
    return false;
  node = node->ultimate_alias_target ();
  return answers
      .emplace (
          DECL_UID (node->decl),
          node->local && has_own_probes (node->decl)
              && !may_run_in_resolver (node->decl)
              && !(flags_from_decl_or_type (node->decl) & ECF_RETURNS_TWICE))
      .first->second;
}

/* Return true if the base must be loaded again after STMT.  Even a callee that
   returns attached may have moved to another thread.  And where the load is
   one instruction, it is cheaper than keeping a register across any call.  */
static bool
outdates_base (gimple *stmt)
{
  return may_change_thread (stmt)
         || (attach_is_separate () && is_real_call (stmt));
}

static bool
is_tail_call (const gimple *stmt)
{
  const gcall *call = dyn_cast<const gcall *> (stmt);
  return call && gimple_call_tail_p (call);
}

/* Test for a slab before the LOADS of the base, and wherever another function
   relies on it.  Return true if any test was inserted.  */
static bool
place_tests (const std::unordered_set<gimple *> &loads)
{
  /* A function that omits the slab test returns with the thread still
     attached, so that its callers need not test again.  It does not if that
     would cost it a tail call.  */
  const bool is_trusting = trusts_callers (current_function_decl);
  const bool returns_attached
      = is_trusting && !any_statement ([] (gimple *stmt) {
          return is_tail_call (stmt) && may_change_thread (stmt);
        });
  const auto needs_attachment = [&] (gimple *stmt) {
    return loads.count (stmt)
           || (is_gimple_call (stmt)
               && trusts_callers (gimple_call_fndecl (stmt)))
           || (returns_attached
               && (gimple_code (stmt) == GIMPLE_RETURN
                   || is_tail_call (stmt)));
  };

  if (is_trusting)
    explain (NULL, "trust: no test for a slab at the entry: only this unit "
                   "calls the function, and each caller tests");
  if (returns_attached || !any_statement (may_change_thread))
    promise_to_stay_attached ();
  return any_statement (needs_attachment)
         && !establish ({ .action = "test for a slab",
                          .is_needed_by = needs_attachment,
                          .is_ended_by = may_change_thread,
                          .build = build_attach,
                          .holds_at_entry = is_trusting })
                 .empty ();
}

static bool
lower_function ()
{
  if (may_run_in_resolver (cfun->decl))
    return lower_in_resolver ();
  if (!any_statement (is_mark) && !any_statement (is_service_call))
    return probes_built () > 0 && attach_is_separate () && place_tests ({});

  const increments increments = tuned_increments ();
  tree base = create_tmp_reg (ptr_type_node, "dyncount_base");
  const std::unordered_set<gimple *> loads
      = establish ({ .action = "load the base",
                     .is_needed_by = needs_base,
                     .is_ended_by = outdates_base,
                     .build = [=] { return build_load (base); },
                     .holds_at_entry = false });

  if (attach_is_separate ())
    place_tests (loads);
  lower_marks (increments, base, build_add);
  lower_services ([=] (gimple *) { return base; });
  bypass_slab_calls (base);
  return true;
}

static void
lower_late_mark (gimple *mark)
{
  if (may_run_in_resolver (cfun->decl))
    return lower_mark (mark, slots_address (), build_atomic_add);

  tree base = make_ssa_name (ptr_type_node);
  if (attach_is_separate ())
    insert_before (mark, build_attach ());
  insert_before (mark, build_load (base));
  lower_mark (mark, base, build_add);
}

const model slab_model
    = { .lower_function = lower_function,
        .lower_late_mark = lower_late_mark,
        .emit_unit = [] { emit_hosted_unit (define_slab_access); } };
