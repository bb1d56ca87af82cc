/* What functions, variables, fields and types are called.  A name must come
   out the same in every file, since the report joins rows by it.  */

#include "plugin/frontend/names.h"

#include "plugin/frontend/source.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

/* For a struct without a name, the variable or field of that type.  */
static std::unordered_map<tree, tree> name_lenders;

bool
has_prefix (const_tree decl, const char *prefix)
{
  return DECL_NAME (decl)
         && strncmp (IDENTIFIER_POINTER (DECL_NAME (decl)), prefix,
                     strlen (prefix))
                == 0;
}

bool
is_dyncounts_own (const_tree decl)
{
  return has_prefix (decl, "__dyncount_")
         || (has_prefix (decl, "dyncount_") && DECL_IN_SYSTEM_HEADER (decl));
}

/* Return the tag of TYPE, or null.  C++ makes one up for an unnamed type.  */
static tree
tag_of (tree type)
{
  tree name = TYPE_NAME (type);

  if (name && DECL_P (name))
    name = DECL_NAME (name);
  return name && !IDENTIFIER_ANON_P (name) ? name : NULL_TREE;
}

/* Return the typedefs of TYPE, the earliest first.  */
static std::vector<tree>
typedefs_of (tree type)
{
  std::vector<tree> typedefs;

  for (tree t = TYPE_NEXT_VARIANT (type); t; t = TYPE_NEXT_VARIANT (t))
    {
      tree name = TYPE_NAME (t);
      if (name && TREE_CODE (name) == TYPE_DECL && DECL_ORIGINAL_TYPE (name)
          && TREE_TYPE (name) == t && !DECL_ARTIFICIAL (name))
        typedefs.insert (typedefs.begin (), name);
    }
  return typedefs;
}

void
lend_name (tree decl)
{
  tree type = TREE_TYPE (decl);

  while (type != error_mark_node
         && (POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE))
    type = TREE_TYPE (type);
  if (RECORD_OR_UNION_TYPE_P (type) && !tag_of (TYPE_MAIN_VARIANT (type))
      && !name_lenders.count (TYPE_MAIN_VARIANT (type)))
    name_lenders[keep (TYPE_MAIN_VARIANT (type))] = keep (decl);
}

static bool
is_closure (tree type)
{
  return is_cxx () && TREE_CODE (type) == RECORD_TYPE && LAMBDA_TYPE_P (type);
}

/* Return what names ENTITY: itself, unless it is a type without a tag or the
   body of a lambda.  Return null if nothing does.  */
static tree
name_bearer (tree entity)
{
  if (TREE_CODE (entity) == FUNCTION_DECL)
    return DECL_LAMBDA_FUNCTION_P (entity) ? DECL_CONTEXT (entity) : entity;
  if (!TYPE_P (entity))
    return entity;

  tree type = TYPE_MAIN_VARIANT (entity);
  if (tag_of (type) || is_closure (type))
    return type;
  const std::vector<tree> typedefs = typedefs_of (type);
  if (!typedefs.empty ())
    return typedefs.front ();
  const auto lender = name_lenders.find (type);
  return lender == name_lenders.end () ? NULL_TREE : lender->second;
}

/* Return the function, type or namespace around ENTITY, or null.  */
static tree
scope_of (tree entity)
{
  tree scope = TYPE_P (entity) ? TYPE_CONTEXT (entity) : DECL_CONTEXT (entity);

  while (scope && TREE_CODE (scope) == BLOCK)
    scope = BLOCK_SUPERCONTEXT (scope);
  if (!scope || TREE_CODE (scope) == TRANSLATION_UNIT_DECL
      || (is_cxx () && scope == global_namespace))
    return NULL_TREE;
  /* C's types are not qualified, nor is what a block declares extern.  */
  if (is_c ()
      && (TYPE_P (entity) || TREE_CODE (entity) == TYPE_DECL
          || (VAR_OR_FUNCTION_DECL_P (entity) && DECL_EXTERNAL (entity))))
    return NULL_TREE;
  return scope;
}

static bool
is_inline_namespace (tree entity)
{
  return is_cxx () && TREE_CODE (entity) == NAMESPACE_DECL
         && DECL_NAMESPACE_INLINE_P (entity);
}

