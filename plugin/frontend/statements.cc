/* Which statements the user wrote, and where each starts.  */

#include "plugin/frontend/statements.h"

#include "plugin/frontend/markers.h"
#include "plugin/frontend/probes.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/support/language.h"

static std::unordered_map<tree, location_t> keywords;

/* The markers within the head of a C for, which start no statement.  */
static std::unordered_set<tree> inner_markers;

static tree first_at (tree_stmt_iterator at,
                      const std::function<bool (tree)> &test);

/* Return the first statement in T that satisfies TEST, or null.  This looks
   into blocks, but not into expressions, loops or the arms of an if.  */
static tree
first_in (tree t, const std::function<bool (tree)> &test)
{
  if (!t)
    return NULL_TREE;
  if (TREE_CODE (t) == STATEMENT_LIST)
    return first_at (tsi_start (t), test);
  if (tree *inner = block_contents (t))
    return first_in (*inner, test);
  return test (t) ? t : NULL_TREE;
}

/* The same for the statements from AT on.  */
static tree
first_at (tree_stmt_iterator at, const std::function<bool (tree)> &test)
{
  for (; !tsi_end_p (at); tsi_next (&at))
    if (tree found = first_in (tsi_stmt (at), test))
      return found;
  return NULL_TREE;
}

/* Return true if T is an if, a switch or a loop.  An if of C is a COND_EXPR,
   but unlike a ?: it has the location of a single token.  */
static bool
is_control (tree t)
{
  const location_t location = EXPR_LOCATION (t);
  statement_parts parts;

  if (TREE_CODE (t) == COND_EXPR && is_c_family ()
      && (is_cxx () || get_start (location) != get_pure_location (location)))
    return false;
  return is_if (t, &parts) || is_loop (t, &parts) || is_switch (t, &parts);
}

/* Find the control statement, if any, of the marker at AT.  */
static void
match_marker (tree_stmt_iterator at)
{
  tree marker = tsi_stmt (at);
  const location_t start = get_pure_location (EXPR_LOCATION (marker));
  const auto is_at_start = [=] (tree t) {
    return is_control (t) && get_pure_location (EXPR_LOCATION (t)) == start;
  };

  if (inner_markers.count (marker))
    return;
  tsi_next (&at);

  /* C locates a for at its keyword, and the other control statements later.
     But those follow their marker directly, so take the first one found.  A
     declaration in the head of a for has its own marker, INNER.  */
  tree inner = NULL_TREE;
  tree found = first_at (at, [&] (tree t) {
    if (is_c () && is_marker (t) && !inner)
      {
        inner = t;
        return false;
      }
    return is_marker (t) || is_at_start (t) || (is_c () && is_control (t))
           || (is_loop (t) && has_pragma (t));
  });
  if (!found || is_marker (found) || (inner && !is_at_start (found)))
    return;
  /* C++ marks a pragma rather than the loop that follows it.  */
  if (is_cxx () && !is_at_start (found))
    SET_EXPR_LOCATION (marker, EXPR_LOCATION (found));
  keywords[found] = EXPR_LOCATION (marker);
  if (inner)
    inner_markers.insert (inner);
}

void
survey_statements (const body &body)
{
  keywords.clear ();
  inner_markers.clear ();
  if (!debug_nonbind_markers_p)
    return;

  if (is_c ())
    mark_loops_after_pragmas (body.code);

  /* In the order of the source, so that a for comes before its head.  */
  struct surveyor : walker
  {
    void
    visit (tree *t) final
    {
      if (TREE_CODE (*t) == STATEMENT_LIST)
        for (auto at = tsi_start (*t); !tsi_end_p (at); tsi_next (&at))
          if (is_marker (tsi_stmt (at)))
            match_marker (at);
      walk_operands (*t);
    }
  } surveyor;
  surveyor.walk (body.code);
}

location_t
keyword_location (tree t)
{
  /* Other languages have no markers, but add little code of their own.  */
  if (!is_c_family ())
    return is_control (t) && place_of (EXPR_LOCATION (t)).file
               ? EXPR_LOCATION (t)
               : UNKNOWN_LOCATION;

  const auto found = keywords.find (t);
  return found == keywords.end () ? UNKNOWN_LOCATION : found->second;
}

