/* Finding the stretches, and choosing those that get an add.

   A stretch runs as often as its successors together, and as its predecessors,
   provided that each of those has no other neighbour on that side.  As in
   tuning/derive.cc, counts are only derived as sums, so that they hold in a
   thread that is running or was killed.  */

#include "plugin/lower/cost/stretches.h"

#include "plugin/lower/cost/calls.h"
#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"

namespace
{

/* Each addend repeats the terms of a stretch in the table.  */
const size_t ADDEND_LIMIT = 24;

/* New adds make the code larger, so they must save something.  */
const double WORTHWHILE = 0.9;

typedef std::vector<size_t> stretch_list;

class chooser
{
public:
  explicit chooser (machine_body &body);
  std::vector<stretch> run ();

private:
  void split (basic_block block);
  bool find_addends (size_t index, stretch_list &addends) const;
  bool derive (size_t index, const stretch_list &parts);
  void derive_from_successors (basic_block block);
  void derive_from_predecessors (basic_block block);

  machine_body &m_body;
  std::vector<stretch> m_stretches;
  /* For each stretch, those that sum to it, if it is derived.  */
  std::vector<stretch_list> m_parts;
  /* For each block, its first and last stretches.  */
  std::vector<size_t> m_first, m_last;
};

}

chooser::chooser (machine_body &body)
    : m_body (body), m_first (last_basic_block_for_fn (cfun)), m_last (m_first)
{
  for (basic_block block : body.blocks)
    split (block);
  m_parts.resize (m_stretches.size ());
}

void
chooser::split (basic_block block)
{
  const std::vector<point> &points = m_body.points (block);
  size_t first = 0;

  m_first[block->index] = m_stretches.size ();
  for (size_t i = 0; i < points.size (); i++)
    if (points[i].next && excursion_of (points[i].next) != GOES_ON)
      {
        m_stretches.push_back ({ block, first, i + 1, true, true, {} });
        first = i + 1;
      }
    else if (!points[i].next && (i > first || i == 0))
      m_stretches.push_back ({ block,
                               first,
                               i,
                               false,
                               i > first && !is_detour (points[first].next),
                               {} });
  m_last[block->index] = m_stretches.size () - 1;
}

/* Append the ADDENDS of the stretch with this INDEX.  Return false once they
   are too many.  */
bool
chooser::find_addends (size_t index, stretch_list &addends) const
{
  if (m_parts[index].empty ())
    addends.push_back (index);
  for (size_t part : m_parts[index])
    find_addends (part, addends);
  return addends.size () <= ADDEND_LIMIT;
}

/* Let the stretch with this INDEX be the sum of PARTS, if that saves adds.  An
   empty stretch has no add until one is needed here.  */
bool
chooser::derive (size_t index, const stretch_list &parts)
{
  stretch_list addends;
  double cost = 0;

  for (size_t part : parts)
    if (!find_addends (part, addends))
      return false;
  for (size_t addend : addends)
    if (addend == index)
      return false;
    else if (!m_stretches[addend].has_add)
      cost += frequency (m_stretches[addend].block);
  if (parts.empty ()
      || cost > WORTHWHILE * frequency (m_stretches[index].block))
    return false;
  for (size_t addend : addends)
    m_stretches[addend].has_add = true;
  m_stretches[index].has_add = false;
  m_parts[index] = parts;
  return true;
}

static bool
is_plain (const_edge e)
{
  return !(e->flags & EDGE_COMPLEX) && e->src->index != ENTRY_BLOCK
         && e->dest->index != EXIT_BLOCK;
}

static bool
has_plain_exits (basic_block block)
{
  for (edge e : block->succs)
    if (!is_plain (e))
      return false;
  return EDGE_COUNT (block->succs) > 0;
}

void
chooser::derive_from_successors (basic_block block)
{
  const size_t last = m_last[block->index];
  const auto is_passable = [&] (basic_block other) {
    return !m_stretches[m_first[other->index]].is_barred
           && has_plain_exits (other);
  };
  stretch_list parts;

  if (m_stretches[last].is_barred || !m_stretches[last].has_add
      || !has_plain_exits (block))
    return;
  for (edge e : block->succs)
    if (single_pred_p (e->dest))
      parts.push_back (m_first[e->dest->index]);

  basic_block twin = twin_of (
      block, [&] (basic_block other) { return m_first[other->index]; },
      is_passable);
  if (!(twin && derive (last, { m_first[twin->index] }))
      && parts.size () == EDGE_COUNT (block->succs))
    derive (last, parts);
}

void
chooser::derive_from_predecessors (basic_block block)
{
  stretch_list parts;

  for (edge e : block->preds)
    if (!is_plain (e) || !single_succ_p (e->src)
        || m_stretches[m_last[e->src->index]].is_barred)
      return;
    else
      parts.push_back (m_last[e->src->index]);
  if (m_stretches[m_first[block->index]].has_add)
    derive (m_first[block->index], parts);
}

std::vector<stretch>
chooser::run ()
{
  const std::vector<basic_block> &blocks = m_body.blocks;

  if (is_tuned (TUNING_DERIVE))
    {
      for (auto block = blocks.rbegin (); block != blocks.rend (); ++block)
        derive_from_successors (*block);
      for (basic_block block : blocks)
        derive_from_predecessors (block);
    }
  for (size_t i = 0; i < m_stretches.size (); i++)
    if (m_stretches[i].has_add || !m_parts[i].empty ())
      find_addends (i, m_stretches[i].addends);
  return std::move (m_stretches);
}

std::vector<stretch>
find_stretches (machine_body &body)
{
  return chooser (body).run ();
}