/* Return ENTITY's own part of its name, without template arguments.  */
static std::string
bare_name (tree entity)
{
  if (is_closure (entity))
    return "<lambda:"
           + std::to_string (
               place_of (DECL_SOURCE_LOCATION (TYPE_NAME (entity))).line)
           + ">";
  if (TYPE_P (entity))
    return tag_of (entity) ? IDENTIFIER_POINTER (tag_of (entity)) : "";
  if (!DECL_NAME (entity) || IDENTIFIER_ANON_P (DECL_NAME (entity)))
    return "";
  if (TREE_CODE (entity) == FUNCTION_DECL)
    {
      if (has_prefix (entity, gcc_names::static_initialisers))
        return "(static initialisation)";
      if (DECL_CXX_CONSTRUCTOR_P (entity))
        return bare_name (DECL_CONTEXT (entity));
      if (DECL_CXX_DESTRUCTOR_P (entity))
        return "~" + bare_name (DECL_CONTEXT (entity));
      if (is_cxx () && DECL_CONV_FN_P (entity))
        return std::string ("operator ")
               + type_as_string (DECL_CONV_FN_TYPE (entity), 0);
      if (has_prefix (entity, gcc_names::builtin_prefix))
        return IDENTIFIER_POINTER (DECL_NAME (entity))
               + strlen (gcc_names::builtin_prefix);
    }
  return IDENTIFIER_POINTER (DECL_NAME (entity));
}

/* Return ENTITY's own part of its name, with template arguments.  */
static std::string
full_name (tree entity)
{
  if (!is_cxx () || is_closure (entity))
    return bare_name (entity);
  if (CLASS_TYPE_P (entity) && CLASSTYPE_TEMPLATE_INFO (entity))
    return type_as_string (entity, TFF_UNQUALIFIED_NAME);
  if (VAR_OR_FUNCTION_DECL_P (entity) && DECL_LANG_SPECIFIC (entity)
      && DECL_TEMPLATE_INFO (entity))
    return TREE_CODE (entity) == FUNCTION_DECL
               ? lang_decl_name (entity, 0, false)
               : decl_as_string (entity, TFF_UNQUALIFIED_NAME);
  return bare_name (entity);
}

/* Return the name of MEMBER, whose own part is NAME, in SCOPE, whose name is
   PREFIX.  */
static std::string
qualify (const std::string &prefix, tree scope, tree member,
         const std::string &name)
{
  if (prefix.empty () || name.empty ())
    return prefix + name;
  if (TREE_CODE (member) == FIELD_DECL)
    return prefix + "." + name;
  const bool is_local = TREE_CODE (scope) == FUNCTION_DECL
                        && (VAR_P (member) || TREE_CODE (member) == PARM_DECL);
  return prefix + (is_local ? ":" : "::") + name;
}

static std::string
qualified_name (tree entity, std::string (*own_part) (tree))
{
  tree bearer = entity ? name_bearer (entity) : NULL_TREE;

  if (!bearer)
    return "";
  tree scope = scope_of (bearer);
  std::string name = is_inline_namespace (bearer) ? "" : own_part (bearer);

  /* A generic lambda's template arguments are on its operator(), not on the
     closure type that gives it its name.  */
  if (DECL_P (entity) && is_closure (bearer))
    name += own_part (entity).substr (bare_name (entity).size ());
  return qualify (qualified_name (scope, own_part), scope, bearer, name);
}

/* Replace in TEXT each FROM that does not continue a word.  */
static void
respell (std::string &text, const std::string &from, const std::string &to)
{
  for (size_t i = 0; (i = text.find (from, i)) != std::string::npos;)
    if (i > 0 && ISIDNUM (from[0]) && ISIDNUM (text[i - 1]))
      i++;
    else
      text.replace (i, from.size (), to);
}

/* Return NAME, of ENTITY, with its template arguments as people write
   them.  */
static std::string
as_in_source (std::string name, tree entity)
{
  static const char *const spellings[][2]
      = { { "long long unsigned int", "unsigned long long" },
          { "long unsigned int", "unsigned long" },
          { "short unsigned int", "unsigned short" },
          { "long int", "long" },
          { "short int", "short" },
          { "> >", ">>" },
          { "std::basic_string<char>", "std::string" },
          { "std::basic_string_view<char>", "std::string_view" } };

  if (!is_cxx () || name.find_first_of ("< ") == std::string::npos)
    return name;
  for (const char *scope : gcc_names::hidden_scopes)
    respell (name, scope, "");
  for (const auto &spelling : spellings)
    respell (name, spelling[0], spelling[1]);
  for (tree scope = entity; (scope = scope_of (scope));)
    if (is_inline_namespace (scope) && DECL_NAME (scope))
      respell (name, bare_name (scope) + "::", "");
  return name;
}

std::string
display_name (tree entity)
{
  if (const char *name = carried_name (entity, CARRIED_NAME))
    return name;
  return as_in_source (qualified_name (entity, full_name), entity);
}

std::string
template_name (tree entity)
{
  return as_in_source (qualified_name (entity, bare_name), entity);
}

