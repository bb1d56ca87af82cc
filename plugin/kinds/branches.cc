/* count_branches, branches=: each way out of each condition, switch and
   computed goto.  */

#include "plugin/frontend/building.h"
#include "plugin/frontend/choices.h"
#include "plugin/frontend/expectations.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/statements.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/frontend/warnings.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/common/line-counters.h"
#include "plugin/kinds/kinds.h"
#include "plugin/support/language.h"

/* Those of the body in hand.  */
static choice_survey choices;

namespace
{

class branch_walker : public walker
{
public:
  branch_walker (const body &body, const selection &chosen)
      : m_body (body), m_counters (GROUP_BRANCHES, body, chosen)
  {
  }

  void count_computed_gotos ();

private:
  void visit (tree *t) final;
  uint32_t way (const counter &branch, const std::string &name,
                location_t location, bool is_expected = false);
  void count_condition (tree statement, tree *condition, bool is_inverted,
                        const counter &branch);
  location_t branch_location (tree t, bool *is_inverted) const;
  void count_switch (tree statement, tree *code, const counter &branch);

  const body &m_body;
  line_counters m_counters;
  std::vector<std::pair<tree *, counter>> m_computed_gotos;
  std::vector<tree *> m_taken_labels;
  /* For the test that a front end has moved into a loop, that loop.  */
  std::unordered_map<tree, tree> m_loops_by_test;
};

}

/* Return a new site for the way NAME out of BRANCH.  */
uint32_t
branch_walker::way (const counter &branch, const std::string &name,
                    location_t location, bool is_expected)
{
  counter counter = branch;

  counter.family = branch.name;
  counter.name += "/" + name;
  /* A family is in one file, though its labels may come from another.  */
  if (place{ place_of (location).file, 0 }
      != place{ place_of (branch.location).file, 0 })
    location = branch.location;
  counter.location = location;
  if (is_expected)
    counter.flags |= COUNTER_EXPECTED;
  return add_site (counter, SHAPE_COUNT, m_body.function, location);
}

void
branch_walker::count_condition (tree statement, tree *condition,
                                bool is_inverted, const counter &branch)
{
  const expectation expected = expectation_of (*condition);
  statement_parts parts;
  const bool is_loop_test = is_loop (statement, &parts);
  const uint32_t if_true = way (branch, is_inverted ? "false" : "true",
                                branch.location, expected == EXPECT_TRUE);
  const uint32_t if_false = way (branch, is_inverted ? "true" : "false",
                                 branch.location, expected == EXPECT_FALSE);

  if (TREE_CODE (statement) == IF_STMT
      || (!is_cxx () && keyword_location (statement)
          && is_if (statement, &parts)))
    {
      prepend (&TREE_OPERAND (statement, 1), count_probe (if_true));
      prepend (&TREE_OPERAND (statement, 2), count_probe (if_false));
    }
  /* GCC ignores a pragma on a loop whose test has a branch within it.  */
  else if (is_loop_test && has_pragma (statement))
    *condition = tap (*condition, [=] (tree truth) {
      return count_at_probe (
          if_true, fold_convert (uint32_type_node, invert_truthvalue (truth)),
          2);
    });
  else
    *condition = tap_truth (*condition, count_probe (if_true),
                            count_probe (if_false));
}

/* Return the constant that the user named in the case at LOCATION, if that is
   all there is to it.  A macro's name is nowhere but in the text.  */
static std::string
written_name (location_t location)
{
  const std::string text
      = from_macro_expansion_at (location) ? "" : text_at (location);
  size_t end = text.find_first_not_of (" \t", strlen ("case"));

  if (text.compare (0, strlen ("case"), "case") != 0
      || end == std::string::npos)
    return "";
  for (;; end += strlen ("::"))
    {
      const size_t start = end;
      while (ISIDNUM (text.c_str ()[end]))
        end++;
      if (text.compare (end, strlen ("::"), "::") == 0)
        continue;
      const size_t colon = text.find_first_not_of (" \t", end);
      return ISIDST (text.c_str ()[start]) && colon != std::string::npos
                     && text[colon] == ':'
                 ? text.substr (start, end - start)
                 : "";
    }
}

