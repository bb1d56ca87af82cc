/* The ?: operators of C.

   C folds each expression before any event shows it, and makes "c ? 5 : x"
   into "!c ? x : 5".  So the plugin records every operand as it is parsed,
   later folds those itself, and sees whether a COND_EXPR tests one of them or
   its opposite.

   No event shows an operand.  But default_conversion, which the parser applies
   to each, does in effect this:

     if (tree type = targetm.promoted_type (TREE_TYPE (operand)))
       if (type != TREE_TYPE (operand))
         return targetm.convert_to_type (type, operand);

   Only the second hook sees the operand, and only if the first has answered
   with another type.  So the first answers with a copy of the operand's type,
   and the second recognises the copy and promotes as C would have.  The copy
   must never become the type of an expression, which is asserted.  */

#include "plugin/frontend/choices.h"

#include "plugin/frontend/folding.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/statements.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/support/roots.h"

namespace
{

struct operand
{
  tree expression;
  location_t position; /* How far the lexer had read.  */
  bool is_of_operator; /* It belongs to a unary or binary operator.  */
  /* The left operand of && or || is noted twice: first as a condition, just
     as that of a ?:, and then with this set.  */
  bool is_left_of_logical_operator;
  tree truth; /* EXPRESSION folded as a condition; made on demand.  */
};

enum relation
{
  UNRELATED,
  SAME,
  OPPOSITE
};

}

/* In the order of their positions.  No garbage is collected within a body.  */
static std::vector<operand> operands;
static bool is_suspended;

/* The copy that promoted_type has returned and convert_to_type has not yet
   received.  */
static tree pending_copy;

/* The next call to promoted_type comes from excess_precision_type.  */
static bool is_asked_for_precision;

/* The position of a unary operator that is about to promote its operand.  */
static location_t unary_position;

static flt_eval_method (*next_excess_precision) (enum excess_precision_type);
static tree (*next_promoted_type) (const_tree);
static tree (*next_convert_to_type) (tree, tree);
static const char *(*next_invalid_unary_op) (int, const_tree);
static const char *(*next_invalid_binary_op) (int, const_tree, const_tree);

static bool
is_watched (const_tree type)
{
  return !is_suspended && current_function_decl && !VECTOR_TYPE_P (type)
         && (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
             || FLOAT_TYPE_P (type));
}

/* If GCC has not handed the copy back, it has converted an operand to that
   type without promoting it, and the code would be wrong.  */
static void
assert_no_pending_copy ()
{
  gcc_assert (!pending_copy || seen_error ());
}

/* GCC's excess_precision_type calls this and then promoted_type, and denies
   excess precision to a type that the target promotes.  It must not be given a
   copy, or floating-point results would change.  */
static flt_eval_method
excess_precision (enum excess_precision_type requested)
{
  const flt_eval_method method = next_excess_precision (requested);

  is_asked_for_precision
      = current_function_decl && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
  return method;
}

/* One stand-in for all types would not do: between the two hooks GCC asks the
   target whether the conversion is valid, and that compares machine modes.  */
static tree
promoted_type (const_tree type)
{
  static std::unordered_map<const_tree, tree> copies;
  const bool is_operand = !is_asked_for_precision && is_watched (type);

  is_asked_for_precision = false;
  assert_no_pending_copy ();
  if (tree promoted = next_promoted_type (type))
    return promoted;
  if (!is_operand)
    return NULL_TREE;

  tree &copy = copies[type];
  if (!copy)
    copy = keep (copy_node (keep (const_cast<tree> (type))));
  return pending_copy = copy;
}

static tree
convert_to_type (tree type, tree expression)
{
  if (type != pending_copy)
    return next_convert_to_type (type, expression);
  pending_copy = NULL_TREE;
  operands.push_back (
      { .expression = expression,
        .position = line_table->highest_location,
        .is_of_operator = unary_position == line_table->highest_location,
        .is_left_of_logical_operator = false,
        .truth = NULL_TREE });
  unary_position = UNKNOWN_LOCATION;
  /* What the parser would have done.  */
  return INTEGRAL_TYPE_P (TREE_TYPE (expression))
             ? perform_integral_promotions (expression)
             : expression;
}

