/* Handing the link to the body of an OpenMP construct.  */

#include "plugin/lower/stacks/openmp.h"

#include "plugin/support/roots.h"

/* GCC gives the variable's name to its field in the construct's data.  */
static const char link_name[] = "__dyncount_link";
static const char reader_name[] = "__dyncount_read_link";

static tree
read_link_function ()
{
  static tree function;

  if (!function)
    function = keep (build_fn_decl (
        reader_name, build_function_type_list (ptr_type_node, NULL_TREE)));
  return function;
}

bool
is_link_read (const gimple *stmt)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;

  return callee && DECL_NAME (callee)
         && id_equal (DECL_NAME (callee), reader_name);
}

static bool
is_taskloop (const gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_OMP_FOR
         && gimple_omp_for_kind (stmt) == GF_OMP_FOR_KIND_TASKLOOP;
}

/* Return true if GCC will make a function of the body of STMT.  A taskwait
   with dependences is a task without a body.  */
static bool
is_outlined (const gimple *stmt)
{
  switch (gimple_code (stmt))
    {
    case GIMPLE_OMP_PARALLEL:
      return true;
    case GIMPLE_OMP_TASK:
      return !gimple_omp_task_taskwait_p (stmt);
    case GIMPLE_OMP_TEAMS:
      return gimple_omp_teams_host (as_a<const gomp_teams *> (stmt));
    default:
      return false;
    }
}

/* Put the statement at AT in the scope of a new variable, which has the link.
   Return the variable.  */
static tree
read_link_before (gimple_stmt_iterator *at)
{
  gimple *construct = gsi_stmt (*at);
  tree link = create_tmp_var_raw (ptr_type_node);
  gcall *call = gimple_build_call (read_link_function (), 0);
  gbind *scope = gimple_build_bind (link, NULL, NULL_TREE);

  DECL_NAME (link) = get_identifier (link_name);
  DECL_CONTEXT (link) = current_function_decl;
  DECL_SEEN_IN_BIND_EXPR_P (link) = true;
  gimple_call_set_lhs (call, link);
  gimple_set_location (call, gimple_location (construct));
  gsi_replace (at, scope, false);
  gimple_bind_add_stmt (scope, call);
  gimple_bind_add_stmt (scope, construct);
  return link;
}

static void walk_constructs (gimple_seq *code, tree taskloop_link);

static tree
visit_construct (gimple_stmt_iterator *at, bool *is_handled,
                 walk_stmt_info *info)
{
  gimple *stmt = gsi_stmt (*at);
  tree link = (tree)info->info;

  /* A taskloop is a loop, around a task, around a second loop.  Nothing may
     come between those, so the link is read before the first.  */
  if (is_taskloop (stmt) && !gimple_omp_for_combined_into_p (stmt))
    {
      *is_handled = true;
      walk_constructs (gimple_omp_body_ptr (stmt), read_link_before (at));
    }
  else if (is_outlined (stmt))
    {
      tree clause
          = build_omp_clause (gimple_location (stmt), OMP_CLAUSE_FIRSTPRIVATE);
      tree *clauses = gimple_omp_taskreg_clauses_ptr (stmt);

      *is_handled = true;
      OMP_CLAUSE_DECL (clause) = link ? link : read_link_before (at);
      while (*clauses)
        clauses = &OMP_CLAUSE_CHAIN (*clauses);
      *clauses = clause;
      walk_constructs (gimple_omp_body_ptr (stmt), NULL_TREE);
    }
  /* Nothing is counted in code that may run on another device.  */
  else if (gimple_code (stmt) == GIMPLE_OMP_TARGET)
    *is_handled = is_gimple_omp_offloaded (stmt);
  return NULL_TREE;
}

static void
walk_constructs (gimple_seq *code, tree taskloop_link)
{
  walk_stmt_info info = {};

  info.info = taskloop_link;
  walk_gimple_seq_mod (code, visit_construct, NULL, &info);
}

void
hand_down_links (gimple_seq body)
{
  /* BODY starts with the function's own scope, so its head does not change. */
  if (flag_openmp
      && !lookup_attribute (gcc_names::offload_attribute,
                            DECL_ATTRIBUTES (current_function_decl)))
    walk_constructs (&body, NULL_TREE);
}

HOST_WIDE_INT
inherited_link_offset ()
{
  const cgraph_node *node = cgraph_node::get (current_function_decl);
  tree data = DECL_ARGUMENTS (current_function_decl);

  /* The function that copies a task's data has two parameters.  It runs in the
     thread that meets the task.  */
  if (node && node->parallelized_function && data && !DECL_CHAIN (data)
      && POINTER_TYPE_P (TREE_TYPE (data))
      && TREE_CODE (TREE_TYPE (TREE_TYPE (data))) == RECORD_TYPE)
    for (tree field = TYPE_FIELDS (TREE_TYPE (TREE_TYPE (data))); field;
         field = DECL_CHAIN (field))
      if (DECL_NAME (field) && id_equal (DECL_NAME (field), link_name))
        return int_byte_position (field);
  return -1;
}