static std::string
case_name (tree label, tree type)
{
  const auto name = [=] (tree value) -> std::string {
    const char *enumerator = enumerator_name (type, value);
    return enumerator ? enumerator : decimal (value);
  };

  if (!CASE_LOW (label))
    return "default";
  if (CASE_HIGH (label))
    return name (CASE_LOW (label)) + "..." + name (CASE_HIGH (label));
  const std::string written = written_name (EXPR_LOCATION (label));
  return written.empty () ? name (CASE_LOW (label)) : written;
}

/* Return the places of the case labels of a switch whose body is *CODE.  */
static std::vector<tree *>
cases_in (tree *code)
{
  struct finder : walker
  {
    std::vector<tree *> cases;

    void
    visit (tree *t) final
    {
      statement_parts parts;
      if (TREE_CODE (*t) == CASE_LABEL_EXPR)
        cases.push_back (t);
      else if (!is_switch (*t, &parts))
        walk_operands (*t);
    }
  } finder;

  finder.walk (code);
  return finder.cases;
}

/* A case is not taken when the one before falls into it, so make the body

     case 1: probe; goto one;
     default: probe; goto end;
     BODY, with "one:" for "case 1:"
     end:  */
void
branch_walker::count_switch (tree statement, tree *code, const counter &branch)
{
  const bool is_c_switch = TREE_CODE (statement) == SWITCH_STMT;
  tree type = is_c_switch ? SWITCH_STMT_TYPE (statement) : NULL_TREE;
  bool is_complete = is_c_switch && SWITCH_STMT_ALL_CASES_P (statement);
  tree dispatch = NULL_TREE;

  /* Dispatch LABEL, and return a plain label to stand in its place.  */
  const auto divert = [&] (tree label) {
    const location_t location = EXPR_LOC_OR_LOC (label, branch.location);
    tree target = create_artificial_label (location);

    is_complete |= !CASE_LOW (label);
    append (&dispatch, label);
    append (&dispatch,
            count_probe (way (branch, case_name (label, type), location)));
    append (&dispatch, build1 (GOTO_EXPR, void_type_node, target));
    return build1_loc (location, LABEL_EXPR, void_type_node, target);
  };

  /* GCC can no longer see a case fall through.  */
  if (warn_implicit_fallthrough)
    doubt_warnings ();
  for (tree *label : cases_in (code))
    *label = divert (*label);
  if (!is_complete)
    append (code, divert (build_case_label (
                      NULL_TREE, NULL_TREE,
                      create_artificial_label (branch.location))));
  prepend (code, dispatch);
}

/* Return the condition on which T branches, unless that is constant.  */
static tree *
condition_of (tree t)
{
  statement_parts parts = {};

  if (TREE_CODE (t) == COND_EXPR)
    parts.condition = &TREE_OPERAND (t, 0);
  else if (!is_if (t, &parts) && !is_loop (t, &parts)
           && !is_switch (t, &parts))
    return NULL;
  if (!parts.condition || !*parts.condition
      || (TREE_CODE (t) == IF_STMT && IF_STMT_CONSTEXPR_P (t))
      || is_always_true (*parts.condition)
      || is_always_false (*parts.condition))
    return NULL;
  return parts.condition;
}

/* Return where the user wrote the branch T, or UNKNOWN_LOCATION if it is the
   compiler's.  Set *IS_INVERTED if T tests the opposite of what was written.
 */
location_t
branch_walker::branch_location (tree t, bool *is_inverted) const
{
  const auto choice = choices.written.find (t);
  const auto loop = m_loops_by_test.find (t);

  if (choice != choices.written.end ())
    {
      *is_inverted = choice->second.is_inverted;
      return choice->second.location;
    }
  *is_inverted = loop != m_loops_by_test.end ();
  if (*is_inverted)
    t = loop->second;
  /* Fortran's MERGE is a ?: too.  */
  if (!is_c_family () && TREE_CODE (t) == COND_EXPR
      && place_of (EXPR_LOCATION (t)).file)
    return EXPR_LOCATION (t);
  return TREE_CODE (t) == DO_STMT && keyword_location (t)
             ? do_test_location (t)
             : keyword_location (t);
}

