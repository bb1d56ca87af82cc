/* cost: the machine instructions of every function.  It adds no probes, and
   plugin/lower/cost/ does the work once the code is finished.  */

#include "plugin/emit/identities.h"
#include "plugin/emit/sites.h"
#include "plugin/frontend/notes.h"
#include "plugin/kinds/kinds.h"
#include "plugin/lower/cost/authors.h"
#include "plugin/options/attributes.h"

static void
survey (const body &body)
{
  if (body.function != current_function_decl)
    attribute_code (current_function_decl, body.function);
}

/* Put in the attributes of FUNCTION what the link-time compiler will need.  */
static void
prepare_for_link_time (tree function)
{
  if (tree author = author_of (function))
    carry_identity (function, author);
  else
    DECL_ATTRIBUTES (function)
        = tree_cons (get_identifier (exclusion_attribute), NULL_TREE,
                     DECL_ATTRIBUTES (function));
}

static void
finish ()
{
  cgraph_node *node;

  if (counter_count () > 0)
    pending_notes.push_back ({ NOTE_PROBED_COST, "" });
  keep_functions_apart ();
  if (flag_generate_lto)
    FOR_EACH_DEFINED_FUNCTION (node)
      {
        prepare_for_link_time (node->decl);
        prepare_for_link_time (DECL_ORIGIN (node->decl));
      }
}

kind cost_kind = { .option = "cost",
                   .value = NULL,
                   .help = "machine instructions of the optimised code, by "
                           "function, line and stack",
                   .survey = survey,
                   .finish = finish };
