/* The ?: operators of C.

   C folds each expression before any event shows it, and makes "c ? 5 : x"
   into "!c ? x : 5".  But its parser passes every operand, a condition among
   them, through two target hooks as it promotes it.  So the plugin notes them
   all, later folds them itself, and sees whether a COND_EXPR tests one of them
   or its opposite.  */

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
  bool is_of_operator; /* Of a unary or binary one, so no condition.  */
  /* The left operand of && or || is noted twice: first as a condition, just
     as that of a ?:, and then with this set.  */
  bool is_left_of_logical_operator;
  tree truth; /* It as a folded condition, once that is needed.  */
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

/* A copy of an operand's type, to which the parser is told to promote it.  */
static tree decoy;

/* The position of a unary operator that is about to promote its operand.  */
static location_t unary_position;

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

static tree
promoted_type (const_tree type)
{
  static std::unordered_map<const_tree, tree> decoys;

  if (tree promoted = next_promoted_type (type))
    return promoted;
  if (!is_watched (type))
    return NULL_TREE;

  tree &copy = decoys[type];
  if (!copy)
    copy = keep (copy_node (keep (const_cast<tree> (type))));
  return decoy = copy;
}

static tree
convert_to_type (tree type, tree expression)
{
  if (type != decoy)
    return next_convert_to_type (type, expression);
  decoy = NULL_TREE;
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

      disguise (true);
      operand.truth = c_fully_fold (
          c_common_truthvalue_conversion (
              BUILTINS_LOCATION,
              default_conversion (unshare_expr (operand.expression))),
          false, NULL);
      disguise (false);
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

  /* Those of a macro have the position of the end of its arguments, or of the
     token after that.  */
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

/* Return the location of the colon of T, one of these OPERANDS' choices.  If
   an operator has been folded into its arms, T has that operator's instead. */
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
