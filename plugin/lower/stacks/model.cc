/* The model for stacks, which turns marks into the code that abi/nodes.h
   sketches.  A function without a node passes on the link that it was given.
 */

#include "plugin/lower/stacks/model.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/startup.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/services.h"
#include "plugin/lower/slabs/access.h"
#include "plugin/lower/slabs/model.h"
#include "plugin/lower/stacks/blocks.h"
#include "plugin/lower/stacks/exits.h"
#include "plugin/lower/stacks/node-access.h"
#include "plugin/lower/stacks/openmp.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/lower/tuning/reuse.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/support/roots.h"

static const size_t link_word = WORD_OF (stack_words, link);

/* The name of a link under which tail recursion enters a function again.  */
static const char reentry_name[] = "dyncount_reentry";

namespace
{

/* The node and the links of the current function.  */
class function_links
{
public:
  function_links ();

  /* The variable that holds the base of the function's slots.  */
  tree
  base () const
  {
    return m_own.base;
  }

  /* Return code that makes the node this thread's again.  */
  gimple_seq build_reclaim () const;

  /* Insert what finds the node of PROBE's site.  Return its base.  */
  tree find_site_node (gimple *probe);

  /* Lower the marks, once all the slots have been given out.  */
  void finish ();

private:
  uint32_t offset_of (link_identity link);

  const node_variables m_own;
  const uint32_t m_region, m_first_slot;
  std::map<link_identity, uint32_t> m_indices;
  std::vector<uint32_t> m_paths;
};

}

function_links::function_links ()
    : m_own (new_node_variables ()),
      m_region (statements (is_entry_mark).empty () ? TABLE_NONE
                                                    : new_region ()),
      m_first_slot (fence_slots ())
{
}

uint32_t
function_links::offset_of (link_identity link)
{
  const auto entry = m_indices.emplace (link, m_paths.size ());

  if (entry.second)
    m_paths.push_back (link.first);
  return link_offset (entry.first->second);
}

gimple_seq
function_links::build_reclaim () const
{
  gimple_seq code = NULL;

  reclaim_node (&code, m_own, m_region);
  return code;
}

tree
function_links::find_site_node (gimple *probe)
{
  const uint32_t site = service_site (probe);
  const node_variables found = new_node_variables ();
  gimple_seq code = NULL;

  /* The site gets a link of its own, as no callee's number is that of a placed
     site.  */
  find_node (&code, found, region_of_site (site), m_own.node,
             offset_of ({ unplace (site).path, site }));
  insert_before (probe, code);
  return found.base;
}

/* Return true if MARK runs once, before any call.  Tail recursion may have put
   it in a loop.  */
static bool
is_at_start (const gimple *mark)
{
  return single_pred_p (gimple_bb (mark))
         && single_pred (gimple_bb (mark))->index == ENTRY_BLOCK;
}

void
function_links::finish ()
{
  const std::vector<gimple *> links = statements (is_link_mark);
  /* The first goes back at the exits, and the second has the function's stack.
   */
  tree entry_link = make_ssa_name (ptr_type_node);
  tree given_link = inherited_link_offset () < 0
                        ? entry_link
                        : make_ssa_name (ptr_type_node);
  gimple_seq start = NULL;

  for (gimple *mark : statements (is_entry_mark))
    {
      tree link = is_at_start (mark)
                      ? given_link
                      : make_temp_ssa_name (ptr_type_node, NULL, reentry_name);
      gimple_seq code = NULL;

      if (link != given_link)
        load_given_link (&code, link);
      find_node (&code, m_own, m_region, link);
      replace_statement (mark, code);
    }
  if (!links.empty ())
    restore_link_at_exits (entry_link);
  for (gimple *mark : links)
    {
      gimple_seq code = NULL;

      recover_from_jumps (&code);
      if (m_region == TABLE_NONE)
        store_word (&code, link_word, given_link);
      else
        store_word (&code, link_word, m_own.node,
                    offset_of (mark_link (mark)));
      replace_statement (mark, code);
    }

  load_word (&start, link_word, entry_link);
  if (given_link != entry_link)
    load_given_link (&start, given_link);
  insert_at_entry (start);

  const uint32_t slot_count = fence_slots () - m_first_slot;
  if (m_region != TABLE_NONE)
    lay_out_region (m_region, REGION_OF_MARKS, own_frame (), m_first_slot,
                    slot_count, m_paths);
  explain (NULL, "stacks: a node has %u slots and %zu links", slot_count,
           m_paths.size ());
}

