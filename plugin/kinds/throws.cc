/* throws=: each throw in a function, by the type that it throws.  */

#include "plugin/frontend/names.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"

/* Return the place of the call in which THROWING ends.  Any others belong to
   throws within its operand.  */
static tree *
final_call (tree throwing)
{
  tree *call = NULL;

  walk_code (&TREE_OPERAND (throwing, 0), [&] (tree *t) {
    tree callee = TREE_CODE (*t) == CALL_EXPR ? get_callee_fndecl (*t) : NULL;
    if (callee && has_prefix (callee, gcc_names::throwers))
      call = t;
  });
  return call;
}

/* The second argument of CALL is the address of a type_info, whose name leads
   back to its type.  */
static std::string
thrown_by (tree call)
{
  if (argument_count (call) == 0)
    return "(rethrow)";
  return type_name (TREE_TYPE (
      DECL_NAME (TREE_OPERAND (strip (*argument_of (call, 1)), 0))));
}

static void
instrument (const body &body)
{
  const selection chosen = select (throws_kind, body);
  hash_set<tree> done;
  call_prober prober;

  if (!chosen)
    return;
  note_matches (chosen);
  walk_code (body.code, [&] (tree *t) {
    if (TREE_CODE (*t) != THROW_EXPR || is_implicit_throw (*t)
        || done.add (*t))
      return;
    if (tree *call = final_call (*t))
      prober.add (call, [&] {
        return count_probe ({ GROUP_THROWS, thrown_by (*call) }, body,
                            EXPR_LOCATION (*t));
      });
  });
}

kind throws_kind = { .subjects = ON_FUNCTION,
                     .groups = IN_GROUP (THROWS),
                     .option = "throws",
                     .help = "each throw in these functions, by type",
                     .instrument = instrument };
