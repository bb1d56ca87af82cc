/* The ?: operators of C++.

   C++ folds only initialisers before the plugin sees them, and its cache of
   folded trees still has what they were.  It gives every part of a default
   argument or member initialiser the location of its use, but the declaration
   still has the original.  */

#include "plugin/frontend/choices.h"

#include "plugin/frontend/source.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"

static bool
is_choice (tree t)
{
  return TREE_CODE (t) == COND_EXPR;
}

namespace
{

/* Replaces folded trees by what they were.  */
struct unfolder : walker
{
  std::unordered_map<tree, tree> originals;

  void
  visit (tree *t) final
  {
    const auto found = originals.find (*t);

    if (found != originals.end ())
      *t = found->second;
    walk_operands (*t);
  }
};

}

/* Folding may turn a ?: round, or make one of "(a < b) + 2".  The front end
   goes on to change the folded form of an aggregate, so only scalars are put
   back.  */
static bool
should_unfold (tree original, tree folded)
{
  return original != folded && EXPR_P (folded) && !TREE_CONSTANT (folded)
         && SCALAR_TYPE_P (TREE_TYPE (folded))
         && TYPE_MAIN_VARIANT (TREE_TYPE (original))
                == TYPE_MAIN_VARIANT (TREE_TYPE (folded))
         && (contains (&original, is_choice) || contains (&folded, is_choice))
         && !contains (&original, [=] (tree t) {
              return t == folded || TREE_CODE (t) == PLACEHOLDER_EXPR;
            });
}

/* This cannot wait for the body, since the front end rewrites the variables in
   that for coroutines, lambdas and named return values.  */
void
unfold_initialiser (tree variable)
{
  unfolder unfolder;
  tree *pending_code = NULL;

  for (tree pending : { static_aggregates, tls_aggregates })
    if (pending && TREE_VALUE (pending) == variable)
      pending_code = &TREE_PURPOSE (pending);
  /* The guard of a static variable is finished first, outside the function,
     and must leave the cache to that variable.  */
  if (!current_function_decl && !pending_code)
    return;

  drain_fold_cache ([&] (tree original, tree folded) {
    if (should_unfold (original, folded))
      unfolder.originals[folded] = original;
  });
  if (unfolder.originals.empty ())
    return;
  if (pending_code)
    return unfolder.walk (pending_code);

  /* Its code runs from its DECL_EXPR to here.  A clean-up opens a new list. */
  for (unsigned i = vec_safe_length (stmt_list_stack); i-- > 0;)
    for (auto at = tsi_last ((*stmt_list_stack)[i]); !tsi_end_p (at);
         tsi_prev (&at))
      {
        unfolder.walk (tsi_stmt_ptr (at));

        tree statement = strip (tsi_stmt (at));
        if (TREE_CODE (statement) == DECL_EXPR
            && DECL_EXPR_DECL (statement) == variable)
          return;
      }
}

/* Return the start of the first expression in T that has a location other than
   BORROWED, or UNKNOWN_LOCATION.  */
static location_t
first_location (tree t, location_t borrowed)
{
  struct finder : walker
  {
    location_t borrowed, found = UNKNOWN_LOCATION;

    void
    visit (tree *t) final
    {
      if (!found && EXPR_HAS_LOCATION (*t) && EXPR_LOCATION (*t) != borrowed)
        found = get_start (EXPR_LOCATION (*t));
      else if (!found)
        walk_operands (*t);
    }
  } finder;

  finder.borrowed = borrowed;
  finder.walk (&t);
  return finder.found;
}

/* A ?: has its caret on the question mark, between its condition and its arms.
   The compiler's tests borrow the location of what they are part of: new,
   delete, a cast, a call through a pointer to a member.  */
static bool
is_written (tree t)
{
  const location_t location = EXPR_LOCATION (t);
  const location_t caret = get_pure_location (location);

  if (!place_of (location).file || get_start (location) == caret
      || is_member_pointer_call (t))
    return false;

  const location_t condition = first_location (TREE_OPERAND (t, 0), location);
  const location_t arm = first_location (TREE_OPERAND (t, 2), location);
  return (!condition || precedes (condition, caret))
         && (!arm || precedes (caret, arm));
}

/* Return true if *T is like the copy of a default: all at one location, but
   for the wrappers of its constants, which still lie elsewhere.  */
static bool
is_relocated (tree *t)
{
  location_t shared = UNKNOWN_LOCATION;

  walk_code (t, [&] (tree *part) {
    if (EXPR_HAS_LOCATION (*part) && !location_wrapper_p (*part))
      shared = EXPR_LOCATION (*part);
  });
  return !contains (t, [&] (tree part) {
    const location_t own = EXPR_LOCATION (part);

    if (!own || own == shared)
      return false;
    return !location_wrapper_p (part)
           || (!precedes (own, get_start (shared))
               && !precedes (get_finish (shared), own));
  });
}

