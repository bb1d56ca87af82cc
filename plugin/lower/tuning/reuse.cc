/* reuse: finding the thread's counters no more often than is needed.

   This is partial redundancy elimination over facts such as that the thread
   has a slab, or that the base is in its variable.  Counts need them, and
   calls end them, since a fibre may return on another thread.  A fact is
   established just before a statement that needs and lacks it, or on earlier
   edges where that is estimated to be cheaper, as before a loop.  */

#include "plugin/lower/tuning/reuse.h"

#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"

namespace
{

/* Establishing a fact early must be estimated to cost at most this much of
   what it saves.  */
const double WORTHWHILE = 0.9;

/* Enough for the chance of a need to settle through nested loops.  */
const int ESTIMATE_SWEEPS = 3;

struct block_facts
{
  bool starts_with_need = false;
  bool is_transparent = true; /* Nothing in it needs or ends the fact.  */
  bool holds_at_end = false;  /* If it is not transparent.  */
  bool holds_at_start = false;
  /* The chance, at its start, of a need before the fact would end.  */
  double demand = 0;
};

class placer
{
public:
  explicit placer (const fact &fact)
      : m_fact (fact), m_order (reverse_postorder ()),
        m_blocks (last_basic_block_for_fn (cfun))
  {
  }

  /* Return the statements inserted.  */
  std::unordered_set<gimple *> run ();

private:
  block_facts &
  facts (basic_block block)
  {
    return m_blocks[block->index];
  }

  void survey (basic_block block);
  void estimate_demand ();
  bool holds_on (edge e);
  bool should_hold_at_start (basic_block block);
  void solve ();
  gimple_seq build ();

  const fact &m_fact;
  const std::vector<basic_block> m_order;
  std::vector<block_facts> m_blocks;
  std::unordered_set<gimple *> m_inserted;
};

}

void
placer::survey (basic_block block)
{
  block_facts &info = facts (block);

  for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
    {
      if (m_fact.is_needed_by (gsi_stmt (at)))
        {
          info.starts_with_need |= info.is_transparent;
          info.is_transparent = false;
          info.holds_at_end = true;
        }
      if (m_fact.is_ended_by (gsi_stmt (at)) || is_entry_mark (gsi_stmt (at)))
        {
          info.is_transparent = false;
          info.holds_at_end = is_entry_mark (gsi_stmt (at));
        }
    }
  info.demand = info.starts_with_need;
  info.holds_at_start = is_tuned (TUNING_REUSE);
}

void
placer::estimate_demand ()
{
  for (int sweep = 0; sweep < ESTIMATE_SWEEPS; sweep++)
    for (auto block = m_order.rbegin (); block != m_order.rend (); ++block)
      if (facts (*block).is_transparent && frequency (*block) > 0)
        {
          double demand = 0;
          for (edge e : (*block)->succs)
            demand += frequency (e) * facts (e->dest).demand;
          facts (*block).demand = demand / frequency (*block);
        }
}

bool
placer::holds_on (edge e)
{
  const block_facts &source = facts (e->src);

  if (e->src->index == ENTRY_BLOCK)
    return m_fact.holds_at_entry;
  return !(e->flags & EDGE_COMPLEX)
         && (source.is_transparent ? source.holds_at_start
                                   : source.holds_at_end);
}

bool
placer::should_hold_at_start (basic_block block)
{
  bool is_free = true;
  double cost = 0;

  for (edge e : block->preds)
    if (e->flags & EDGE_COMPLEX)
      return false;
    else if (!holds_on (e))
      {
        is_free = false;
        cost += frequency (e) * (EDGE_CRITICAL_P (e) ? 2 : 1);
      }
  return is_free
         || (optimize
             && cost < WORTHWHILE * frequency (block) * facts (block).demand);
}

/* Start by assuming the fact everywhere, and give it up until that is
   stable.  */
void
placer::solve ()
{
  for (bool has_changed = true; has_changed;)
    {
      has_changed = false;
      for (basic_block block : m_order)
        if (facts (block).holds_at_start && !should_hold_at_start (block))
          {
            facts (block).holds_at_start = false;
            has_changed = true;
          }
    }
}

gimple_seq
placer::build ()
{
  gimple_seq code = m_fact.build ();

  m_inserted.insert (gimple_seq_first_stmt (code));
  return code;
}

std::unordered_set<gimple *>
placer::run ()
{
  for (basic_block block : m_order)
    survey (block);
  estimate_demand ();
  solve ();

  for (basic_block block : m_order)
    {
      bool holds = facts (block).holds_at_start;

      if (holds)
        for (edge e : block->preds)
          if (!holds_on (e))
            {
              gcc_assert (!(e->flags & EDGE_COMPLEX));
              explain (NULL,
                       "reuse: %s on the edge from bb %d to bb %d, which "
                       "costs less than at the uses beyond it",
                       m_fact.action, e->src->index, block->index);
              gsi_insert_seq_on_edge (e, build ());
            }
      for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
        {
          if (!holds && m_fact.is_needed_by (gsi_stmt (at)))
            {
              explain (gsi_stmt (at),
                       "reuse: %s here: some path has not done so since the "
                       "entry or a call",
                       m_fact.action);
              gsi_insert_seq_before (&at, build (), GSI_SAME_STMT);
              holds = is_tuned (TUNING_REUSE);
            }
          if (m_fact.is_ended_by (gsi_stmt (at)))
            holds = false;
          holds |= is_entry_mark (gsi_stmt (at));
        }
    }
  gsi_commit_edge_inserts ();
  return m_inserted;
}

std::unordered_set<gimple *>
establish (const fact &fact)
{
  return placer (fact).run ();
}

/* The UIDs of the functions that have made this promise.  */
static std::unordered_set<unsigned> staying;

void
promise_to_stay_attached ()
{
  /* The linker may choose another unit's copy of an inline function.  */
  if (is_tuned (TUNING_TRUST) && decl_binds_to_current_def_p (cfun->decl))
    staying.insert (DECL_UID (cfun->decl));
}

static bool
stays_attached (tree function)
{
  cgraph_node *node = cgraph_node::get (function);

  /* A weak alias may come to stand for another function.  */
  return node && decl_binds_to_current_def_p (function)
         && staying.count (DECL_UID (node->ultimate_alias_target ()->decl));
}

bool
may_change_thread (gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    return gimple_asm_clobbers_memory_p (assembly);
  if (!is_real_call (stmt) || is_service_call (stmt)
      || !gimple_has_side_effects (stmt))
    return false;

  tree callee = gimple_call_fndecl (stmt);
  return !callee
         || !(stays_attached (callee)
              || (fndecl_built_in_p (callee)
                  && (gimple_call_flags (stmt) & ECF_LEAF)));
}