/* The parser asks this just before it promotes the operand, if it does.  */
static const char *
invalid_unary_op (int code, const_tree type)
{
  if ((code == CONVERT_EXPR || code == NEGATE_EXPR || code == BIT_NOT_EXPR)
      && is_watched (type))
    unary_position = line_table->highest_location;
  return next_invalid_unary_op (code, type);
}

/* The parser asks this just after it has promoted both operands.  */
static const char *
invalid_binary_op (int code, const_tree left, const_tree right)
{
  if (!is_suspended && operands.size () >= 2)
    {
      operand &first = operands.end ()[-2];

      for (operand *last : { &first, &operands.back () })
        last->is_of_operator |= last->position == line_table->highest_location;
      first.is_left_of_logical_operator
          |= first.position == line_table->highest_location
             && (code == TRUTH_ANDIF_EXPR || code == TRUTH_ORIF_EXPR);
    }
  return next_invalid_binary_op (code, left, right);
}

void
watch_c_operands ()
{
  if (next_promoted_type)
    return;
  next_excess_precision = targetm.c.excess_precision;
  targetm.c.excess_precision = excess_precision;
  next_promoted_type = targetm.promoted_type;
  targetm.promoted_type = promoted_type;
  next_convert_to_type = targetm.convert_to_type;
  targetm.convert_to_type = convert_to_type;
  next_invalid_unary_op = targetm.invalid_unary_op;
  targetm.invalid_unary_op = invalid_unary_op;
  next_invalid_binary_op = targetm.invalid_binary_op;
  targetm.invalid_binary_op = invalid_binary_op;
}

void
forget_c_operands ()
{
  assert_no_pending_copy ();
  operands.clear ();
}

/* Return OPERAND as the parser would have left it, as a condition.  */
static tree
truth_of (operand &operand)
{
  if (!operand.truth)
    {
      const temp_override<bool> suspended (is_suspended, true);
      const temp_override<int> quiet (c_inhibit_evaluation_warnings, 1);
      const warning_sentinel address (warn_address),
          context (warn_int_in_bool_context), parentheses (warn_parentheses);

      set_disguises (DISGUISES_ON);
      operand.truth = c_fully_fold (
          c_common_truthvalue_conversion (
              BUILTINS_LOCATION,
              default_conversion (unshare_expr (operand.expression))),
          false, NULL);
      set_disguises (DISGUISES_OFF);
    }
  return operand.truth;
}

/* Return CONDITION without comparisons to zero, and flip *IS_NEGATED for each
   that negates.  */
static tree
bare (tree condition, bool *is_negated)
{
  for (;; condition = TREE_OPERAND (condition, 0))
    {
      const tree_code code = TREE_CODE (condition);

      if (code == TRUTH_NOT_EXPR
          || (code == EQ_EXPR && zerop (TREE_OPERAND (condition, 1))))
        *is_negated = !*is_negated;
      else if (!(code == NE_EXPR && zerop (TREE_OPERAND (condition, 1)))
               && !(
                   CONVERT_EXPR_P (condition)
                   && truth_value_p (TREE_CODE (TREE_OPERAND (condition, 0)))))
        return condition;
    }
}

static relation
relate (tree tested, tree written)
{
  for (const bool is_inverse : { false, true })
    {
      bool is_negated = is_inverse;
      tree a = bare (tested, &is_negated);
      tree b = bare (is_inverse ? invert_truthvalue (written) : written,
                     &is_negated);

      if (operand_equal_p (a, b, OEP_LEXICOGRAPHIC | OEP_MATCH_SIDE_EFFECTS))
        return is_negated ? OPPOSITE : SAME;
    }
  return UNRELATED;
}

static location_t
position (location_t location)
{
  return get_pure_location (user_location (location));
}

/* Return the operands that were parsed within the expression T.  */
static std::vector<operand *>
operands_within (tree t)
{
  const auto first_from = [] (location_t from) {
    return std::partition_point (
        operands.begin (), operands.end (),
        [=] (const operand &operand) { return operand.position < from; });
  };
  const auto last = first_from (position (get_finish (EXPR_LOCATION (t))) + 1);
  std::vector<operand *> found;

  /* An operand from a macro is recorded at the end of the macro's arguments,
     or at the token after that.  So take one position beyond the end of T.  */
  int later_positions = 0;
  for (auto next = first_from (position (get_start (EXPR_LOCATION (t))));
       next < operands.end (); ++next)
    {
      later_positions
          += next >= last
             && (next == last || next->position != next[-1].position);
      if (later_positions > 1)
        break;
      found.push_back (&*next);
    }
  return found;
}

