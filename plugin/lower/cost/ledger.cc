/* The slots and links of the current function's node.

   Whether a callee counts its own cost is seldom known here.  So a call by a
   symbol is charged to the group "outside" unless it surely does, and each
   function lists its symbols in the table.  The reader leaves out the calls to
   those that have run.  A call through a pointer is counted as outside, and a
   callee that counts cost takes that back: see abi/nodes.h.  */

#include "plugin/lower/cost/ledger.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/sites.h"
#include "plugin/emit/slots.h"
#include "plugin/lower/cost/authors.h"
#include "plugin/lower/cost/machine.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/lower/stacks/regions.h"

/* By the UID of a function, the public ifuncs that may stand for it.  */
static std::multimap<unsigned, std::string> ifunc_symbols;

void
find_ifunc_targets ()
{
  cgraph_node *node;
  ipa_ref *use;

  FOR_EACH_FUNCTION (node)
    if (node->ifunc_resolver && node->alias && node->analyzed
        && TREE_PUBLIC (node->decl))
      for (unsigned i = 0;
           node->get_alias_target ()->iterate_reference (i, use); i++)
        ifunc_symbols.emplace (
            DECL_UID (use->referred->ultimate_alias_target ()->decl),
            symbol_of (node->decl));
}

/* Enter each symbol by which other units may call NODE.  */
static void
add_entrances (cgraph_node *node, uint32_t slot)
{
  const auto ifuncs = ifunc_symbols.equal_range (DECL_UID (node->decl));
  ipa_ref *alias;

  if (TREE_PUBLIC (node->decl))
    add_entrance (symbol_of (node->decl), slot);
  for (auto ifunc = ifuncs.first; ifunc != ifuncs.second; ++ifunc)
    add_entrance (ifunc->second, slot);
  FOR_EACH_ALIAS (node, alias)
  add_entrances (as_a<cgraph_node *> (alias->referring), slot);
}

/* Return true if CALLEE is this unit's own, and will count its cost.  */
static bool
is_surely_inside (tree callee)
{
  cgraph_node *node = callee ? cgraph_node::get (callee) : NULL;

  if (!node || !decl_binds_to_current_def_p (callee))
    return false;
  node = node->function_symbol ();
  return node->definition && author_of (node->decl);
}

uint32_t
ledger::new_slots (uint32_t count)
{
  return allocate_slots (count) - m_first_slot;
}

/* Return the first of COUNT new slots, which counts for SITE.  */
uint32_t
ledger::new_slot_for (uint32_t site, uint32_t count)
{
  const uint32_t slot = new_slots (count);

  charge_slot (m_first_slot + slot, { site, 1 });
  return slot;
}

void
ledger::enter_call (const rtx_insn *call, stretch_charges &charges)
{
  const callee callee = callee_of (call);
  const origin origin = origin_at (INSN_LOCATION (call));
  const bool is_outside = origin.author && !callee.is_runtime
                          && !is_surely_inside (callee.function);
  extras &extras = m_extras[call];

  if (is_outside && !callee.symbol)
    {
      extras.indirect
          = new_slot_for (outside_site (origin, NULL, SHAPE_OUTSIDE_CALLS),
                          INDIRECT_SLOT_COUNT);
      extras.link = m_links.size ();
      m_links.insert (m_links.end (), { origin.path, origin.path,
                                        LINK_HAS_SLOTS | extras.indirect });
      return;
    }

  const auto link = m_direct_links.emplace (
      std::make_pair (origin.path, callee.symbol ? callee.symbol : ""),
      m_links.size ());
  if (link.second)
    m_links.push_back (origin.path);
  extras.link = link.first->second;
  if (!is_outside)
    return;
  charges.weights[outside_site (origin, callee.symbol, SHAPE_OUTSIDE_CALLS)]++;
  extras.byte_source = byte_count_of (callee.symbol);
  if (extras.byte_source.size != byte_count::NOWHERE)
    extras.bytes = new_slot_for (
        outside_site (origin, callee.symbol, SHAPE_OUTSIDE_BYTES));
}

void
ledger::enter_repetition (const rtx_insn *insn)
{
  const origin origin = origin_at (INSN_LOCATION (insn));

  if (origin.author)
    m_extras[insn].repeats = new_slot_for (instruction_site (origin), 2);
}

ledger::ledger (machine_body &body, const std::vector<stretch> &stretches)
    : region (new_region ()), m_first_slot (allocate_slots (COST_OWN_SLOTS))
{
  std::vector<stretch_charges> charges (stretches.size ());

  for (const stretch &run : stretches)
    m_stretch_slots.push_back (run.has_add ? new_slots (1) : TABLE_NONE);
  for (size_t i = 0; i < stretches.size (); i++)
    {
      const std::vector<point> &points = body.points (stretches[i].block);

      for (const size_t addend : stretches[i].addends)
        charges[i].slots.push_back (m_first_slot + slot_of (addend));
      for (size_t at = stretches[i].first; at < stretches[i].end; at++)
        if (CALL_P (points[at].next))
          enter_call (points[at].next, charges[i]);
        else if (the_machine->repetition_of (points[at].next)
                 != repetition::NONE)
          enter_repetition (points[at].next);
    }
  lay_out_region (region, REGION_OF_COST, own_frame (), m_first_slot,
                  fence_slots () - m_first_slot, m_links);
  add_entrances (cgraph_node::get (cfun->decl), m_first_slot);
  weigh_later (body, stretches, std::move (charges));
}

const extras &
ledger::extras_of (const rtx_insn *insn) const
{
  static const extras none;
  const auto entry = m_extras.find (insn);

  return entry == m_extras.end () ? none : entry->second;
}
