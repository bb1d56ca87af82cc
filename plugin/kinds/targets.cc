/* count_targets, targets=: the functions that indirect calls reach.  */

#include "plugin/emit/identities.h"
#include "plugin/emit/symbols.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/probes.h"
#include "plugin/frontend/syntax.h"
#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/kinds.h"
#include "plugin/options/attributes.h"

static void
declare (tree decl)
{
  if (is_function_pointer (decl))
    hold_if_target (targets_kind, decl);
}

/* Return the place of the pointer through which CALL goes to TARGET, or null
   if the call is direct.  */
static tree *
pointer_of (tree call, tree target)
{
  tree callee = strip (callee_of (call));

  if (TREE_CODE (callee) == OBJ_TYPE_REF)
    return &OBJ_TYPE_REF_EXPR (callee);
  return TREE_CODE (target) == FUNCTION_DECL ? NULL : &callee_of (call);
}

static void
instrument (const body &body)
{
  hash_set<tree> done;

  for_each_call (
      targets_kind, body,
      [&] (tree *call, tree target, const selection &chosen,
           location_t location) {
        tree *pointer = pointer_of (*call, target);

        if (!pointer || done.add (*call))
          return;

        counter counter = target_counter (GROUP_TARGETS, target, chosen);
        counter.location = UNKNOWN_LOCATION;

        const uint32_t site
            = add_site (counter, SHAPE_TARGETS, body.function, location);
        const auto probe = [=] (tree saved) {
          return service_probe (
              SERVICE_TARGET, site,
              { build1 (NOP_EXPR, pointer_sized_int_node, saved) });
        };
        /* The callee is evaluated first, and an argument may then throw.  */
        *pointer = tap (*pointer, [&] (tree saved) {
          return probe_after_arguments (*call, probe (saved)) ? void_node
                                                              : probe (saved);
        });
      });
}

static void
finish ()
{
  name_functions ();
  keep_functions_apart ();
}

kind targets_kind
    = { .attribute = "count_targets",
        .subjects = ON_FUNCTION | ON_FUNCTION_POINTER | ON_STRUCT,
        .counts_uses = true,
        .groups = IN_GROUP (TARGETS),
        .option = "targets",
        .help
        = "the functions reached by calls through pointers and virtual calls",
        .declare = declare,
        .instrument = instrument,
        .finish = finish };