/* Which spellings of a name to list.  Each includes those before it.  */
enum name_forms
{
  DECLARED_NAMES,
  TYPEDEF_NAMES,
  TEMPLATE_ARGUMENTS
};

/* Return the qualified names of ENTITY, in the spellings up to WANTED.  */
static std::vector<std::string>
alternative_names (tree entity, name_forms wanted)
{
  std::vector<std::string> names;
  tree bearer = name_bearer (entity);

  if (!bearer)
    return names;
  tree scope = scope_of (bearer);
  std::vector<std::string> own_parts = { bare_name (bearer) };
  if (wanted >= TEMPLATE_ARGUMENTS && full_name (bearer) != own_parts[0])
    own_parts.push_back (as_in_source (full_name (bearer), bearer));
  for (const std::string &prefix : scope ? alternative_names (scope, wanted)
                                         : std::vector<std::string> (1))
    {
      for (const std::string &name : own_parts)
        names.push_back (prefix.empty () || name.empty ()
                             ? prefix + name
                             : prefix + "::" + name);
      if (is_inline_namespace (bearer))
        names.push_back (prefix);
    }

  /* A typedef in a class, such as value_type, is no name for the type.  */
  if (wanted >= TYPEDEF_NAMES && TYPE_P (entity))
    for (tree alias : typedefs_of (TYPE_MAIN_VARIANT (entity)))
      if (!scope_of (alias) || TREE_CODE (scope_of (alias)) == NAMESPACE_DECL)
        for (const std::string &other :
             alternative_names (alias, DECLARED_NAMES))
          names.push_back (other);
  return names;
}

std::vector<std::string>
match_names (tree entity)
{
  return alternative_names (entity, TYPEDEF_NAMES);
}

std::vector<std::string>
instance_names (tree entity)
{
  std::vector<std::string> names
      = alternative_names (entity, TEMPLATE_ARGUMENTS);

  names.push_back (display_name (entity));
  return names;
}

std::string
type_name (tree type)
{
  return OVERLOAD_TYPE_P (type)
             ? display_name (TYPE_MAIN_VARIANT (type))
             : as_in_source (type_as_string (strip_typedefs (type), 0),
                             global_namespace);
}

enum typedef_use
{
  RESOLVE_TYPEDEFS,
  KEEP_TYPEDEFS
};

/* Return the types of FUNCTION's parameters, in parentheses.  Only with
   RESOLVE_TYPEDEFS do all declarations of it give the same list.  */
static std::string
parameter_list (tree function, typedef_use typedefs)
{
  std::string list;

  for (tree item = FUNCTION_FIRST_USER_PARMTYPE (function);
       item != void_list_node; item = TREE_CHAIN (item))
    {
      if (item && VOID_TYPE_P (TREE_VALUE (item)))
        break;
      list += list.empty () ? "" : ", ";
      if (!item)
        return as_in_source ("(" + list + "...)", function);
      list += type_as_string (typedefs == KEEP_TYPEDEFS
                                  ? TREE_VALUE (item)
                                  : strip_typedefs (TREE_VALUE (item)),
                              0);
    }
  return as_in_source ("(" + list + ")", function);
}

/* Return what follows the parameters of a method.  */
static std::string
qualifiers_of (tree function)
{
  tree type = TREE_TYPE (function);

  if (TREE_CODE (type) != METHOD_TYPE || DECL_LAMBDA_FUNCTION_P (function))
    return "";
  return std::string (DECL_CONST_MEMFUNC_P (function) ? " const" : "")
         + (DECL_VOLATILE_MEMFUNC_P (function) ? " volatile" : "")
         + (!FUNCTION_REF_QUALIFIED (type)     ? ""
            : FUNCTION_RVALUE_QUALIFIED (type) ? " &&"
                                               : " &");
}

std::string
parameter_text (tree function)
{
  if (const char *parameters = carried_name (function, CARRIED_PARAMETERS))
    return parameters;
  if (!is_cxx () || TREE_CODE (function) != FUNCTION_DECL
      || DECL_EXTERN_C_P (function))
    return "";
  return parameter_list (function, RESOLVE_TYPEDEFS)
         + qualifiers_of (function);
}

std::string
signature_of (tree function)
{
  const std::string parameters = parameter_text (function);

  return parameters.empty () ? "" : display_name (function) + parameters;
}

