/* call-time=: the wall time of calls, taken at the caller.

   In GENERIC nothing can come between the arguments of a call and the call,
   nor between the call and an object that it initialises.  So there the probe
   only poses as the function that is called:

     ((type *) enter (f, names)) (arguments)

   In GIMPLE the call is a statement of its own, and becomes

     char cookie;
     enter (&cookie, names);
     try { f (arguments); } on an exception { leave (&cookie); }
     leave (&cookie);  */

#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/warnings.h"
#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/scopes.h"
#include "plugin/kinds/kinds.h"
#include "plugin/support/language.h"

static const meter call_timer = { .group = GROUP_TIME,
                                  .shape = SHAPE_TIMER,
                                  .enter = SERVICE_ENTER_CALL,
                                  .leave = SERVICE_LEAVE_TIME };

/* The arguments of the probe.  */
enum
{
  PROBE_SERVICE_NUMBER = 0,
  PROBE_COOKIE = 2
};

/* Return why CALL, to TARGET, cannot be timed, or null.  */
static const char *
obstacle (tree call, tree target)
{
  if (is_must_tail_call (call))
    return "it must be a tail call";
  if (returns_twice (call))
    return "it may return twice";
  if (TREE_CODE (target) != FUNCTION_DECL)
    return NULL;
  if (id_equal (DECL_NAME (target), "alloca")
      || id_equal (DECL_NAME (target), "__builtin_alloca")
      || (is_cxx () && DECL_IMMEDIATE_FUNCTION_P (target)))
    return "it makes no call";
  if (!is_cxx () && !TREE_PUBLIC (target) && decl_function_context (target))
    return "it is a nested function, which needs time=";
  if ((flag_sanitize & SANITIZE_VPTR) && DECL_CXX_CONSTRUCTOR_P (target))
    return "-fsanitize=vptr must see that it is a constructor";
  return NULL;
}

static void
instrument (const body &body)
{
  for_each_call (
      call_time_kind, body,
      [&] (tree *call, tree target, const selection &chosen,
           location_t location) {
        if (const char *reason = obstacle (*call, target))
          {
            cannot_count (chosen, location, NULL_TREE,
                          { NOTE_CALL_TIME, display_name (target), reason });
            return;
          }

        /* With this callee it has no target, so it is not visited again.  */
        tree &callee = callee_of (*call);
        tree probe = enter_probe (call_timer,
                                  target_counter (GROUP_TIME, target, chosen),
                                  body, location, callee);
        callee = build1 (NOP_EXPR, TREE_TYPE (callee),
                         build1 (NOP_EXPR, pointer_sized_int_node, probe));
        doubt_warnings ();
      });
}

/* Return the statements that time CALL, with ENTER as the probe.  */
static gimple *
timed_call (gcall *call, gcall *enter)
{
  tree cookie = create_tmp_var_raw (char_type_node, "dyncount");
  gimple_seq code = NULL;

  DECL_CONTEXT (cookie) = current_function_decl;
  DECL_SEEN_IN_BIND_EXPR_P (cookie) = TREE_ADDRESSABLE (cookie) = true;

  const auto leave = [=] {
    return gimple_build_call (
        service_probe_function (call_timer.leave), 3,
        build_int_cst (uint32_type_node, call_timer.leave),
        build_int_cst (uint32_type_node, TABLE_NONE),
        build_fold_addr_expr (cookie));
  };
  tree callee = gimple_call_arg (enter, PROBE_COOKIE);
  if (TREE_CODE (callee) == ADDR_EXPR)
    gimple_call_set_fn (call, callee);
  gimple_call_set_arg (enter, PROBE_COOKIE, build_fold_addr_expr (cookie));
  /* Both have been taken out of their sequence.  */
  gimple_init_singleton (enter);
  gimple_init_singleton (call);
  gimple_seq_add_stmt (&code, enter);
  gimple_seq_add_stmt (&code,
                       gimple_build_try (gimple_seq_alloc_with_stmt (call),
                                         gimple_seq_alloc_with_stmt (leave ()),
                                         GIMPLE_TRY_CATCH));
  gimple_seq_add_stmt (&code, leave ());
  /* An SSA name cannot be defined within the try and used after it.  */
  tree result = gimple_call_lhs (call);
  if (result && TREE_CODE (result) == SSA_NAME)
    {
      gimple_call_set_lhs (call, create_tmp_reg (TREE_TYPE (result)));
      gimple_seq_add_stmt (
          &code, gimple_build_assign (result, gimple_call_lhs (call)));
    }
  return gimple_build_bind (cookie, code, NULL_TREE);
}

/* The temporaries that hold the value of a probe, and that probe.  */
typedef hash_map<tree, gcall *> posing_probes;

static tree
lower_statement (gimple_stmt_iterator *at, bool *is_handled,
                 walk_stmt_info *info)
{
  posing_probes &probes = *(posing_probes *)info->info;
  gimple *stmt = gsi_stmt (*at);
  gcall *call = dyn_cast<gcall *> (stmt);
  tree source = call                      ? gimple_call_fn (call)
                : is_gimple_assign (stmt) ? gimple_assign_rhs1 (stmt)
                                          : NULL_TREE;
  gcall *probe = source && probes.get (source) ? *probes.get (source) : NULL;

  if (call && probe_of (gimple_call_fndecl (call)) == PROBE_SERVICE
      && tree_to_uhwi (gimple_call_arg (call, PROBE_SERVICE_NUMBER))
             == call_timer.enter)
    {
      tree value = gimple_call_lhs (call);
      probes.put (value, call);
      gimple_call_set_lhs (call, NULL_TREE);
      gsi_set_stmt (
          at, gimple_build_assign (value, build_zero_cst (TREE_TYPE (value))));
    }
  else if (probe && call)
    {
      gsi_set_stmt (at, gimple_build_nop ());
      gsi_set_stmt (at, timed_call (call, probe));
      *is_handled = true;
    }
  else if (probe)
    {
      tree copy = gimple_assign_lhs (stmt);
      tree callee = gimple_call_arg (probe, PROBE_COOKIE);

      probes.put (copy, probe);
      /* A direct call must not take the address, which needs a definition.  */
      if (gimple_assign_cast_p (stmt) && POINTER_TYPE_P (TREE_TYPE (copy))
          && TREE_CODE (callee) != ADDR_EXPR)
        gimple_assign_set_rhs1 (stmt, callee);
    }
  return NULL_TREE;
}

static void
time_calls (gimple_seq *code)
{
  posing_probes probes;
  walk_stmt_info info = {};

  info.info = &probes;
  walk_gimple_seq_mod (code, lower_statement, NULL, &info);
}

kind call_time_kind
    = { .counts_uses = true,
        .groups = IN_GROUP (TIME),
        .option = "call-time",
        .help = "calls, total and self wall time, taken at the calls",
        .start = [] { hold_simple_inlines (call_time_kind); },
        .declare = [] (tree decl) { hold_if_target (call_time_kind, decl); },
        .instrument = instrument,
        .gimplified = time_calls };
