/* Recognising statements in GENERIC.  */

#include "plugin/frontend/syntax.h"

#include "plugin/support/language.h"

bool
has_parallel_body (tree t)
{
  return TREE_CODE (t) >= OACC_PARALLEL && TREE_CODE (t) < OACC_CACHE;
}

bool
is_if (tree t, statement_parts *parts)
{
  if (TREE_CODE (t) != IF_STMT
      && !(TREE_CODE (t) == COND_EXPR && VOID_TYPE_P (TREE_TYPE (t))))
    return false;
  *parts
      = { &TREE_OPERAND (t, 0), &TREE_OPERAND (t, 1), &TREE_OPERAND (t, 2) };
  return true;
}

bool
is_loop (tree t, statement_parts *parts)
{
  statement_parts unwanted;

  if (!parts)
    parts = &unwanted;
  switch (TREE_CODE (t))
    {
    case FOR_STMT:
      *parts = { &FOR_COND (t), &FOR_BODY (t), NULL };
      break;
    case WHILE_STMT:
      *parts = { &WHILE_COND (t), &WHILE_BODY (t), NULL };
      break;
    case DO_STMT:
      *parts = { &DO_COND (t), &DO_BODY (t), NULL };
      break;
    case LOOP_EXPR:
      *parts = { NULL, &LOOP_EXPR_BODY (t), NULL };
      return true;
    default:
      return false;
    }

  /* A pragma such as "GCC unroll" must stay outermost.  */
  while (*parts->condition && TREE_CODE (*parts->condition) == ANNOTATE_EXPR)
    parts->condition = &TREE_OPERAND (*parts->condition, 0);
  if (!*parts->condition)
    parts->condition = NULL;
  return true;
}

bool
is_switch (tree t, statement_parts *parts)
{
  if (TREE_CODE (t) != SWITCH_STMT && TREE_CODE (t) != SWITCH_EXPR)
    return false;
  *parts = { &TREE_OPERAND (t, 0), &TREE_OPERAND (t, 1), NULL };
  return true;
}

bool
has_pragma (tree loop)
{
  for (int i = 0; i < TREE_OPERAND_LENGTH (loop); i++)
    if (TREE_OPERAND (loop, i)
        && TREE_CODE (TREE_OPERAND (loop, i)) == ANNOTATE_EXPR)
      return true;
  return false;
}

bool
is_label (tree t)
{
  return TREE_CODE (t) == LABEL_EXPR || TREE_CODE (t) == CASE_LABEL_EXPR;
}

tree *
block_contents (tree t)
{
  switch (TREE_CODE (t))
    {
    case BIND_EXPR:
      return &BIND_EXPR_BODY (t);
    case CLEANUP_STMT:
    case EH_SPEC_BLOCK:
    case MUST_NOT_THROW_EXPR:
    case TRY_BLOCK:
    case TRY_CATCH_EXPR:
    case TRY_FINALLY_EXPR:
      return &TREE_OPERAND (t, 0);
    default:
      return NULL;
    }
}

bool
is_loop_exit_test (tree t)
{
  statement_parts parts;

  if (is_c () || !is_if (t, &parts) || !*parts.body)
    return false;
  tree exit = expr_last (*parts.body);
  if (!exit)
    return false;
  /* C++ does this to a condition that declares a variable or has a co_await,
     all at one location.  Fortran does it to every loop, with a label of its
     own.  */
  if (is_cxx ())
    return TREE_CODE (exit) == BREAK_STMT
           && EXPR_LOCATION (exit) == EXPR_LOCATION (t);
  return TREE_CODE (exit) == GOTO_EXPR
         && TREE_CODE (GOTO_DESTINATION (exit)) == LABEL_DECL
         && DECL_ARTIFICIAL (GOTO_DESTINATION (exit));
}

tree
strip (tree t)
{
  for (;;)
    if (location_wrapper_p (t) || TREE_CODE (t) == CLEANUP_POINT_EXPR
        || TREE_CODE (t) == PAREN_EXPR || TREE_CODE (t) == SAVE_EXPR
        || TREE_CODE (t) == NON_LVALUE_EXPR || CONVERT_EXPR_P (t))
      t = TREE_OPERAND (t, 0);
    else
      return t;
}

/* Return CONDITION, as an INTEGER_CST if its value is constant.  */
static tree
evaluate (tree condition)
{
  if (is_cxx () && !TREE_SIDE_EFFECTS (condition))
    condition = maybe_constant_value (condition);
  /* Put in the values of const variables, as C does only when optimising.  */
  if (is_c () && !TREE_SIDE_EFFECTS (condition))
    condition = c_fully_fold (condition, true, NULL);
  return strip (condition);
}

bool
is_always_true (tree condition)
{
  if (!condition)
    return true;
  condition = evaluate (condition);
  return TREE_CODE (condition) == INTEGER_CST && integer_nonzerop (condition);
}

bool
is_always_false (tree condition)
{
  if (!condition)
    return false;
  condition = evaluate (condition);
  return TREE_CODE (condition) == INTEGER_CST && integer_zerop (condition);
}

bool
is_member_pointer_call (tree t)
{
  tree type = TREE_TYPE (t);
  return type && POINTER_TYPE_P (type)
         && TREE_CODE (TREE_TYPE (type)) == METHOD_TYPE;
}

bool
returns_twice (tree t)
{
  tree callee = TREE_CODE (t) == CALL_EXPR ? get_callee_fndecl (t) : NULL_TREE;
  return callee && (flags_from_decl_or_type (callee) & ECF_RETURNS_TWICE);
}

bool
is_must_tail_call (tree t)
{
  return TREE_CODE (t) == CALL_EXPR && CALL_EXPR_MUST_TAIL_CALL (t);
}
