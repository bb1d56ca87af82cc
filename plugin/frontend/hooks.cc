/* Following the front end as it parses, through GCC's events and, where there
   is none, through hooks that the plugin wraps.  */

#include "plugin/frontend/hooks.h"

#include "plugin/frontend/bodies.h"
#include "plugin/frontend/choices.h"
#include "plugin/frontend/declarations.h"
#include "plugin/frontend/folding.h"
#include "plugin/frontend/listening.h"
#include "plugin/frontend/markers.h"
#include "plugin/frontend/precompiled.h"
#include "plugin/frontend/selection.h"
#include "plugin/frontend/warnings.h"
#include "plugin/options/attributes.h"
#include "plugin/options/config-file.h"
#include "plugin/options/kind.h"
#include "plugin/options/options.h"
#include "plugin/support/language.h"
#include "plugin/support/pass.h"

/* For each local variable whose initialiser is being parsed, the state of the
   disguises within it.  Initialisers nest in statement expressions.  */
static std::vector<disguises> open_initialisers;

/* The location of the C function whose body is being parsed: that of the last
   function declared at file scope.  DECL_SOURCE_LOCATION will not do, since it
   points into a system header if one has declared the function too.  */
static location_t function_location;

/* Set the disguises for the part of a body that is being parsed.  C folds
   every expression as it goes, and C++ only initialisers.  */
static void
update_disguises ()
{
  if (open_initialisers.empty ())
    set_disguises (is_c () ? DISGUISES_ON : DISGUISES_OFF);
  else
    set_disguises (open_initialisers.back ());
}

static void
on_declaration (void *data, void *)
{
  tree decl = (tree)data;

  if (!decl || !DECL_P (decl))
    return;
  for (kind *kind : kind_table)
    if (kind->is_needed_by && kind->is_needed_by (decl))
      kind->is_wanted = true;
  if (VAR_P (decl) && current_function_decl)
    {
      if (!open_initialisers.empty ())
        open_initialisers.pop_back ();
      update_disguises ();
    }
  if (!kinds_are_listening ())
    return;
  if (TREE_CODE (decl) == FUNCTION_DECL && is_c ())
    remember_parameter_attributes (decl);
  if (TREE_CODE (decl) == FUNCTION_DECL)
    hint_at_declaration (decl);
  /* Member functions are handled once their class is complete.  */
  if (VAR_P (decl) || TREE_CODE (decl) == TYPE_DECL
      || (TREE_CODE (decl) == FUNCTION_DECL
          && !(DECL_CONTEXT (decl) && TYPE_P (DECL_CONTEXT (decl)))))
    declare_entity (decl);
}

static void
on_type (void *data, void *)
{
  static std::unordered_set<unsigned> done;
  tree type = (tree)data;

  if (type && RECORD_OR_UNION_TYPE_P (type) && COMPLETE_TYPE_P (type)
      && kinds_are_listening () && done.insert (TYPE_UID (type)).second)
    declare_members (TYPE_MAIN_VARIANT (type));
}

/* No event comes between a function's attributes and its body, or before an
   initialiser, but these two target hooks do.  */

static void (*next_set_current_function) (tree);
static void (*next_insert_attributes) (tree, tree *);

static void
set_current_function (tree function)
{
  /* After an instantiation within its body, a template becomes current again
     before processing_template_decl is restored.  */
  static std::unordered_set<unsigned> templates;

  next_set_current_function (function);
  if (is_parsing && !is_plain_compilation ())
    request_markers (function);
  if (!function || DECL_INITIAL (function) != error_mark_node)
    return;
  if (is_cxx () && processing_template_decl)
    {
      templates.insert (DECL_UID (function));
      /* Calls to a template's instances are parsed long before those have
         bodies to instrument.  */
      if (is_parsing && !seen_error () && !is_plain_compilation ())
        foresee_probes (function);
    }
  if (!kinds_are_listening () || templates.count (DECL_UID (function)))
    return;
  restore_parameter_attributes (function);
  declare_entity (function);
  for (tree parameter = DECL_ARGUMENTS (function); parameter;
       parameter = DECL_CHAIN (parameter))
    if (DECL_CONTEXT (parameter) == function)
      declare_entity (parameter);
  set_disguises (is_c () ? DISGUISES_ON : DISGUISES_OFF);
}

