/* Finding calls, and what they call.  */

#include "plugin/kinds/common/call-sites.h"

#include "plugin/frontend/authorship.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/declarations.h"
#include "plugin/frontend/folding.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/options/attributes.h"
#include "plugin/support/language.h"

/* The attributes on built-in functions, by name, for calls that are spelled
   __builtin_NAME.  */
static std::unordered_map<std::string, selection> builtin_attributes;

static bool
is_call (tree t)
{
  return (TREE_CODE (t) == CALL_EXPR && CALL_EXPR_FN (t))
         || TREE_CODE (t) == AGGR_INIT_EXPR;
}

/* Both sorts of call keep their callee and arguments in the same places.  */
tree &
callee_of (tree call)
{
  return TREE_OPERAND (call, 1);
}

int
argument_count (tree call)
{
  return VL_EXP_OPERAND_LENGTH (call) - 3;
}

tree *
argument_of (tree call, int index)
{
  return &TREE_OPERAND (call, index + 3);
}

bool
is_method_call (tree call)
{
  return TREE_CODE (TREE_TYPE (TREE_TYPE (callee_of (call)))) == METHOD_TYPE;
}

static tree
virtual_method (tree reference)
{
  tree type = TYPE_METHOD_BASETYPE (TREE_TYPE (TREE_TYPE (reference)));
  tree entry = chain_index (tree_to_shwi (OBJ_TYPE_REF_TOKEN (reference)),
                            BINFO_VIRTUALS (TYPE_BINFO (type)));
  return entry ? BV_FN (entry) : NULL_TREE;
}

/* If FUNCTION is a weak reference in a system header, return the function that
 * it stands for.  Before glibc 2.34, libstdc++ calls the pthread functions
 * through those.  */
static tree
past_weak_reference (tree function)
{
  tree alias = is_c_family () && DECL_IN_SYSTEM_HEADER (function)
                       && find_attribute ("weakref", function)
                   ? find_attribute ("alias", function)
                   : NULL_TREE;
  tree target = alias ? identifier_global_value (get_identifier (
                    TREE_STRING_POINTER (TREE_VALUE (TREE_VALUE (alias)))))
                      : NULL_TREE;

  return target && TREE_CODE (target) == FUNCTION_DECL ? target : function;
}

/* Return the function, variable or field that CALLEE names, or null.  */
static tree
target_of (tree callee)
{
  callee = strip (callee);
  switch (TREE_CODE (callee))
    {
    case ADDR_EXPR:
    case INDIRECT_REF:
    case ARRAY_REF:
      return target_of (TREE_OPERAND (callee, 0));
    case COMPOUND_EXPR:
      return target_of (TREE_OPERAND (callee, is_tap (callee) ? 0 : 1));
    /* A pointer to a member is a struct.  A call tests it for a virtual
       method, and otherwise takes the function from it.  */
    case COND_EXPR:
      return is_member_pointer_call (callee)
                 ? target_of (TREE_OPERAND (callee, 2))
                 : NULL_TREE;
    case COMPONENT_REF:
      return target_of (TREE_OPERAND (
          callee,
          is_cxx () && TYPE_PTRMEMFUNC_P (TREE_TYPE (TREE_OPERAND (callee, 0)))
              ? 0
              : 1));
    case TARGET_EXPR:
      return target_of (TARGET_EXPR_INITIAL (callee));
    case OBJ_TYPE_REF:
      callee = virtual_method (callee);
      return callee ? target_of (callee) : NULL_TREE;
    case FUNCTION_DECL:
      if (is_cxx () && DECL_CLONED_FUNCTION_P (callee))
        return has_prefix (callee, gcc_names::base_destructors)
                       || (DECL_CXX_DESTRUCTOR_P (callee)
                           && current_function_decl
                           && DECL_DELETING_DESTRUCTOR_P (
                               current_function_decl))
                   ? NULL_TREE
                   : DECL_CLONED_FUNCTION (callee);
      /* Other built-ins are operators in disguise.  */
      return has_prefix (callee, gcc_names::builtin_prefix)
                     && !DECL_ASSEMBLER_NAME_SET_P (callee)
                 ? NULL_TREE
                 : past_weak_reference (callee);
    default:
      return DECL_P (callee) ? callee : NULL_TREE;
    }
}

tree
call_target (tree t)
{
  return is_call (t) ? target_of (callee_of (t)) : NULL_TREE;
}

static bool
is_written_by_user (tree target)
{
  if (TREE_CODE (target) != FUNCTION_DECL)
    return is_user_variable (target);
  if (has_prefix (target, gcc_names::implicit_callees))
    return false;
  return !DECL_ARTIFICIAL (target) || DECL_LAMBDA_FUNCTION_P (target)
         || fndecl_built_in_p (target) || DECL_IS_OPERATOR_NEW_P (target)
         || DECL_IS_OPERATOR_DELETE_P (target);
}

void
share_with_builtin (tree function, const selection &chosen)
{
  builtin_attributes[display_name (function)] = chosen;
}

