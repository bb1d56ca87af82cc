/* Keeping the front end from folding away what is to be counted.

   C folds each expression as it parses it, and C++ each initialiser, before
   any event shows them to a plugin.  How much they fold depends on -O.  So
   while they parse, counted things pretend to have side effects.  */

#include "plugin/frontend/folding.h"

#include "plugin/frontend/building.h"
#include "plugin/frontend/probes.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/frontend/warnings.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

namespace
{

struct held_function
{
  bool is_const, is_pure;
  built_in_class builtin;
};

}

/* Keyed by the function to which they are local, or by null if there is
   none.  */
static std::map<tree, std::vector<tree>> held_variables;
static std::unordered_set<tree> held_bit_fields, held_aliases;
static std::unordered_map<tree, held_function> held_functions;
static bool is_disguised;

/* The UID of each declaration that has been held, even if none of its flags
   had to change.  */
static std::unordered_set<unsigned> counted_variables, call_targets;

void
hold_accesses (tree decl)
{
  counted_variables.insert (DECL_UID (decl));
  if (TREE_SIDE_EFFECTS (decl) || !is_c_family ())
    return;
  doubt_warnings ();
  TREE_SIDE_EFFECTS (decl) = true;
  held_variables[TREE_CODE (decl) == FIELD_DECL ? NULL_TREE
                                                : decl_function_context (decl)]
      .push_back (keep (decl));

  if (TREE_CODE (decl) == FIELD_DECL && DECL_BIT_FIELD_TYPE (decl))
    held_bit_fields.insert (decl);
}

void
hold_alias (tree variable)
{
  if (!is_c () || !VAR_P (variable) || !TREE_READONLY (variable)
      || !DECL_INITIAL (variable))
    return;

  tree value = strip (DECL_INITIAL (variable));
  while (TREE_CODE (value) == POINTER_PLUS_EXPR)
    value = strip (TREE_OPERAND (value, 0));
  if (TREE_CODE (value) == ADDR_EXPR
      && contains (&TREE_OPERAND (value, 0), [] (tree t) {
           tree decl
               = TREE_CODE (t) == COMPONENT_REF ? TREE_OPERAND (t, 1) : t;
           return DECL_P (decl)
                  && counted_variables.count (DECL_UID (decl)) != 0;
         }))
    {
      held_aliases.insert (keep (variable));
      TREE_READONLY (variable) = !is_disguised;
    }
}

void
release_reference (tree reference)
{
  if (TREE_CODE (reference) == COMPONENT_REF
      && held_bit_fields.count (TREE_OPERAND (reference, 1))
      && !TYPE_VOLATILE (TREE_TYPE (reference)))
    TREE_THIS_VOLATILE (reference)
        = TREE_THIS_VOLATILE (TREE_OPERAND (reference, 0));
}

void
release_locals (tree function)
{
  const auto held = held_variables.find (function);

  if (held == held_variables.end ())
    return;
  for (tree decl : held->second)
    TREE_SIDE_EFFECTS (decl) = false;
  held_variables.erase (held);
}

void
make_impure (tree function)
{
  TREE_READONLY (function) = false;
  DECL_PURE_P (function) = false;
  DECL_LOOPING_CONST_OR_PURE_P (function) = false;

  const auto held = held_functions.find (function);
  if (held != held_functions.end ())
    held->second.is_const = held->second.is_pure = false;
}

/* The constant evaluator has its own copy of the body, made before any probe
   went in.  So that it evaluates only the calls that it must, start that with

     if (!__builtin_is_constant_evaluated ())
       a call that is not constant;  */
void
hold_constexpr_calls (tree function)
{
  constexpr_fundef *definition
      = is_cxx () ? retrieve_constexpr_fundef (function) : NULL;

  if (!definition || !definition->body)
    return;
  tree test = get_global_binding (
      get_identifier ("__builtin_is_constant_evaluated"));
  tree guard = build3 (COND_EXPR, void_type_node, build_call_expr (test, 0),
                       void_node, service_probe (SERVICE_REPORT, TABLE_NONE));
  tree body = NULL_TREE;
  append (&body, guard);
  append (&body, definition->body);
  definition->body = body;
}

void
hold_calls (tree function)
{
  call_targets.insert (DECL_UID (function));
  if (!TREE_READONLY (function) && !DECL_PURE_P (function)
      && !fndecl_built_in_p (function, BUILT_IN_NORMAL))
    return;
  doubt_warnings ();
  held_functions.emplace (keep (function),
                          held_function{ (bool)TREE_READONLY (function),
                                         (bool)DECL_PURE_P (function),
                                         DECL_BUILT_IN_CLASS (function) });
  TREE_READONLY (function) = false;
  DECL_PURE_P (function) = false;
}

bool
are_calls_held (tree function)
{
  return call_targets.count (DECL_UID (function));
}

void
set_disguises (disguises state)
{
  const bool is_on = state == DISGUISES_ON;

  if (is_on == is_disguised)
    return;
  is_disguised = is_on;
  /* Unless a bit-field is volatile, folding turns a comparison with it into a
     test of the word around it, which does not name the field.  */
  for (tree field : held_bit_fields)
    TREE_THIS_VOLATILE (field) = is_on;
  for (tree pointer : held_aliases)
    TREE_READONLY (pointer) = !is_on;
  for (auto &held : held_functions)
    {
      tree function = held.first;
      /* A definition of the user's own may have made it no built-in.  */
      if (is_on)
        held.second.builtin = DECL_BUILT_IN_CLASS (function);
      FUNCTION_DECL_CHECK (function)->function_decl.built_in_class
          = is_on ? NOT_BUILT_IN : held.second.builtin;
    }
}

void
release_all ()
{
  set_disguises (DISGUISES_OFF);
  while (!held_variables.empty ())
    release_locals (held_variables.begin ()->first);

  for (const auto &held : held_functions)
    {
      TREE_READONLY (held.first) = held.second.is_const;
      DECL_PURE_P (held.first) = held.second.is_pure;
    }
  held_functions.clear ();
}
