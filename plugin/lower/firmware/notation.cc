/* Turning that notation into GENERIC.  */

#include "plugin/lower/firmware/notation.h"

#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"

expression
expression::as (tree type) const
{
  return fold_convert (type, unshare_expr (value));
}

expression
expression::address_at (expression index, tree type) const
{
  return fold_build_pointer_plus (
      as (ptr_type_node).value,
      binary (MULT_EXPR, index.as (sizetype), TYPE_SIZE_UNIT (type)).value);
}

expression
expression::at (expression index, tree type) const
{
  tree reference = build2 (MEM_REF, type, address_at (index, type).value,
                           null_pointer_node);

  TREE_THIS_VOLATILE (reference) = TREE_SIDE_EFFECTS (reference) = true;
  TREE_THIS_NOTRAP (reference) = true;
  return reference;
}

expression
binary (tree_code code, expression left, expression right)
{
  tree type = TREE_TYPE (left.value);

  return build2 (code,
                 TREE_CODE_CLASS (code) == tcc_comparison ? boolean_type_node
                                                          : type,
                 left.as (type).value, right.as (type).value);
}

expression
function_writer::parameter (int index) const
{
  return chain_index (index, DECL_ARGUMENTS (m_function));
}

expression
function_writer::let (expression value)
{
  tree variable = new_variable (TREE_TYPE (value.value));

  DECL_CONTEXT (variable) = m_function;
  m_variables.push_back (variable);
  set (variable, value);
  return variable;
}

void
function_writer::run (tree statement)
{
  append (&m_code, statement);
}

void
function_writer::set (expression target, expression value)
{
  run (assign (unshare_expr (target.value), unshare_expr (value.value)));
}

void
function_writer::add (expression target, expression amount)
{
  set (target, target + amount);
}

tree
function_writer::nested (const block &statements)
{
  const temp_override<tree> outer (m_code, NULL_TREE);

  if (statements)
    statements ();
  return m_code;
}

void
function_writer::when (expression condition, const block &then,
                       const block &otherwise)
{
  run (::when (is_set (unshare_expr (condition.value)), nested (then),
               nested (otherwise)));
}

void
function_writer::repeat_while (expression condition, const block &body)
{
  run (build1 (LOOP_EXPR, void_type_node, nested ([&] {
                 run (build1 (EXIT_EXPR, void_type_node,
                              (condition == 0).value));
                 body ();
               })));
}

void
function_writer::finish ()
{
  bind_variables (&m_code, m_variables);
  define_function (m_function, m_code, NULL_TREE);
}
