/* The pass that turns probes into marks.  It runs before OpenMP regions are
   outlined and before anything is inlined, so counts are those of the
   source.  Probes for services stay calls, as they will be in the end.  */

#include "plugin/lower/insert.h"

#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/standby.h"
#include "plugin/options/options.h"
#include "plugin/support/pass.h"

static std::unordered_set<unsigned> probed_functions;

bool
has_own_probes (tree function)
{
  return probed_functions.count (DECL_UID (DECL_ORIGIN (function)));
}

/* Replace the probe at AT by REPLACEMENT.  If the probe's value is used, it
   becomes -1, as that of a service does when there is no runtime.  */
static void
replace_probe (gimple_stmt_iterator *at, gimple *replacement)
{
  gcall *probe = as_a<gcall *> (gsi_stmt (*at));

  if (tree result = gimple_call_lhs (probe))
    {
      gimple_call_set_lhs (probe, NULL_TREE);
      gsi_insert_before (at,
                         gimple_build_assign (
                             result, build_all_ones_cst (TREE_TYPE (result))),
                         GSI_SAME_STMT);
    }
  gsi_replace (at, replacement, false);
  if (wants_details () && is_mark (replacement))
    explain (NULL, "a mark counts %s", describe_mark (replacement).c_str ());
}

static gcall *
service_call (enum service service, tree argument)
{
  return gimple_build_call (service_probe_function (service), argument ? 3 : 2,
                            build_int_cst (uint32_type_node, service),
                            build_int_cst (uint32_type_node, TABLE_NONE),
                            argument);
}

/* Make the call at AT, to setjmp or vfork, close the scopes that longjmp or
   the child leaves:

     volatile uint64_t mark = mark_scopes ();
     setjmp (...);
     unwind_scopes (mark);  */
static void
guard_setjmp (gimple_stmt_iterator *at)
{
  tree mark = create_tmp_var (
      build_qualified_type (uint64_type_node, TYPE_QUAL_VOLATILE), "dyncount");
  tree before = create_tmp_var (uint64_type_node);
  tree after = create_tmp_var (uint64_type_node);
  gcall *take = service_call (SERVICE_MARK_SCOPES, NULL_TREE);

  TREE_THIS_VOLATILE (mark) = TREE_SIDE_EFFECTS (mark) = true;
  gimple_call_set_lhs (take, before);
  gsi_insert_before (at, take, GSI_SAME_STMT);
  gsi_insert_before (at, gimple_build_assign (mark, before), GSI_SAME_STMT);
  gsi_insert_after (at, gimple_build_assign (after, mark), GSI_NEW_STMT);
  gsi_insert_after (at, service_call (SERVICE_UNWIND_SCOPES, after),
                    GSI_NEW_STMT);
}

static bool
callee_name_has (const gcall *call, const char *text)
{
  tree callee = gimple_call_fndecl (call);
  return callee && DECL_NAME (callee)
         && strstr (IDENTIFIER_POINTER (DECL_NAME (callee)), text);
}

static bool
is_setjmp_or_vfork (const gcall *call)
{
  return (gimple_call_flags (call) & ECF_RETURNS_TWICE)
         && (callee_name_has (call, "setjmp")
             || callee_name_has (call, "vfork"));
}

static bool
is_makecontext (const gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  return callee && DECL_NAME (callee) && DECL_EXTERNAL (callee)
         && id_equal (DECL_NAME (callee), "makecontext")
         && gimple_call_num_args (call) >= 3
         && POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (call, 0)));
}

static void
drop_offloaded_probe (gimple_stmt_iterator *at)
{
  cannot_count (selection (), DECL_SOURCE_LOCATION (current_function_decl),
                current_function_decl,
                { NOTE_OFFLOADED, display_name (current_function_decl),
                  "it may run on another device" });
  replace_probe (at, gimple_build_nop ());
}

static void lower_sequence (gimple_seq *code, bool is_offloaded);

static tree
lower_statement (gimple_stmt_iterator *at, bool *is_handled,
                 walk_stmt_info *info)
{
  gimple *stmt = gsi_stmt (*at);
  gcall *call = dyn_cast<gcall *> (stmt);
  const enum probe probe
      = call ? probe_of (gimple_call_fndecl (call)) : PROBE_NONE;
  const bool is_offloaded = *(const bool *)info->info;
  const auto number = [=] (unsigned i) {
    return (uint32_t)tree_to_uhwi (gimple_call_arg (call, i));
  };

  if (probe != PROBE_NONE)
    probed_functions.insert (DECL_UID (DECL_ORIGIN (current_function_decl)));
  if (probe != PROBE_NONE && is_offloaded)
    drop_offloaded_probe (at);
  /* A loop's helpers would go on counting while the loop is switched off.  */
  else if (probe == PROBE_COUNT && options.standby
           && site_at (number (0)).shape == SHAPE_HELPER)
    replace_probe (at, gimple_build_nop ());
  else if (probe == PROBE_SERVICE && options.standby && is_scope_probe (call))
    replace_probe (at, build_scope_mark (call));
  else if (probe == PROBE_COUNT)
    replace_probe (at, build_mark (number (0), gimple_call_arg (call, 1)));
  else if (probe == PROBE_COUNT_AT)
    replace_probe (at, build_indexed_mark (
                           number (0), gimple_call_arg (call, 1), number (2)));
  else if (probe == PROBE_SERVICE)
    {
      gimple *adapted = options.model->adapt_service (call);

      if (adapted != call)
        replace_probe (at, adapted);
      else if (wants_details () && needs_base (call))
        explain (NULL, "a call to the runtime records %s",
                 describe_site (service_site (call)).c_str ());
    }
  else if (call && is_setjmp_or_vfork (call) && unit_has_scopes ())
    guard_setjmp (at);
  else if (call && is_makecontext (call) && unit_has_scopes ())
    gsi_insert_before (
        at, service_call (SERVICE_MAKE_CONTEXT, gimple_call_arg (call, 0)),
        GSI_SAME_STMT);
  else if (gimple_code (stmt) == GIMPLE_OMP_TARGET
           && is_gimple_omp_offloaded (stmt))
    {
      lower_sequence (gimple_omp_body_ptr (stmt), true);
      *is_handled = true;
    }
  return NULL_TREE;
}

static void
lower_sequence (gimple_seq *code, bool is_offloaded)
{
  walk_stmt_info info = {};

  info.info = &is_offloaded;
  walk_gimple_seq_mod (code, lower_statement, NULL, &info);
}

static unsigned
insert_marks (function *fun)
{
  gimple_seq body = gimple_body (fun->decl);

  if (probes_built () > 0)
    call_kinds (&kind::gimplified, &body);
  options.model->prepare_body (body);
  if (probes_built () == 0)
    return 0;
  lower_sequence (&body, lookup_attribute (gcc_names::offload_attribute,
                                           DECL_ATTRIBUTES (fun->decl)));
  gimple_set_body (fun->decl, body);
  return 0;
}

void
register_insert_pass ()
{
  add_pass (GIMPLE_PASS, "dyncount-insert", insert_marks,
            PASS_POS_INSERT_BEFORE, gcc_names::openmp_lowering_pass);
}
