/* Deciding what the user has asked to count.  */

#include "plugin/frontend/selection.h"

#include "plugin/frontend/names.h"
#include "plugin/frontend/source.h"
#include "plugin/options/attributes.h"
#include "plugin/options/options.h"

const char *
selection::given_name () const
{
  return attribute && TREE_VALUE (attribute)
             ? TREE_STRING_POINTER (tree_strip_any_location_wrapper (
                 TREE_VALUE (TREE_VALUE (attribute))))
             : NULL;
}

bool
selection::has_literal () const
{
  for (const pattern *pattern : patterns)
    if (is_literal (pattern->glob))
      return true;
  return false;
}

bool
selection::is_explicit () const
{
  return has_literal () || (attribute && !type);
}

void
note_matches (const selection &selection)
{
  for (pattern *pattern : selection.patterns)
    pattern->has_matched = true;
}

/* Return true if one of PATTERNS matches the file of LOCATION, by its real
   name or the one that #line gives.  */
static bool
matches_location (const pattern_list &patterns, location_t location)
{
  for (const pattern &pattern : patterns)
    if (matches_file (pattern.glob, place_of (location).file)
        || matches_file (pattern.glob, physical_place_of (location).file))
      return true;
  return false;
}

bool
is_shut_out (location_t location)
{
  return in_system_header_at (user_location (location))
         && !matches_location (options.system_headers, location);
}

bool
options_reach (location_t location)
{
  return !is_shut_out (location)
         && (options.files.empty ()
             || matches_location (options.files, location));
}

std::vector<pattern *>
patterns_for (pattern_list &list, tree entity)
{
  std::vector<pattern *> found;

  for (pattern *pattern : matching_patterns (list, match_names (entity), [=] {
         return instance_names (entity);
       }))
    if (pattern->parameters.empty ()
        || matches_unspaced (pattern->parameters, parameter_lists (entity)))
      found.push_back (pattern);
  return found;
}

std::vector<pattern *>
patterns_in_header (pattern_list &list, tree entity, location_t site)
{
  std::vector<pattern *> found;

  if (!list.empty () && options.files.empty () && is_shut_out (site))
    for (pattern *pattern : patterns_for (list, entity))
      if (is_literal (pattern->glob))
        found.push_back (pattern);
  return found;
}

/* Return the class or struct of which DECL is a member, or null.  */
static tree
owner_of (tree decl)
{
  tree owner = DECL_CONTEXT (decl);
  return owner && RECORD_OR_UNION_TYPE_P (owner)
                 && !(TREE_CODE (decl) == FUNCTION_DECL
                      && DECL_LAMBDA_FUNCTION_P (decl))
             ? owner
             : NULL_TREE;
}

selection
select_by_attribute (const kind &kind, tree decl)
{
  selection result;
  tree owner = owner_of (decl);

  if (!kind.attribute)
    return result;
  result.attribute = find_attribute (kind.attribute, decl);
  if (owner && (kind.subjects & (ON_CLASS | ON_STRUCT))
      && find_attribute (kind.attribute, owner) && !result.given_name ())
    {
      result.attribute = find_attribute (kind.attribute, owner);
      result.type = owner;
    }
  result.has_context
      = find_attribute (context_attribute, decl)
        || (result.type && find_attribute (context_attribute, owner));
  return result;
}

selection
select (kind &kind, tree decl, location_t site)
{
  if (is_dyncounts_own (decl))
    return selection ();

  selection result = select_by_attribute (kind, decl);
  if (kind.patterns.empty ()
      || (site != UNKNOWN_LOCATION && !options_reach (site)))
    return result;

  tree owner = owner_of (decl);
  result.patterns = patterns_for (kind.patterns, decl);
  for (const pattern *pattern : result.patterns)
    {
      const std::string type = whole_type_of (pattern->glob);
      if (owner && !type.empty () && !result.given_name ()
          && (has_template_arguments (type)
                  ? matches_unspaced (type, instance_names (owner))
                  : matches_name (type, match_names (owner))))
        result.type = owner;
    }
  return result;
}

static const char no_body[] = "a function whose body is in no counted file; "
                              "calls= counts the calls to it";

void
hint_at_declaration (tree function)
{
  /* Then its body may well be there, and be left out on purpose.  */
  if (!options.files.empty ())
    return;
  for (kind *kind : kind_table)
    if (!kind->counts_uses && (kind->subjects & ON_FUNCTION)
        && has_literals (kind->patterns))
      for (pattern *pattern : patterns_for (kind->patterns, function))
        if (!pattern->hint && is_literal (pattern->glob))
          pattern->hint = no_body;
}

/* FUNCTION has a body.  Tell the patterns of KIND that have CHOSEN it, or that
   would have but for its header.  */
static void
hint_at_body (kind &kind, tree function, const selection &chosen)
{
  const location_t location = DECL_SOURCE_LOCATION (function);

  for (pattern *pattern : chosen.patterns)
    pattern->hint = "";
  if (!kind.patterns.empty () && is_shut_out (location)
      && !is_dyncounts_own (function))
    for (pattern *pattern : patterns_for (kind.patterns, function))
      if (!pattern->hint || pattern->hint == no_body)
        pattern->hint
            = "a function in a system header; system-headers= would reach it";
}

selection
select (kind &kind, const body &body)
{
  if (body.is_generated)
    return selection ();

  const selection chosen
      = select (kind, body.function, DECL_SOURCE_LOCATION (body.function));
  hint_at_body (kind, body.function, chosen);
  if (!body.is_excluded)
    return chosen;
  note_matches (chosen);
  return selection ();
}

bool
is_program_clock (tree function)
{
  return options.model->clock_function && function && DECL_NAME (function)
         && id_equal (DECL_NAME (function), options.model->clock_function);
}

bool
is_excluded (tree function)
{
  bool result = is_program_clock (function);

  for (; function; function = decl_function_context (function))
    {
      result |= find_attribute (exclusion_attribute, function) != NULL_TREE;
      if (!options.exclude.empty ())
        for (pattern *pattern : patterns_for (options.exclude, function))
          result = pattern->has_matched = true;
    }
  return result;
}