void
branch_walker::visit (tree *t)
{
  tree statement = *t;
  bool is_inverted;
  const location_t location = branch_location (statement, &is_inverted);
  tree *condition = location ? condition_of (statement) : NULL;
  statement_parts parts;

  if (TREE_CODE (statement) == LABEL_EXPR
      && FORCED_LABEL (LABEL_EXPR_LABEL (statement)))
    m_taken_labels.push_back (t);
  if (TREE_CODE (statement) == GOTO_EXPR
      && TREE_CODE (GOTO_DESTINATION (statement)) != LABEL_DECL)
    m_computed_gotos.emplace_back (
        t, m_counters.next_at (EXPR_LOCATION (statement)));
  if (tree test = location ? exit_test_of (statement) : NULL_TREE)
    m_loops_by_test[test] = statement;
  if (!condition)
    {
      walk_operands (statement);
      return;
    }

  const counter branch = m_counters.next_at (location);
  if (!walk_operands (statement))
    return;
  if (is_switch (statement, &parts))
    count_switch (statement, parts.body, branch);
  else
    count_condition (statement, condition, is_inverted, branch);
}

/* Every goto may lead to every label, so a goto leaves the place of its row of
   sites in a variable, and the label counts its column:

     row = 1 + G * LABELS; goto *p;
     label: if (row) count (first + row - 1 + L); row = 0;  */
void
branch_walker::count_computed_gotos ()
{
  const uint32_t labels = m_taken_labels.size ();
  uint32_t first = 0, sites = 0;

  if (m_computed_gotos.empty () || labels == 0)
    return;

  tree row = new_variable (uint32_type_node);
  for (const auto &jump : m_computed_gotos)
    {
      prepend (jump.first, assign (row, size_int (1 + sites)));
      for (const tree *label : m_taken_labels)
        first
            = way (jump.second,
                   IDENTIFIER_POINTER (DECL_NAME (LABEL_EXPR_LABEL (*label))),
                   jump.second.location)
              - sites++;
    }
  for (uint32_t i = 0; i < labels; i++)
    {
      tree index = build2 (PLUS_EXPR, uint32_type_node, row,
                           build_int_cst (uint32_type_node, (int)i - 1));
      append (m_taken_labels[i],
              build3 (COND_EXPR, void_type_node,
                      build2 (NE_EXPR, boolean_type_node, row,
                              build_zero_cst (uint32_type_node)),
                      sequence (count_at_probe (first, index, sites),
                                assign (row, integer_zero_node)),
                      void_node));
    }
  prepend (m_body.code, assign (row, integer_zero_node));
  bind_variables (m_body.code, { row });
}

static void
declare (tree decl)
{
  tree function = current_function_decl;

  if (is_cxx () && VAR_P (decl)
      && (!function
          || select (branches_kind, function,
                     DECL_SOURCE_LOCATION (function))))
    unfold_initialiser (decl);
  else if (is_c () && TREE_CODE (decl) == FUNCTION_DECL)
    watch_c_operands ();
}

/* What the compiler writes to construct an object, or the static ones, can
   hold the user's initialisers.  */
static selection
select_body (body body)
{
  if (is_cxx ()
      && (DECL_CXX_CONSTRUCTOR_P (body.function)
          || has_prefix (body.function, gcc_names::static_initialisers)))
    body.is_generated = false;
  return select (branches_kind, body);
}

static void
survey (const body &body)
{
  const selection chosen = select_body (body);

  choices = !chosen || !is_c_family () ? choice_survey ()
            : is_c ()                  ? survey_c_choices (body)
                                       : survey_cxx_choices (body);
  /* The user has named the function at most, so this is no warning.  */
  for (const location_t location : choices.lost)
    cannot_count (
        selection (), location, body.function,
        { NOTE_CHOICE,
          line_counters (GROUP_BRANCHES, body, chosen).at (location).name,
          "GCC has rewritten it" });
}

static void
instrument (const body &body)
{
  if (const selection chosen = select_body (body))
    {
      branch_walker walker (body, chosen);
      force_taken_labels (body.code);
      walker.walk (body.code);
      walker.count_computed_gotos ();
    }
}

kind branches_kind = { .attribute = "count_branches",
                       .subjects = ON_FUNCTION,
                       .reads_statements = true,
                       .groups = IN_GROUP (BRANCHES),
                       .option = "branches",
                       .help = "each way out of each branch of functions",
                       .declare = declare,
                       .survey = survey,
                       .instrument = instrument };