tree
exit_test_of (tree loop)
{
  statement_parts parts;

  if (!is_loop (loop, &parts)
      || (parts.condition && !is_always_true (*parts.condition)))
    return NULL_TREE;
  /* In Fortran the loop's own test is on the loop's line.  Stop at the first
     statement on a later one, since a test after that is the user's EXIT.  */
  tree found = first_in (*parts.body, [=] (tree t) {
    return (is_loop_exit_test (t) && !keywords.count (t))
           || (!is_c_family ()
               && place_of (EXPR_LOCATION (t)).line
                      > place_of (EXPR_LOCATION (loop)).line);
  });
  return found && is_loop_exit_test (found) ? found : NULL_TREE;
}

bool
has_test (tree loop)
{
  statement_parts parts;

  is_loop (loop, &parts);
  return (parts.condition && !is_always_true (*parts.condition)
          && !(TREE_CODE (loop) == DO_STMT
               && is_always_false (*parts.condition)))
         || (TREE_CODE (loop) == FOR_STMT && FOR_EXPR (loop))
         || (is_cxx () && exit_test_of (loop));
}

/* Return true if VARIABLE is a lambda that captures nothing, and VALUE, which
   initialises it, has no effect.  */
static bool
is_bare_lambda (tree variable, tree value)
{
  if (TREE_CODE (value) == TARGET_EXPR)
    value = TARGET_EXPR_INITIAL (value);
  return is_cxx () && value && TREE_CODE (value) == CONSTRUCTOR
         && TREE_TYPE (variable) && LAMBDA_TYPE_P (TREE_TYPE (variable))
         && CONSTRUCTOR_NELTS (value) == 0;
}

/* Return true if the statement T does something when it is reached.  */
static bool
is_code (tree t)
{
  switch (TREE_CODE (t))
    {
    case DECL_EXPR:
      return VAR_P (DECL_EXPR_DECL (t)) && DECL_INITIAL (DECL_EXPR_DECL (t))
             && !is_global_var (DECL_EXPR_DECL (t))
             && !is_bare_lambda (DECL_EXPR_DECL (t),
                                 DECL_INITIAL (DECL_EXPR_DECL (t)));
    case CLEANUP_POINT_EXPR:
    case EXPR_STMT:
    case NOP_EXPR:
    case CONVERT_EXPR:
    case VIEW_CONVERT_EXPR:
    case NON_LVALUE_EXPR:
      return TREE_OPERAND (t, 0) && is_code (TREE_OPERAND (t, 0));
    case MODIFY_EXPR:
    case INIT_EXPR:
      return !TREE_CLOBBER_P (TREE_OPERAND (t, 1))
             && !is_bare_lambda (TREE_OPERAND (t, 0), TREE_OPERAND (t, 1));
    case CALL_EXPR:
      return CALL_EXPR_FN (t) || CALL_EXPR_IFN (t) != IFN_FALLTHROUGH;
    case VAR_DECL:
    case PARM_DECL:
      return TREE_THIS_VOLATILE (t);
    case STATEMENT_LIST:
      return expr_first (t);
    case PREDICT_EXPR:
    case USING_STMT:
      return false;
    default:
      if (is_loop (t) && keyword_location (t))
        return has_test (t) && TREE_CODE (t) != DO_STMT;
      return EXPR_P (t);
    }
}

/* Return true if T, which follows a marker, is not part of its statement: it
   is the plugin's, or what C++ adds at the end of main or of a coroutine.  */
static bool
is_addition (tree t)
{
  if (!EXPR_HAS_LOCATION (t)
      && (TREE_CODE (t) == MODIFY_EXPR || TREE_CODE (t) == COND_EXPR
          || is_probe (t)))
    return true;
  if (is_cxx () && TREE_CODE (t) == CALL_EXPR)
    return true;
  return is_cxx () && TREE_CODE (t) == RETURN_EXPR
         && (!place_of (EXPR_LOCATION (t)).file
             || EXPR_LOCATION (t) == input_location);
}

