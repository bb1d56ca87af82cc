/* What __builtin_expect says of a condition.  */

#include "plugin/frontend/expectations.h"

#include "plugin/frontend/syntax.h"

static expectation
opposite (expectation expected)
{
  return expected == EXPECT_NOTHING ? EXPECT_NOTHING
         : expected == EXPECT_TRUE  ? EXPECT_FALSE
                                    : EXPECT_TRUE;
}

expectation
expectation_of (tree condition)
{
  tree t = strip (condition);

  switch (TREE_CODE (t))
    {
    case COMPOUND_EXPR:
      return expectation_of (TREE_OPERAND (t, 1));
    case TRUTH_NOT_EXPR:
      return opposite (expectation_of (TREE_OPERAND (t, 0)));
    case NE_EXPR:
    case EQ_EXPR:
      if (!integer_zerop (strip (TREE_OPERAND (t, 1))))
        return EXPECT_NOTHING;
      return TREE_CODE (t) == NE_EXPR
                 ? expectation_of (TREE_OPERAND (t, 0))
                 : opposite (expectation_of (TREE_OPERAND (t, 0)));
    /* C copies the expectation of a whole condition to each part.  */
    case TRUTH_ANDIF_EXPR:
    case TRUTH_ORIF_EXPR:
      {
        const expectation expected = expectation_of (TREE_OPERAND (t, 0));
        return expected == expectation_of (TREE_OPERAND (t, 1))
                   ? expected
                   : EXPECT_NOTHING;
      }
    case CALL_EXPR:
      {
        tree callee = get_callee_fndecl (t);
        if (!callee || !fndecl_built_in_p (callee, BUILT_IN_EXPECT))
          return EXPECT_NOTHING;
        return is_always_true (CALL_EXPR_ARG (t, 1))    ? EXPECT_TRUE
               : is_always_false (CALL_EXPR_ARG (t, 1)) ? EXPECT_FALSE
                                                        : EXPECT_NOTHING;
      }
    default:
      return EXPECT_NOTHING;
    }
}
