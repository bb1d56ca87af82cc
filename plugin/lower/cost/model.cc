/* The model for cost.  Marks would change what GCC makes of the code, so this
   inserts nothing until all optimisation is over.  Then it adds assembly that
   counts each stretch in a node, and keeps the link as the model for stacks
   does.  The probes of other kinds become that model's code, less its links.

   Under -flto all this happens at link time.  */

#include "plugin/lower/cost/model.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/module.h"
#include "plugin/emit/sites.h"
#include "plugin/emit/startup.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/lower/cost/aarch64.h"
#include "plugin/lower/cost/authors.h"
#include "plugin/lower/cost/frame-words.h"
#include "plugin/lower/cost/personalities.h"
#include "plugin/lower/cost/placement.h"
#include "plugin/lower/cost/x86-64.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/slabs/model.h"
#include "plugin/lower/stacks/blocks.h"
#include "plugin/lower/stacks/model.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/options/attributes.h"
#include "plugin/support/pass.h"

/* Marks the function that tells the runtime that cost is missing.  */
#define COMPLAINT_ATTRIBUTE "dyncount complaint"

/* Return why the current function cannot be counted, or null.  */
static const char *
obstacle ()
{
  if (find_attribute ("naked", cfun->decl))
    return "it is naked";
  if (may_run_in_resolver (cfun->decl))
    return "it may run in an ifunc resolver";
  if (flag_split_stack || cfun->calls_eh_return)
    return "it changes stacks";
  return NULL;
}

static void
omit_function (const char *cause)
{
  tree function = DECL_ORIGIN (cfun->decl);

  /* GCC writes a resolver for target_clones, which nobody will miss.  */
  if (!DECL_ARTIFICIAL (function) || !may_run_in_resolver (function))
    cannot_count (selection (), DECL_SOURCE_LOCATION (function), function,
                  { NOTE_MEASURE, display_name (function), cause,
                    IN_GROUP (INSTRUCTIONS) });
}

static unsigned
make_room (function *)
{
  if (has_counted_code () && !obstacle ())
    reserve_frame_words ();
  return 0;
}

static unsigned
settle_room (function *)
{
  place_frame_words ();
  return 0;
}

/* Return the most that a call to the current function may do.  A change of
   thread matters only on a path that returns.  */
static excursion
excursion_of_function (machine_body &body)
{
  excursion most = mark_dfs_back_edges () ? MAY_STAY_AWAY : GOES_ON;

  for (basic_block block : body.blocks)
    for (const point &point : body.points (block))
      if (point.next)
        {
          const bool is_reclaimed
              = point.has_words
                && !(CALL_P (point.next) && SIBLING_CALL_P (point.next));
          const excursion limit = EDGE_COUNT (block->succs) == 0
                                      ? MAY_STAY_AWAY
                                  : is_reclaimed ? MAY_MOVE_AND_TELL
                                                 : MAY_MOVE_THREAD;

          most = std::max (most, std::min (limit, excursion_of (point.next)));
        }
  return most;
}

static unsigned
count_cost (function *)
{
  if (!has_counted_code ())
    return 0;
  if (const char *cause = obstacle ())
    return omit_function (cause), 0;

  machine_body body;
  if (!locate_frame_words (body))
    return omit_function ("its frame has no fixed layout"), 0;

  const std::vector<stretch> stretches = find_stretches (body);
  place_snippets (body, stretches, ledger (body, stretches));
  promise_excursion (excursion_of_function (body));
  return 0;
}

static unsigned
place_counts (function *)
{
  if (!in_lto_p && !may_run_in_resolver (cfun->decl))
    place_sites ();
  return 0;
}

static void
add_passes ()
{
  on_event (PLUGIN_START_UNIT, [] (void *, void *) {
    the_machine = TARGET_IS_X86_64 ? x86_64_machine () : aarch64_machine ();
  });
  on_event (PLUGIN_ALL_IPA_PASSES_END,
            [] (void *, void *) { find_ifunc_targets (); });
  make_frames_on_demand ([] (tree function) {
    return is_transparent (function) ? NULL_TREE : author_of (function);
  });
  add_pass (GIMPLE_PASS, "dyncount-paths", place_counts,
            PASS_POS_INSERT_BEFORE, gcc_names::first_pass_after_inlining);
  add_pass (RTL_PASS, "*dyncount-room", make_room, PASS_POS_INSERT_BEFORE,
            gcc_names::register_allocation_pass);
  add_pass (RTL_PASS, "*dyncount-words", settle_room, PASS_POS_INSERT_AFTER,
            gcc_names::spilling_pass);
  add_pass (RTL_PASS, "dyncount-cost", count_cost, PASS_POS_INSERT_BEFORE,
            gcc_names::alignment_pass);
  keep_inlined_blocks ();
  register_weighing_passes ();
}

/* A length that is a function's result can only be added after a real call. */
static void
keep_results ()
{
  for (gimple *stmt : statements (is_real_call))
    if (gimple_call_tail_p (as_a<gcall *> (stmt)) && gimple_call_fndecl (stmt)
        && byte_count_of (symbol_of (gimple_call_fndecl (stmt))).size
               == byte_count::RESULT)
      {
        gimple_call_set_tail (as_a<gcall *> (stmt), false);
        gimple_call_set_must_tail (as_a<gcall *> (stmt), false);
      }
}

static bool
lower_function ()
{
  const bool is_final = symtab->state >= EXPANSION;

  if (is_final && find_attribute (COMPLAINT_ATTRIBUTE, cfun->decl))
    {
      for (gimple *call : statements (is_real_call))
        replace_statement (call, gimple_build_nop ());
      return true;
    }
  if (is_final && has_counted_code ())
    keep_results ();
  if (in_lto_p)
    return slab_model.lower_function ();
  /* Inlined at link time, it would find its node under a stale link.  */
  if (!is_final && any_statement (needs_base)
      && !DECL_DISREGARD_INLINE_LIMITS (cfun->decl))
    DECL_UNINLINABLE (cfun->decl) = true;
  return stack_model.lower_function ();
}

/* Append to *CODE a call of a function that says that cost is missing.  If the
   plugin compiles that function, it leaves it empty.  */
static void
define_complaint (tree *code)
{
  tree function = new_function (private_name ("complain"), void_type_node);

  DECL_ATTRIBUTES (function)
      = tree_cons (get_identifier (COMPLAINT_ATTRIBUTE), NULL_TREE,
                   DECL_ATTRIBUTES (function));
  define_function (function, call_service (SERVICE_MISS_COST, {}), NULL_TREE);
  append (code, build_call_expr (function, 0));
}

static void
define_own (tree *introductions)
{
  if (symtab->state < EXPANSION)
    define_complaint (introductions);
  define_personalities ();
  define_stack_access (introductions);
}

static void
emit_unit ()
{
  if (symtab->state < EXPANSION)
    module_address ();
  resolve_symbols ();
  emit_hosted_unit (define_own);
}

const model cost_model
    = { .add_passes = add_passes,
        .prepare_body
        = [] (gimple_seq body) { stack_model.prepare_body (body); },
        .lower_function = lower_function,
        .lower_late_mark =
            [] (gimple *mark) {
              (in_lto_p ? slab_model : stack_model).lower_late_mark (mark);
            },
        .emit_unit = emit_unit };