location_t
statement_location (tree_stmt_iterator at)
{
  tree t = tsi_stmt (at);
  const auto ends_search = [] (tree next) {
    return (is_marker (next) && !inner_markers.count (next)) || is_label (next)
           || is_loop (next) || has_parallel_body (next);
  };

  if (!is_c_family ())
    return !block_contents (t) && !is_label (t) && !has_parallel_body (t)
                   && is_code (t) && EXPR_HAS_LOCATION (t)
               ? get_start (EXPR_LOCATION (t))
               : UNKNOWN_LOCATION;
  if (!is_marker (t) || inner_markers.count (t))
    return UNKNOWN_LOCATION;

  tsi_next (&at);
  tree first = first_at (at, [&] (tree next) {
    return ends_search (next)
           || (!is_marker (next) && !is_addition (next) && is_code (next));
  });
  return first && !is_marker (first) && !is_label (first)
                 && !has_parallel_body (first) && is_code (first)
             ? EXPR_LOCATION (t)
             : UNKNOWN_LOCATION;
}

/* Return the earliest start of an expression in T that lies after FIRST and
   before LAST, or UNKNOWN_LOCATION.  Those at IGNORED do not count.  */
static location_t
earliest_between (tree t, location_t first, location_t last,
                  location_t ignored)
{
  location_t earliest = last;

  walk_code (&t, [&] (tree *part) {
    const location_t location = EXPR_LOCATION (*part);
    if (place_of (location).file && location != ignored
        && precedes (first, get_start (location))
        && precedes (get_start (location), earliest))
      earliest = get_start (location);
  });
  return earliest == last ? UNKNOWN_LOCATION : earliest;
}

/* A member initialiser that the compiler adds has the location of the last
   token before the body, and so may one that the user wrote for a base.  Only
   the locations of its arguments show that the user wrote it.  */
location_t
initialiser_location (tree t, tree function)
{
  if (!is_cxx () || !DECL_CXX_CONSTRUCTOR_P (function)
      || TREE_CODE (t) != CLEANUP_POINT_EXPR || !EXPR_HAS_LOCATION (t))
    return UNKNOWN_LOCATION;

  const location_t own = EXPR_LOCATION (t);
  const location_t argument = earliest_between (
      t, DECL_SOURCE_LOCATION (function), input_location, own);
  return argument && precedes (own, argument) ? own : argument;
}

location_t
do_test_location (tree loop)
{
  statement_parts parts;
  tree test = exit_test_of (loop), evaluation = NULL_TREE;

  is_loop (loop, &parts);
  if (!test)
    {
      location_t start = UNKNOWN_LOCATION;
      /* Folding may have left the whole without a location.  */
      walk_code (parts.condition, [&] (tree *t) {
        if (EXPR_HAS_LOCATION (*t) && TREE_CODE (*t) != CLEANUP_POINT_EXPR
            && precedes (EXPR_LOCATION (loop), get_start (EXPR_LOCATION (*t)))
            && (!start || precedes (get_start (EXPR_LOCATION (*t)), start)))
          start = get_start (EXPR_LOCATION (*t));
      });
      return start ? start : keyword_location (loop);
    }

  /* In a coroutine, TEST has the location of the coroutine's end.  Use that of
     the statement before it, which evaluates the condition.  */
  walk_code (parts.body, [&] (tree *t) {
    tree previous = NULL_TREE;
    if (TREE_CODE (*t) == STATEMENT_LIST)
      for (auto at = tsi_start (*t); !tsi_end_p (at); tsi_next (&at))
        {
          if (tsi_stmt (at) == test)
            evaluation = previous;
          if (!is_addition (tsi_stmt (at)))
            previous = tsi_stmt (at);
        }
  });
  const location_t start
      = earliest_between (evaluation, keyword_location (loop),
                          EXPR_LOCATION (test), UNKNOWN_LOCATION);
  return start ? start : keyword_location (loop);
}