static bool
lower_link_reads ()
{
  const std::vector<gimple *> reads = statements (is_link_read);

  for (gimple *read : reads)
    {
      gimple_seq code = NULL;

      if (gimple_call_lhs (read))
        fetch_link (&code, gimple_call_lhs (read));
      replace_statement (read, code);
    }
  return !reads.empty ();
}

static bool
lower_counts ()
{
  if (may_run_in_resolver (cfun->decl))
    return lower_in_resolver ();
  if (!any_statement (may_change_thread))
    promise_to_stay_attached ();
  if (!any_statement (needs_base) && !any_statement (is_entry_mark)
      && !any_statement (is_link_mark))
    return lower_services (nullptr);
  fix_new_paths ();

  function_links links;
  const increments increments = tuned_increments ();
  establish ({ .action = "reclaim the node",
               .is_needed_by = is_mark,
               .is_ended_by = may_change_thread,
               .build = [&] { return links.build_reclaim (); },
               .holds_at_entry = false });
  lower_marks (increments, links.base (), build_add);
  lower_services (
      [&] (gimple *probe) { return links.find_site_node (probe); });
  links.finish ();
  return true;
}

static bool
lower_function ()
{
  const bool has_changed = lower_counts ();

  return lower_link_reads () || has_changed;
}

/* Return a variable that always has the link under which the current function,
   which has been lowered, was last entered.  */
static tree
late_link_variable ()
{
  static unsigned function_uid;
  static tree variable;

  if (variable && function_uid == DECL_UID (cfun->decl))
    return variable;
  function_uid = DECL_UID (cfun->decl);
  variable = keep (
      create_tmp_var (build_qualified_type (ptr_type_node, TYPE_QUAL_VOLATILE),
                      "dyncount_link"));
  TREE_THIS_VOLATILE (variable) = TREE_SIDE_EFFECTS (variable) = true;

  unsigned i;
  tree link;
  FOR_EACH_SSA_NAME (i, link, cfun)
  if (SSA_NAME_IDENTIFIER (link)
      && id_equal (SSA_NAME_IDENTIFIER (link), reentry_name)
      && gimple_bb (SSA_NAME_DEF_STMT (link)))
    {
      gimple_stmt_iterator at = gsi_for_stmt (SSA_NAME_DEF_STMT (link));
      gsi_insert_after (&at, gimple_build_assign (variable, link),
                        GSI_SAME_STMT);
    }

  gimple_seq start = NULL;
  link = make_ssa_name (ptr_type_node);
  load_given_link (&start, link);
  gimple_seq_add_stmt (&start, gimple_build_assign (variable, link));
  insert_at_entry (start);
  return variable;
}

/* The function's node is laid out by now, and may not have been found yet
   where MARK stands.  So the count gets a region of its own, which enters the
   same frame.  */
static void
lower_late_mark (gimple *mark)
{
  if (may_run_in_resolver (cfun->decl))
    return slab_model.lower_late_mark (mark);

  const uint32_t region = new_region (), slot = fence_slots ();
  const node_variables found
      = { make_ssa_name (ptr_type_node), make_ssa_name (ptr_type_node) };
  tree link = make_ssa_name (ptr_type_node);
  gimple_seq code = gimple_build_assign (link, late_link_variable ());

  find_node (&code, found, region, link);
  insert_before (mark, code);
  fix_path (mark);
  lower_mark (mark, found.base, build_add);
  lay_out_region (region, REGION_OF_MARKS, own_frame (), slot,
                  fence_slots () - slot, {});
}

static void
prepare_body (gimple_seq body)
{
  hand_down_links (body);
  locate_calls (body);
}

void
define_stack_access (tree *introductions)
{
  define_regions (introductions);
  define_slab_access (introductions);
}

const model stack_model
    = { /* A function needs a landing pad, which is then still simple to add.
         */
        .lowers_before = gcc_names::resume_lowering_pass,
        .add_passes = register_path_passes,
        .prepare_body = prepare_body,
        .prepare_for_lto = fix_paths,
        .lower_function = lower_function,
        .lower_late_mark = lower_late_mark,
        .emit_unit = [] { emit_hosted_unit (define_stack_access); }
      };