/* Of a class with virtual methods, only those make up the interface.  */
selection
select_target (kind &kind, tree target, location_t site)
{
  if (!is_written_by_user (target))
    return selection ();

  selection chosen = select (kind, target, site);
  if (chosen.patterns.empty () && !is_dyncounts_own (target))
    chosen.patterns = patterns_in_header (kind.patterns, target, site);
  if (!chosen.attribute && kind.attribute
      && has_prefix (target, gcc_names::builtin_prefix)
      && builtin_attributes.count (display_name (target)))
    {
      const selection &declared = builtin_attributes[display_name (target)];
      chosen.attribute = declared.attribute;
      chosen.has_context = declared.has_context;
    }
  if (chosen.type && TREE_CODE (target) == FUNCTION_DECL
      && !DECL_VIRTUAL_P (target)
      && (chosen.attribute || TYPE_POLYMORPHIC_P (chosen.type)))
    {
      chosen.type = NULL_TREE;
      chosen.attribute = kind.attribute
                             ? find_attribute (kind.attribute, target)
                             : NULL_TREE;
      chosen.patterns.erase (
          std::remove_if (chosen.patterns.begin (), chosen.patterns.end (),
                          [] (const pattern *pattern) {
                            return !whole_type_of (pattern->glob).empty ();
                          }),
          chosen.patterns.end ());
    }
  return chosen;
}

/* A line in a system header would tell the user less than that of a call.
   But the file of what is static is part of its identity.  */
counter
target_counter (enum group group, tree target, const selection &chosen,
                const std::string &suffix)
{
  counter result = counter_of (group, target, chosen, suffix);

  if (in_system_header_at (user_location (result.location))
      && (TREE_PUBLIC (target) || TREE_CODE (target) == FIELD_DECL))
    result.location = UNKNOWN_LOCATION;
  result.charges_callers = chosen.has_literal ();
  return result;
}

void
hold_target (tree target, const selection &chosen)
{
  if (TREE_CODE (target) == FUNCTION_DECL)
    hold_calls (target);
  else if (VAR_P (target) && TREE_READONLY (target) && DECL_INITIAL (target)
           && TREE_CONSTANT (DECL_INITIAL (target))
           && POINTER_TYPE_P (TREE_TYPE (target)))
    cannot_count (chosen, DECL_SOURCE_LOCATION (target),
                  decl_function_context (target),
                  { NOTE_SOME_CALLS, display_name (target),
                    "it is const, so GCC may call its value directly" });
}

void
hold_if_target (kind &kind, tree decl)
{
  if (is_callable (decl))
    if (const selection chosen = select_target (kind, decl, UNKNOWN_LOCATION))
      hold_target (decl, chosen);
}

void
hold_simple_inlines (const kind &kind)
{
  for (const pattern &pattern : kind.patterns)
    for (const char *name : gcc_names::simple_inlines)
      if (matches_name (pattern.glob, { name }))
        keep_simple_inlines ();
}

bool
is_callable (tree decl)
{
  if (TREE_CODE (decl) == FUNCTION_DECL)
    return !is_cxx () || !DECL_CLONED_FUNCTION_P (decl);
  return is_function_pointer (decl);
}

void
for_each_call (kind &kind, const body &body,
               const std::function<void (tree *, tree, const selection &,
                                         location_t)> &visit)
{
  const location_t start = DECL_SOURCE_LOCATION (body.function);

  if (body.is_excluded || is_dyncounts_own (body.function))
    return;
  walk_located_code (body.code, start, [&] (tree *t, location_t location) {
    tree target = call_target (*t);
    if (!target)
      return;
    if (const selection chosen = select_target (kind, target, location))
      {
        if (chosen.type)
          declare_instantiation (chosen.type);
        visit (t, target, chosen, location);
      }
  });
}

/* Return the argument of CALL with side effects that is evaluated last, or
   null.  */
static tree *
last_effect (tree call)
{
  const int count = argument_count (call);
  bool is_backwards = PUSH_ARGS_REVERSED;

  if (is_cxx () && CALL_EXPR_ORDERED_ARGS (call))
    is_backwards = false;
  if (is_cxx () && CALL_EXPR_REVERSE_ARGS (call))
    is_backwards = true;

  /* A method's object is evaluated before all else.  */
  const int first = is_method_call (call) ? 1 : 0;
  for (int i = first; i < count; i++)
    {
      tree *argument
          = argument_of (call, is_backwards ? i : count - 1 + first - i);
      if (TREE_SIDE_EFFECTS (*argument))
        return argument;
    }
  return first && count > 0 && TREE_SIDE_EFFECTS (*argument_of (call, 0))
             ? argument_of (call, 0)
             : NULL;
}

bool
probe_after_arguments (tree call, tree probe)
{
  tree *argument = last_effect (call);

  if (!argument || !is_gimple_reg_type (TREE_TYPE (*argument)))
    return false;
  *argument = tap (*argument, [=] (tree) { return probe; });
  return true;
}

void
call_prober::add (tree *call, const std::function<tree ()> &make_probe)
{
  if (m_probed_within.contains (*call))
    return;

  tree probe = make_probe ();
  /* An argument may throw or exit, and then there is no call.  */
  if (probe_after_arguments (*call, probe))
    m_probed_within.add (*call);
  else
    *call = sequence (probe, *call);
}