static tree
closure_in_argument (tree argument)
{
  tree found = NULL_TREE;

  if (!argument || is_closure (argument))
    return argument;
  if (ARGUMENT_PACK_P (argument))
    return closure_in_argument (ARGUMENT_PACK_ARGS (argument));
  if (POINTER_TYPE_P (argument))
    return closure_in_argument (TREE_TYPE (argument));
  if (CLASS_TYPE_P (argument))
    return closure_argument (argument);
  if (TREE_CODE (argument) == TREE_VEC)
    for (int i = 0; !found && i < TREE_VEC_LENGTH (argument); i++)
      found = closure_in_argument (TREE_VEC_ELT (argument, i));
  return found;
}

tree
closure_argument (tree entity)
{
  for (; is_cxx () && entity; entity = scope_of (entity))
    if (tree info = get_template_info (entity))
      if (tree closure = closure_in_argument (TI_ARGS (info)))
        return TYPE_MAIN_VARIANT (closure);
  return NULL_TREE;
}

/* Return true if METHOD has an overload that only lacks its qualifiers.  */
static bool
has_unqualified_twin (tree method)
{
  for (tree member = TYPE_FIELDS (DECL_CONTEXT (method)); member;
       member = DECL_CHAIN (member))
    if (TREE_CODE (member) == FUNCTION_DECL
        && DECL_NAME (member) == DECL_NAME (method)
        && qualifiers_of (member).empty ()
        && parameter_list (member, RESOLVE_TYPEDEFS)
               == parameter_list (method, RESOLVE_TYPEDEFS))
      return true;
  return false;
}

std::vector<std::string>
parameter_lists (tree entity)
{
  std::vector<std::string> lists;

  if (!is_cxx () || TREE_CODE (entity) != FUNCTION_DECL)
    return lists;

  const std::string qualifiers = qualifiers_of (entity);
  for (const typedef_use typedefs : { RESOLVE_TYPEDEFS, KEEP_TYPEDEFS })
    {
      const std::string qualified = parameter_list (entity, typedefs);
      std::string relative = qualified;

      /* Within a scope, people leave its name out.  */
      for (tree scope = entity; (scope = scope_of (scope));)
        if (!display_name (scope).empty ())
          respell (relative, display_name (scope) + "::", "");
      for (const std::string &list : { qualified, relative })
        {
          lists.push_back (list + qualifiers);
          if (!qualifiers.empty () && !has_unqualified_twin (entity))
            lists.push_back (list);
        }
    }
  return lists;
}

std::string
symbol_name (tree function)
{
  if (const char *symbol = carried_name (function, CARRIED_SYMBOL))
    return symbol;
  /* C's symbols can differ between files, by a label such as open64.  */
  if (is_c () || (is_cxx () && DECL_EXTERN_C_P (function)))
    return bare_name (function);
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (function)));
}

void
for_each_enumerator (tree type,
                     const std::function<void (const char *, tree)> &visit)
{
  if (!type || TREE_CODE (type) != ENUMERAL_TYPE)
    return;
  for (tree item = TYPE_VALUES (TYPE_MAIN_VARIANT (type)); item;
       item = TREE_CHAIN (item))
    {
      tree value = TREE_VALUE (item);
      if (TREE_CODE (value) == CONST_DECL)
        value = DECL_INITIAL (value);
      if (value && TREE_CODE (value) == INTEGER_CST)
        visit (IDENTIFIER_POINTER (TREE_PURPOSE (item)), value);
    }
}

const char *
enumerator_name (tree type, tree value)
{
  const char *found = NULL;

  for_each_enumerator (type, [&] (const char *name, tree candidate) {
    if (!found && tree_int_cst_equal (candidate, value))
      found = name;
  });
  return found;
}

std::string
decimal (tree value)
{
  char digits[WIDE_INT_PRINT_BUFFER_SIZE];

  print_dec (wi::to_wide (value), digits, TYPE_SIGN (TREE_TYPE (value)));
  return digits;
}

#define NAMES_ATTRIBUTE "dyncount names"

void
carry_names (tree function, const std::string (&names)[CARRIED_LIMIT])
{
  tree list = NULL_TREE;

  for (size_t i = CARRIED_LIMIT; i-- > 0;)
    list = tree_cons (NULL_TREE, get_identifier (names[i].c_str ()), list);
  DECL_ATTRIBUTES (function) = tree_cons (get_identifier (NAMES_ATTRIBUTE),
                                          list, DECL_ATTRIBUTES (function));
}

const char *
carried_name (const_tree entity, carried which)
{
  tree attribute
      = TREE_CODE (entity) == FUNCTION_DECL
            ? lookup_attribute (NAMES_ATTRIBUTE, DECL_ATTRIBUTES (entity))
            : NULL_TREE;

  return attribute ? IDENTIFIER_POINTER (
             TREE_VALUE (chain_index (which, TREE_VALUE (attribute))))
                   : NULL;
}