static bool
have_one_caret (tree a, tree b)
{
  return EXPR_HAS_LOCATION (a)
         && get_pure_location (EXPR_LOCATION (a))
                == get_pure_location (EXPR_LOCATION (b));
}

/* Return the location of the colon of the COND_EXPR T.  If folding has moved
   an operator into its arms, T has that operator's location, so look for the
   ?: as it was written among OPERANDS.  */
static location_t
colon_location (tree t, const std::vector<operand *> &operands)
{
  tree tested = TREE_OPERAND (t, 0);

  for (const operand *operand : operands)
    {
      tree written = strip (operand->expression);
      if (TREE_CODE (written) != COND_EXPR)
        continue;

      tree condition = TREE_OPERAND (written, 0);
      if (have_one_caret (condition, tested)
          || (TREE_CODE (condition) == C_MAYBE_CONST_EXPR
              && have_one_caret (C_MAYBE_CONST_EXPR_EXPR (condition), tested)))
        return EXPR_LOCATION (written);
    }
  return EXPR_LOCATION (t);
}

/* Return true if only && and || have tested the condition of T, among the
   operands WITHIN it.  Folding makes "(a && 1) + 2" into "a ? 3 : 2".  */
static bool
is_from_logical_operator (tree t, const std::vector<operand *> &within)
{
  location_t end = position (get_finish (EXPR_LOCATION (t)));
  int conditions = 0, logical_operators = 0;

  for (operand *operand : within)
    {
      const auto is_tested = [&] {
        return relate (TREE_OPERAND (t, 0), truth_of (*operand)) != UNRELATED;
      };

      if (!operand->is_of_operator && is_tested ())
        {
          conditions++;
          end = std::max (end, operand->position);
        }
      else if (operand->is_left_of_logical_operator && operand->position <= end
               && is_tested ())
        logical_operators++;
    }
  return logical_operators > 0 && logical_operators >= conditions;
}

static void
survey_choice (choice_survey &survey, tree t)
{
  tree tested = TREE_OPERAND (t, 0);
  bool is_expected = false;
  std::set<relation> relations;

  const std::vector<operand *> within = operands_within (t);
  if (is_from_logical_operator (t, within))
    return;
  for (operand *operand : within)
    {
      tree written = operand->expression;

      /* Folding makes a ?: of some operators on a truth value too.  */
      if (operand->is_of_operator)
        continue;

      const relation found = relate (tested, truth_of (*operand));
      /* A condition keeps the caret of its operator, if that yields a truth
         value.  Others get that of the question mark.  */
      if (have_one_caret (written, tested))
        {
          is_expected = true;
          if (found == UNRELATED)
            continue;
          relations = { found };
          break;
        }
      if (found != UNRELATED && !truth_value_p (TREE_CODE (written)))
        relations.insert (found);
      is_expected |= found != UNRELATED;
    }
  if (relations.size () == 1)
    survey.written[t] = { .location = colon_location (t, within),
                          .is_inverted = relations.count (OPPOSITE) > 0 };
  else if (is_expected)
    survey.lost.push_back (EXPR_LOCATION (t));
}

/* Return true if T is what folding has left of "a < b ? a : b" or its like,
   rather than of a call to abs.  */
static bool
is_folded_choice (tree t)
{
  if (TREE_CODE (t) != MIN_EXPR && TREE_CODE (t) != MAX_EXPR
      && TREE_CODE (t) != ABS_EXPR)
    return false;
  for (const operand *operand : operands_within (t))
    if (!operand->is_of_operator && COMPARISON_CLASS_P (operand->expression))
      return true;
  return false;
}

choice_survey
survey_c_choices (const body &body)
{
  choice_survey survey;
  hash_set<tree> seen;

  walk_code (body.code, [&] (tree *t) {
    if (!place_of (EXPR_LOCATION (*t)).file || seen.add (*t))
      return;
    if (TREE_CODE (*t) == COND_EXPR && !keyword_location (*t))
      survey_choice (survey, *t);
    else if (is_folded_choice (*t))
      survey.lost.push_back (EXPR_LOCATION (*t));
  });
  return survey;
}
