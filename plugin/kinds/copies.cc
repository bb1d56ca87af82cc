/* count_copies, copies=: the calls that copy or move objects of a class.  */

#include "plugin/frontend/folding.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/walking.h"
#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"
#include "plugin/options/attributes.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

/* The selected classes that the unit defines or uses, by UID.  */
static std::map<unsigned, tree> classes;

/* If DECL copies or moves an object, return the end of its row's name.  */
static const char *
operation_of (tree decl)
{
  if (!decl || TREE_CODE (decl) != FUNCTION_DECL || !DECL_LANG_SPECIFIC (decl))
    return NULL;
  switch (special_function_p (decl))
    {
    case sfk_copy_constructor:
      return "/copy";
    case sfk_move_constructor:
      return "/move";
    case sfk_copy_assignment:
      return "/copy-assign";
    case sfk_move_assignment:
      return "/move-assign";
    default:
      return NULL;
    }
}

static location_t
location_of_class (tree type)
{
  return DECL_SOURCE_LOCATION (TYPE_MAIN_DECL (type));
}

/* Return how the class TYPE is selected at SITE, or anywhere if that is
   unknown.  Containers do much of the copying, so even a wildcard follows a
   class of the user's into system headers.  */
static selection
select_class (tree type, location_t site)
{
  selection chosen;

  chosen.attribute = find_attribute (copies_kind.attribute, type);
  chosen.has_context = find_attribute (context_attribute, type);
  if (copies_kind.patterns.empty ()
      || is_dyncounts_own (TYPE_MAIN_DECL (type)))
    return chosen;
  if (site == UNKNOWN_LOCATION || options_reach (site)
      || (in_system_header_at (user_location (site))
          && options_reach (location_of_class (type))))
    chosen.patterns = patterns_for (copies_kind.patterns, type);
  else
    chosen.patterns = patterns_in_header (copies_kind.patterns, type, site);
  return chosen;
}

static counter
copy_counter (tree member, const selection &chosen)
{
  tree type = DECL_CONTEXT (member);
  counter result = target_counter (GROUP_COPIES, TYPE_MAIN_DECL (type), chosen,
                                   operation_of (member));

  if (!chosen.given_name ())
    {
      result.family = display_name (type);
      result.name = result.family + operation_of (member);
    }
  return result;
}

/* Remember TYPE, which is met at SITE, if it is a selected class.  No event
   announces the instances of a template.  */
static void
notice_class (tree type, location_t site)
{
  /* By UID, and by whether options reach the site.  */
  static std::set<std::pair<unsigned, bool>> refused;

  if (!type || !CLASS_TYPE_P (type) || !COMPLETE_TYPE_P (type))
    return;
  type = TYPE_MAIN_VARIANT (type);

  const std::pair<unsigned, bool> key
      = { TYPE_UID (type), options_reach (site) };
  if (!TYPE_MAIN_DECL (type) || classes.count (TYPE_UID (type))
      || refused.count (key) || dependent_type_p (type))
    return;
  if (select_class (type, site))
    classes[TYPE_UID (type)] = keep (type);
  else
    refused.insert (key);
}

static void
declare (tree decl)
{
  if (is_cxx () && DECL_CLASS_SCOPE_P (decl))
    notice_class (DECL_CONTEXT (decl), DECL_SOURCE_LOCATION (decl));
}

/* Return how T is selected if it is the copying of an array of objects, which
   has no calls until it is gimplified.  */
static selection
select_array_copy (tree t, location_t site)
{
  if (TREE_CODE (t) != VEC_INIT_EXPR || !VEC_INIT_EXPR_INIT (t)
      || TREE_CODE (VEC_INIT_EXPR_INIT (t)) == CONSTRUCTOR)
    return selection ();

  tree element = TYPE_MAIN_VARIANT (strip_array_types (TREE_TYPE (t)));
  return CLASS_TYPE_P (element) ? select_class (element, site) : selection ();
}

/* Write out the loops that copy arrays of selected classes.  */
static void
expand_array_copies (const body &body, location_t site)
{
  walk_code (body.code, [&] (tree *t) {
    if (TREE_CODE (*t) != INIT_EXPR)
      return;
    tree init = TREE_OPERAND (*t, 1);
    if (TREE_CODE (init) == TARGET_EXPR && TARGET_EXPR_INITIAL (init))
      init = TARGET_EXPR_INITIAL (init);
    if (select_array_copy (init, site))
      *t = build1 (CONVERT_EXPR, void_type_node,
                   array_copy_loop (TREE_OPERAND (*t, 0), init));
  });
}

static void
instrument (const body &body)
{
  const location_t start = DECL_SOURCE_LOCATION (body.function);
  call_prober prober;

  if (!is_cxx ())
    return;
  /* A constexpr one would be evaluated in initialisers.  */
  if (operation_of (body.function)
      && select_class (DECL_CONTEXT (body.function), UNKNOWN_LOCATION))
    hold_calls (body.function);
  if (body.is_excluded)
    return;

  expand_array_copies (body, start);
  walk_located_code (body.code, start, [&] (tree *t, location_t site) {
    tree member = call_target (*t);

    if (EXPR_P (*t) || DECL_P (*t))
      notice_class (TREE_TYPE (*t), site);
    if (const selection chosen = select_array_copy (*t, site))
      cannot_count (chosen, site, NULL_TREE,
                    { NOTE_ARRAY_COPIES,
                      type_name (strip_array_types (TREE_TYPE (*t))),
                      "GCC writes their loop too late" });
    if (operation_of (member) && !trivial_fn_p (member))
      if (const selection chosen = select_class (DECL_CONTEXT (member), site))
        prober.add (t, [&] {
          return count_probe (copy_counter (member, chosen), body, site);
        });
  });
}

/* Give each member a row or a note.  The front end declares an implicit one
   when it is first looked for, so one that is missing was never used.  */
static void
finish ()
{
  for (const auto &entry : classes)
    {
      tree type = entry.second;
      const selection chosen = select_class (type, UNKNOWN_LOCATION);

      note_matches (chosen);
      for (tree member = TYPE_FIELDS (type); member;
           member = DECL_CHAIN (member))
        if (!operation_of (member) || DECL_CLONED_FUNCTION_P (member)
            || DECL_DELETED_FN (member))
          continue;
        else if (trivial_fn_p (member))
          cannot_count (selection (), location_of_class (type), NULL_TREE,
                        { NOTE_TRIVIAL_COPIES, display_name (type),
                          "they call no function" });
        else
          add_counter (copy_counter (member, chosen));
    }
}

kind copies_kind = { .attribute = "count_copies",
                     .subjects = ON_CLASS,
                     .counts_uses = true,
                     .groups = IN_GROUP (COPIES),
                     .option = "copies",
                     .value = "TYPES",
                     .help = "copies and moves of objects of these classes",
                     .declare = declare,
                     .instrument = instrument,
                     .finish = finish };