namespace
{

/* Lists each COND_EXPR, with its location if the user wrote it.  */
class choice_lister : public walker
{
public:
  std::vector<std::pair<tree, location_t>> choices;
  std::vector<location_t> lost;

private:
  void visit (tree *t) final;
  void walk_default (tree *copy, tree original);
  void walk_initialiser (tree *value, tree field);
  void walk_arguments (tree call);
};

}

/* Walk *COPY, which may have been made from the default ORIGINAL.  */
void
choice_lister::walk_default (tree *copy, tree original)
{
  if (!original || !contains (copy, is_choice) || !is_relocated (copy))
    return walk (copy);

  choice_lister source;
  const size_t first = choices.size ();
  source.walk (&original);
  walk (copy);

  const bool match = choices.size () - first == source.choices.size ();
  for (size_t i = first; i < choices.size (); i++)
    choices[i].second
        = match ? source.choices[i - first].second : UNKNOWN_LOCATION;
  for (const auto &choice : source.choices)
    if (!match && choice.second)
      lost.push_back (choice.second);
}

void
choice_lister::walk_initialiser (tree *value, tree field)
{
  if (!field || TREE_CODE (field) != FIELD_DECL)
    return walk (value);
  /* The instance of a template leaves the initialiser with its pattern.  */
  walk_default (value, DECL_INITIAL (DECL_LANG_SPECIFIC (field)
                                             && DECL_TEMPLATE_INFO (field)
                                         ? DECL_TI_TEMPLATE (field)
                                         : field));
}

void
choice_lister::walk_arguments (tree call)
{
  tree callee = cp_get_callee_fndecl_nofold (call);
  tree types = callee ? TYPE_ARG_TYPES (TREE_TYPE (callee)) : NULL_TREE;

  /* Both sorts of call have their callee, then a static chain or slot, and
     then their arguments.  */
  walk (&TREE_OPERAND (call, 1));
  for (int i = 3; i < TREE_OPERAND_LENGTH (call); i++)
    {
      walk_default (&TREE_OPERAND (call, i),
                    types ? TREE_PURPOSE (types) : NULL_TREE);
      types = types ? TREE_CHAIN (types) : NULL_TREE;
    }
}

void
choice_lister::visit (tree *t)
{
  const tree_code code = TREE_CODE (*t);

  if (code == CALL_EXPR || code == AGGR_INIT_EXPR)
    {
      if (is_new (*t))
        walk_arguments (*t);
    }
  /* One that is a statement by itself suspends a coroutine.  */
  else if (code == STATEMENT_LIST && is_new (*t))
    {
      for (auto at = tsi_start (*t); !tsi_end_p (at); tsi_next (&at))
        if (is_choice (tsi_stmt (at)))
          walk_operands (tsi_stmt (at));
        else
          walk (tsi_stmt_ptr (at));
    }
  else if (code == CONSTRUCTOR)
    {
      for (unsigned i = 0; i < CONSTRUCTOR_NELTS (*t); i++)
        walk_initialiser (&CONSTRUCTOR_ELT (*t, i)->value,
                          CONSTRUCTOR_ELT (*t, i)->index);
    }
  else if (code == INIT_EXPR
           && TREE_CODE (TREE_OPERAND (*t, 0)) == COMPONENT_REF)
    walk_initialiser (&TREE_OPERAND (*t, 1),
                      TREE_OPERAND (TREE_OPERAND (*t, 0), 1));
  else if (walk_operands (*t) && code == COND_EXPR)
    choices.emplace_back (*t, is_written (*t) ? EXPR_LOCATION (*t)
                                              : UNKNOWN_LOCATION);
}

/* A coroutine makes an if without a location of each ?:, && and || that has a
   co_await in an operand.  Only that of a ?: has two arms.  */
static bool
is_expanded_choice (tree t)
{
  return TREE_CODE (t) == IF_STMT && !EXPR_HAS_LOCATION (t) && ELSE_CLAUSE (t)
         && expr_first (ELSE_CLAUSE (t));
}

choice_survey
survey_cxx_choices (const body &body)
{
  choice_survey survey;
  choice_lister lister;

  lister.walk (body.code);
  survey.lost = lister.lost;
  for (const auto &choice : lister.choices)
    if (choice.second)
      survey.written[choice.first]
          = { .location = choice.second, .is_inverted = false };
    /* Without columns, one cannot tell who wrote it.  */
    else if (place_of (EXPR_LOCATION (choice.first)).file
             && LOCATION_COLUMN (EXPR_LOCATION (choice.first)) == 0)
      survey.lost.push_back (EXPR_LOCATION (choice.first));
  if (body.is_coroutine)
    walk_code (body.code, [&] (tree *t) {
      if (is_expanded_choice (*t))
        survey.lost.push_back (first_location (*t, UNKNOWN_LOCATION));
    });
  return survey;
}