/* Return true if the initialiser of the local VARIABLE may have to be a
   constant expression.  C++ folds nothing else before it is instrumented.  */
static bool
may_need_constant (tree variable)
{
  return TREE_STATIC (variable)
         || (is_cxx ()
             && (TREE_READONLY (variable)
                 || TYPE_READONLY (TREE_TYPE (variable))
                 || DECL_DECLARED_CONSTEXPR_P (variable)
                 || DECL_DECLARED_CONSTEXPR_P (current_function_decl)
                 || DECL_LAMBDA_FUNCTION_P (current_function_decl)));
}

static void
insert_attributes (tree node, tree *attributes)
{
  next_insert_attributes (node, attributes);
  if (TREE_CODE (node) == FUNCTION_DECL && !current_function_decl
      && !DECL_IS_UNDECLARED_BUILTIN (node))
    function_location = DECL_SOURCE_LOCATION (node);
  if (!kinds_are_listening ())
    return;
  if (VAR_P (node) && current_function_decl)
    {
      open_initialisers.push_back (may_need_constant (node) ? DISGUISES_OFF
                                                            : DISGUISES_ON);
      update_disguises ();
    }
  /* C++ raises no event for a typedef.  */
  else if (is_cxx () && TREE_CODE (node) == TYPE_DECL)
    declare_entity (node);
}

static void
on_body (void *data, void *)
{
  tree function = (tree)data;
  const temp_override<location_t> place (DECL_SOURCE_LOCATION (function));

  if (is_c () && DECL_IN_SYSTEM_HEADER (function))
    DECL_SOURCE_LOCATION (function) = function_location;
  open_initialisers.clear ();
  set_disguises (DISGUISES_OFF);
  restore_markers (function);
  instrument_with_nested (function);
  forget_c_operands ();
}

/* Other front ends raise no events, but keep all their bodies to the end.  */
static void
instrument_all ()
{
  std::vector<tree> functions;
  varpool_node *variable;
  cgraph_node *node;

  FOR_EACH_VARIABLE (variable)
    if (kinds_are_listening ())
      declare_entity (variable->decl);
  FOR_EACH_FUNCTION (node)
    functions.push_back (node->decl);
  for (tree function : functions)
    instrument_function (function);
}

static void (*next_parse_file) ();
static void (*after_parsing) ();

static void
parse_file ()
{
  /* A precompiled header has to serve compilations without the plugin.  */
  is_parsing = !(is_c_family () && pch_file);
  next_parse_file ();
  request_markers (NULL_TREE);
  if (!is_c_family ())
    instrument_all ();
  release_all ();
  if (kinds_are_listening ())
    {
      note_precompiled_header ();
      call_kinds (&kind::finish);
      after_parsing ();
    }
  is_parsing = false;
}

/* The preprocessor is set up, and has read nothing yet.  */
static void
on_pragmas (void *, void *)
{
  /* Under -save-temps the second run takes no directives.  */
  if (options.model->macro && !cpp_get_options (parse_in)->preprocessed)
    cpp_define (parse_in, options.model->macro);
  avoid_precompiled_headers ();
  if (!is_plain_compilation ())
    call_kinds (&kind::start);
  declare_config_dependencies ();
}

void
register_front_end (void (*finished) ())
{
  after_parsing = finished;
  on_event (PLUGIN_ATTRIBUTES,
            [] (void *, void *) { register_attributes (); });
  if (is_link_time ())
    return;
  on_event (PLUGIN_PRAGMAS, on_pragmas);
  on_event (PLUGIN_FINISH_DECL, on_declaration);
  on_event (PLUGIN_FINISH_TYPE, on_type);
  on_event (PLUGIN_PRE_GENERICIZE, on_body);
  next_parse_file = lang_hooks.parse_file;
  lang_hooks.parse_file = parse_file;
  next_set_current_function = targetm.set_current_function;
  targetm.set_current_function = set_current_function;
  next_insert_attributes = targetm.insert_attributes;
  targetm.insert_attributes = insert_attributes;
}
