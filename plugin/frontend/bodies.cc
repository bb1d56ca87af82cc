/* Showing the kinds each body as the front end finishes it.  That is the last
   moment at which loops, whole conditions and calls to built-ins are as the
   user wrote them.  */

#include "plugin/frontend/bodies.h"

#include "plugin/frontend/authorship.h"
#include "plugin/frontend/folding.h"
#include "plugin/frontend/listening.h"
#include "plugin/frontend/markers.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/frontend/statements.h"
#include "plugin/frontend/walking.h"
#include "plugin/options/attributes.h"
#include "plugin/support/language.h"

static body
describe_body (tree function, tree holder)
{
  tree *code = &DECL_SAVED_TREE (holder);
  body body = {
    function, TREE_CODE (*code) == BIND_EXPR ? &BIND_EXPR_BODY (*code) : code,
    is_cxx () && DECL_LANG_SPECIFIC (function) && DECL_COROUTINE_P (function),
    is_generated (function)
        || (is_cxx () && DECL_DELETING_DESTRUCTOR_P (holder)),
    is_excluded (function) || is_library_wrapper (function)
  };

  /* Its callers are made after -fwhole-program has looked for them.  */
  if (is_program_clock (function))
    DECL_PRESERVE_P (function) = true;
  if (!body.is_excluded && find_attribute ("naked", function))
    {
      for (kind *kind : kind_table)
        if ((kind->subjects & ON_FUNCTION) && !kind->counts_uses)
          if (const selection chosen = select (*kind, body))
            cannot_count (chosen, DECL_SOURCE_LOCATION (function), function,
                          { NOTE_SUBJECT, display_name (function),
                            "it is naked", kind->groups });
      body.is_excluded = true;
    }
  return body;
}

/* Call each kind's HOOK on the code of HOLDER, which belongs to FUNCTION.  The
   two differ for the parts of a coroutine, and for a deleting destructor.  */
static void
apply_kinds (void (*kind::*hook) (const body &), tree function, tree holder)
{
  const unsigned long probes_before = probes_built ();
  const body body = describe_body (function, holder);
  tree outer_function = current_function_decl;

  current_function_decl = holder;
  if (hook == &kind::instrument)
    {
      survey_statements (body);
      call_kinds (&kind::survey, body);
    }
  call_kinds (hook, body);
  current_function_decl = outer_function;

  accept_own_errors ();
  /* The caches may hold forms of these trees from before.  */
  if (is_cxx ())
    clear_cv_and_fold_caches ();
  if (probes_built () != probes_before)
    protect_probes (&DECL_SAVED_TREE (holder));
}

/* Return the part of the coroutine RAMP that holds its body, or null.  */
static tree
find_actor (tree ramp)
{
  tree actor = NULL_TREE;

  walk_code (&DECL_SAVED_TREE (ramp), [&] (tree *t) {
    if (TREE_CODE (*t) == FUNCTION_DECL && DECL_LANG_SPECIFIC (*t)
        && DECL_COROUTINE_P (*t) && DECL_ARTIFICIAL (*t)
        && DECL_SAVED_TREE (*t)
        && (!actor || DECL_UID (*t) < DECL_UID (actor)))
      actor = *t;
  });
  return actor;
}

static void
instrument_coroutine_part (tree part)
{
  if (tree ramp = announced_coroutine (part))
    {
      apply_kinds (&kind::instrument, ramp, part);
      return;
    }
  if (!COROUTINE_ACTOR_IS_ANNOUNCED)
    if (tree actor = find_actor (part))
      {
        restore_markers (actor);
        apply_kinds (&kind::instrument, part, actor);
      }
  apply_kinds (&kind::surround, part, part);
}

/* A C inline definition need not have an external one, as long as every call
   is inlined.  Probes must not make it too large for that.  */
static void
keep_inlinable (tree function)
{
  if (opt_for_fn (function, optimize) && DECL_EXTERNAL (function)
      && DECL_DECLARED_INLINE_P (function)
      && (is_c () || find_attribute ("gnu_inline", function)))
    DECL_DISREGARD_INLINE_LIMITS (function) = true;
}

void
instrument_function (tree function)
{
  const unsigned long probes_before = probes_built ();

  if (!DECL_SAVED_TREE (function) || !kinds_are_listening ())
    return;
  if (is_cxx () && DECL_LANG_SPECIFIC (function)
      && (DECL_COROUTINE_P (function) || announced_coroutine (function)))
    instrument_coroutine_part (function);
  /* This variant of a destructor has code of its own, to free the object.  */
  else if (is_cxx () && DECL_DELETING_DESTRUCTOR_P (function))
    apply_kinds (&kind::instrument, DECL_CLONED_FUNCTION (function), function);
  /* The other variants of a constructor get copies of its probes, and a
     consteval function never runs.  */
  else if (!is_cxx ()
           || (!DECL_CLONED_FUNCTION_P (function)
               && !DECL_IMMEDIATE_FUNCTION_P (function)
               && !DECL_OMP_DECLARE_REDUCTION_P (function)))
    {
      if (is_cxx ())
        save_constexpr_body (function);
      apply_kinds (&kind::instrument, function, function);
      apply_kinds (&kind::surround, function, function);
    }
  if (probes_built () != probes_before)
    {
      make_impure (function);
      keep_inlinable (function);
    }
  if (probes_built () != probes_before || are_calls_held (function))
    hold_constexpr_calls (function);
  release_locals (function);
}

void
instrument_with_nested (tree function)
{
  instrument_function (function);
  if (cgraph_node *outer = is_c () ? cgraph_node::get (function) : NULL)
    for (cgraph_node *nested = first_nested_function (outer); nested;
         nested = next_nested_function (nested))
      instrument_with_nested (nested->decl);
}
