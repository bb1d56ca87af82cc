/* What the tunings need to know about marks and the code around them.  */

#include "plugin/lower/marks.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"

/* Greater amounts are added as they are, so that weights cannot overflow.  */
enum
{
  WEIGHT_LIMIT = 256
};

increments
find_increments ()
{
  increments found;
  basic_block block;

  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
      {
        gimple *stmt = gsi_stmt (at);
        if (!is_mark (stmt) || mark_run (stmt)
            || !tree_fits_uhwi_p (mark_operand (stmt)))
          continue;
        const uint64_t amount = tree_to_uhwi (mark_operand (stmt));
        if (amount > 0 && amount <= WEIGHT_LIMIT)
          found[stmt] = { { mark_site (stmt), (uint32_t)amount } };
      }
  return found;
}

increments
tuned_increments ()
{
  increments increments = find_increments ();

  /* At -O0 it matters more that a crash leaves the later lines uncounted.  */
  if (optimize && is_tuned (TUNING_MERGE))
    merge_increments (increments);
  if (is_tuned (TUNING_DERIVE))
    derive_increments (increments);
  return increments;
}

void
add_charges (charges &total, const charges &more)
{
  for (const charge &extra : more)
    {
      const auto place = std::lower_bound (total.begin (), total.end (),
                                           charge{ extra.site, 0 });
      if (place != total.end () && place->site == extra.site)
        place->weight += extra.weight;
      else
        total.insert (place, extra);
    }
}

bool
is_barrier (gimple *stmt)
{
  if (is_mark (stmt) || gimple_clobber_p (stmt))
    return false;
  if (stmt_could_throw_p (cfun, stmt))
    return true;
  if (const gcall *call = dyn_cast<const gcall *> (stmt))
    {
      /* Nothing may follow a tail call.  */
      if (gimple_call_tail_p (call) || gimple_call_noreturn_p (call))
        return true;
      return is_real_call (stmt) && !needs_base (stmt)
             && gimple_has_side_effects (stmt);
    }
  return gimple_has_side_effects (stmt);
}

void
remove_increment (increments &increments, gimple *mark)
{
  gimple_stmt_iterator at = gsi_for_stmt (mark);

  increments.erase (mark);
  gsi_remove (&at, true);
}

double
frequency (basic_block block)
{
  return block->count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (cfun)->count)
      .to_double ();
}

double
frequency (edge e)
{
  return frequency (e->src)
         * (e->probability.initialized_p ()
                ? e->probability.to_reg_br_prob_base ()
                      / double (REG_BR_PROB_BASE)
                : 1.0 / EDGE_COUNT (e->src->succs));
}

std::vector<basic_block>
reverse_postorder ()
{
  std::vector<int> indices (n_basic_blocks_for_fn (cfun));
  std::vector<basic_block> blocks;

  indices.resize (
      pre_and_rev_post_order_compute_fn (cfun, NULL, indices.data (), false));
  for (int index : indices)
    blocks.push_back (BASIC_BLOCK_FOR_FN (cfun, index));
  return blocks;
}

basic_block
twin_of (basic_block block, const std::function<size_t (basic_block)> &rank,
         const std::function<bool (basic_block)> &is_passable)
{
  const size_t region_limit = 32;
  std::map<size_t, basic_block> frontier;
  std::unordered_set<basic_block> region;

  while (region.size () < region_limit)
    {
      region.insert (block);
      for (edge e : block->succs)
        if (rank (e->dest) <= rank (block))
          return NULL;
        else
          frontier[rank (e->dest)] = e->dest;

      block = frontier.begin ()->second;
      frontier.erase (frontier.begin ());
      for (edge e : block->preds)
        if (!region.count (e->src))
          return NULL;
      if (frontier.empty ())
        return block;
      if (!is_passable (block))
        return NULL;
    }
  return NULL;
}
