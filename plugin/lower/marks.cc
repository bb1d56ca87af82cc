/* Marks: how a count rides through GCC's optimisers.  */

#include "plugin/lower/marks.h"

#include "plugin/frontend/probes.h"

static const char mark_text[] = ".error \"a dyncount mark was left over\"";
static const char entry_text[] = ".error \"a dyncount entry was left over\"";
static const char scope_text[] = ".error \"a dyncount scope was left over\"";
static const char link_text[] = ".error \"a dyncount link was left over\"";

static vec<tree, va_gc> *
operand_list (const asm_operands &operands)
{
  vec<tree, va_gc> *list = NULL;

  for (const auto &operand : operands)
    {
      tree constraint
          = build_string (strlen (operand.first) + 1, operand.first);
      vec_safe_push (list,
                     build_tree_list (build_tree_list (NULL_TREE, constraint),
                                      operand.second));
    }
  return list;
}

gasm *
build_asm (const char *text, const asm_operands &outputs,
           const asm_operands &inputs)
{
  gasm *stmt = gimple_build_asm_vec (text, operand_list (inputs),
                                     operand_list (outputs), NULL, NULL);

  gimple_asm_set_volatile (stmt, true);
  gimple_asm_set_inline (stmt, true);
  for (const auto &output : outputs)
    if (TREE_CODE (output.second) == SSA_NAME)
      SSA_NAME_DEF_STMT (output.second) = stmt;
  return stmt;
}

gasm *
build_mark (uint32_t site, tree amount)
{
  return build_asm (
      mark_text, {},
      { { "i", build_int_cst (uint32_type_node, site) },
        { "r", amount ? amount : build_one_cst (uint64_type_node) } });
}

gasm *
build_indexed_mark (uint32_t first, tree index, uint32_t count)
{
  return build_asm (mark_text, {},
                    { { "i", build_int_cst (uint32_type_node, first) },
                      { "r", index },
                      { "i", build_int_cst (uint32_type_node, count) } });
}

gasm *
build_entry_mark ()
{
  return build_asm (entry_text, {}, {});
}

gasm *
build_link_mark (link_identity link)
{
  return build_asm (
      link_text, {},
      { { "i", build_int_cst (uint32_type_node, link.first) },
        { "i", build_int_cst (uint32_type_node, link.second) } });
}

static bool
has_text (const gimple *stmt, const char *text)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);
  return assembly && strcmp (gimple_asm_string (assembly), text) == 0;
}

bool
is_mark (const gimple *stmt)
{
  return has_text (stmt, mark_text);
}

bool
is_entry_mark (const gimple *stmt)
{
  return has_text (stmt, entry_text);
}

bool
is_link_mark (const gimple *stmt)
{
  return has_text (stmt, link_text);
}

static tree
input (const gimple *mark, unsigned index)
{
  return TREE_VALUE (gimple_asm_input_op (as_a<const gasm *> (mark), index));
}

uint32_t
mark_site (const gimple *mark)
{
  return tree_to_uhwi (input (mark, 0));
}

/* Like other marks it has its site first, and then its service.  */
gasm *
build_scope_mark (const gcall *probe)
{
  asm_operands inputs;

  for (unsigned i = 0; i < gimple_call_num_args (probe); i++)
    inputs.emplace_back ("X", gimple_call_arg (probe, i));
  std::swap (inputs[0], inputs[1]);
  if (!needs_base (probe))
    return build_asm (scope_text, {}, inputs);
  /* Entering writes the cookie.  */
  return build_asm (
      scope_text,
      { { "=m", build_simple_mem_ref (unshare_expr (inputs[2].second)) } },
      inputs);
}

bool
is_scope_mark (const gimple *stmt)
{
  return has_text (stmt, scope_text);
}

gcall *
probe_of_scope_mark (const gimple *mark)
{
  auto_vec<tree> arguments;

  for (unsigned i = 0; i < gimple_asm_ninputs (as_a<const gasm *> (mark)); i++)
    arguments.safe_push (input (mark, i));
  std::swap (arguments[0], arguments[1]);
  return gimple_build_call_vec (
      service_probe_function ((enum service)tree_to_uhwi (arguments[0])),
      arguments);
}

link_identity
mark_link (const gimple *mark)
{
  return { tree_to_uhwi (input (mark, 0)), tree_to_uhwi (input (mark, 1)) };
}

tree
mark_operand (const gimple *mark)
{
  return input (mark, 1);
}

uint32_t
mark_run (const gimple *mark)
{
  return gimple_asm_ninputs (as_a<const gasm *> (mark)) > 2
             ? tree_to_uhwi (input (mark, 2))
             : 0;
}

bool
is_real_call (const gimple *stmt)
{
  return is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
         && !(gimple_call_fndecl (stmt)
              && is_inexpensive_builtin (gimple_call_fndecl (stmt)));
}

bool
is_service_call (const gimple *stmt)
{
  return is_gimple_call (stmt)
         && probe_of (gimple_call_fndecl (stmt)) == PROBE_SERVICE;
}

uint32_t
service_site (const gimple *probe)
{
  return tree_to_uhwi (gimple_call_arg (probe, 1));
}

bool
needs_base (const gimple *stmt)
{
  return is_mark (stmt)
         || ((is_service_call (stmt) || is_scope_mark (stmt))
             && site_of (stmt) != TABLE_NONE);
}

uint32_t
site_of (const gimple *stmt)
{
  return is_gimple_call (stmt) ? service_site (stmt) : mark_site (stmt);
}

void
set_site (gimple *stmt, uint32_t site)
{
  tree number = build_int_cst (uint32_type_node, site);

  if (!is_gimple_call (stmt))
    TREE_VALUE (gimple_asm_input_op (as_a<gasm *> (stmt), 0)) = number;
  else
    gimple_call_set_arg (stmt, 1, number);
}

std::vector<gimple *>
statements (const std::function<bool (gimple *)> &test)
{
  std::vector<gimple *> found;
  basic_block block;

  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
      if (test (gsi_stmt (at)))
        found.push_back (gsi_stmt (at));
  return found;
}

void
replace_statement (gimple *stmt, gimple_seq code)
{
  gimple_stmt_iterator at = gsi_for_stmt (stmt);

  unlink_stmt_vdef (stmt);
  gimple_seq_set_location (code, gimple_location (stmt));
  gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
  gsi_remove (&at, true);
}

void
insert_at_entry (gimple_seq code)
{
  gsi_insert_seq_on_edge_immediate (
      single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), code);
}

void
insert_before (gimple *stmt, gimple_seq code)
{
  basic_block block = gimple_bb (stmt);
  gimple_stmt_iterator at = gsi_for_stmt (stmt);

  /* A call that returns twice starts its block, and its second return must
     not run CODE again.  */
  if (is_gimple_call (stmt) && (gimple_call_flags (stmt) & ECF_RETURNS_TWICE)
      && EDGE_COUNT (block->preds) == 2 && bb_has_abnormal_pred (block))
    {
      edge first = EDGE_PRED (block, 0);
      gsi_insert_seq_on_edge_immediate (
          first->flags & EDGE_ABNORMAL ? EDGE_PRED (block, 1) : first, code);
    }
  else
    gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
}

bool
any_statement (const std::function<bool (gimple *)> &test)
{
  basic_block block;

  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
      if (test (gsi_stmt (at)))
        return true;
  return false;
}
