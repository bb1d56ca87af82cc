/* dyncount's attributes: where they may stand, and finding them again.  */

#include "plugin/options/attributes.h"

#include "plugin/options/kind.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

bool
is_function_pointer (tree decl)
{
  tree type = TREE_TYPE (decl);

  if (!VAR_P (decl) && TREE_CODE (decl) != FIELD_DECL
      && TREE_CODE (decl) != PARM_DECL)
    return false;
  while (TREE_CODE (type) == ARRAY_TYPE)
    type = TREE_TYPE (type);
  return (POINTER_TYPE_P (type) && FUNC_OR_METHOD_TYPE_P (TREE_TYPE (type)))
         || (is_cxx () && TYPE_PTRMEMFUNC_P (type));
}

/* Return the subjects that NODE is.  */
static unsigned
subjects_of (tree node)
{
  switch (TREE_CODE (node))
    {
    case FUNCTION_DECL:
    /* An attribute after a lambda's parameters lands on its type.  */
    case FUNCTION_TYPE:
    case METHOD_TYPE:
      return ON_FUNCTION;
    case RECORD_TYPE:
    case UNION_TYPE:
      return is_cxx () ? ON_CLASS | ON_STRUCT : ON_STRUCT;
    case LABEL_DECL:
      return ON_LABEL;
    case VAR_DECL:
    case FIELD_DECL:
    case PARM_DECL:
      return ON_VARIABLE | (TREE_CODE (node) == PARM_DECL ? ON_PARAMETER : 0)
             | (is_function_pointer (node)
                        || (is_cxx () && dependent_type_p (TREE_TYPE (node)))
                    ? ON_FUNCTION_POINTER
                    : 0);
    default:
      return 0;
    }
}

/* Return the subjects on which the attribute NAME may stand, and want the
   kinds that it asks for on these SUBJECTS.  */
static unsigned
want_kinds (tree name, unsigned subjects)
{
  unsigned allowed = id_equal (name, exclusion_attribute) ? ON_FUNCTION : 0;

  for (kind *kind : kind_table)
    if (kind->attribute && id_equal (name, kind->attribute))
      {
        allowed |= kind->subjects;
        kind->is_wanted |= (kind->subjects & subjects) != 0;
      }
    else if (id_equal (name, context_attribute))
      allowed |= kind->subjects;
  return allowed;
}

static bool
is_good_name (tree argument)
{
  tree text = tree_strip_any_location_wrapper (argument);

  return TREE_CODE (text) == STRING_CST && TREE_STRING_POINTER (text)[0]
         && strlen (TREE_STRING_POINTER (text)) + 1
                == (size_t)TREE_STRING_LENGTH (text);
}

static bool
is_about_body (tree name)
{
  for (const kind *kind : kind_table)
    if (kind->attribute && id_equal (name, kind->attribute)
        && !kind->counts_uses)
      return true;
  return id_equal (name, exclusion_attribute);
}

/* Return true if the attribute NAME on DECL is about a body that has been
   compiled already, as that of the earlier declaration LAST.  */
static bool
comes_too_late (tree name, tree decl, tree last)
{
  return TREE_CODE (decl) == FUNCTION_DECL && !current_function_decl && last
         && TREE_CODE (last) == FUNCTION_DECL && DECL_SAVED_TREE (last)
         && !find_attribute ("gnu_inline", last)
         && !find_attribute (IDENTIFIER_POINTER (name), last)
         && is_about_body (name);
}

static tree
handle_attribute (tree *node, tree name, tree arguments, int flags,
                  bool *no_add)
{
  const unsigned subjects = subjects_of (*node);
  const unsigned allowed = want_kinds (name, subjects);

  *no_add = true;
  /* As in "char *ATTRIBUTE f (void)", it is meant for the declaration.  */
  if (TYPE_P (*node)
      && (flags
          & (ATTR_FLAG_DECL_NEXT | ATTR_FLAG_FUNCTION_NEXT
             | ATTR_FLAG_ARRAY_NEXT)))
    return tree_cons (name, arguments, NULL_TREE);

  /* A label that is there to be counted is not unused.  */
  if (subjects & allowed & ON_LABEL)
    TREE_USED (*node) = true;

  if (!(subjects & allowed))
    warning (OPT_Wattributes, "%qE attribute only applies to %s", name,
             describe_subjects (allowed).c_str ());
  else if (RECORD_OR_UNION_TYPE_P (*node)
           && !(flags & ATTR_FLAG_TYPE_IN_PLACE))
    warning (OPT_Wattributes,
             "%qE attribute only applies to a type where it is defined", name);
  else if (comes_too_late (name, node[0], node[1]))
    warning (OPT_Wattributes,
             "%qE attribute has no effect after the definition of %qD", name,
             *node);
  else if (arguments && !is_good_name (TREE_VALUE (arguments)))
    error ("%qE attribute argument must be a non-empty string literal", name);
  else
    *no_add = false;
  return NULL_TREE;
}

/* With decl_required, the handler would not see labels or classes.  */
static void
register_one (const char *name, int max_arguments)
{
  register_attribute (new attribute_spec{ name, 0, max_arguments, false, false,
                                          false, false, handle_attribute,
                                          NULL });
}

void
register_attributes ()
{
  std::set<std::string> done;

  for (const kind *kind : kind_table)
    if (kind->attribute && done.insert (kind->attribute).second)
      register_one (kind->attribute, 1);
  register_one (context_attribute, 0);
  register_one (exclusion_attribute, 0);
}

tree
find_attribute (const char *name, tree entity)
{
  if (TYPE_P (entity))
    return lookup_attribute (name, TYPE_ATTRIBUTES (entity));
  tree attribute = lookup_attribute (name, DECL_ATTRIBUTES (entity));
  if (!attribute && TREE_CODE (entity) == FUNCTION_DECL)
    return find_attribute (name, TREE_TYPE (entity));
  return attribute;
}

/* By the UID of the function, the attributes of each parameter.  */
static std::unordered_map<unsigned, std::vector<tree>> prototypes;

static bool
has_kind_attribute (tree decl)
{
  for (const kind *kind : kind_table)
    if (kind->attribute && find_attribute (kind->attribute, decl))
      return true;
  return false;
}

void
remember_parameter_attributes (tree function)
{
  size_t position = 0;

  for (tree parameter = DECL_ARGUMENTS (function); parameter;
       parameter = DECL_CHAIN (parameter), position++)
    if (has_kind_attribute (parameter))
      {
        std::vector<tree> &attributes = prototypes[DECL_UID (function)];
        attributes.resize (MAX (attributes.size (), position + 1));
        attributes[position] = keep (DECL_ATTRIBUTES (parameter));
      }
}

void
restore_parameter_attributes (tree function)
{
  const auto prototype = prototypes.find (DECL_UID (function));
  tree parameter = DECL_ARGUMENTS (function);

  if (prototype != prototypes.end ())
    for (tree attributes : prototype->second)
      if (parameter)
        {
          DECL_ATTRIBUTES (parameter)
              = merge_attributes (DECL_ATTRIBUTES (parameter), attributes);
          parameter = DECL_CHAIN (parameter);
        }
}
