/* derive: a block runs as often as its outgoing edges together, and as its
   incoming ones.  So its charges can move to adds that are there anyway, or to
   colder places.

   Counts are only ever derived as sums.  A difference would save more adds,
   but read from a running thread it could be negative, or show events on a
   path that has never run.  */

#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/tuning/tuning.h"

namespace
{

enum
{
  /* These bound the time spent on one block, and the terms that it adds.  */
  LOOKAHEAD_LIMIT = 3,
  TERM_LIMIT = 1024
};

/* New adds make the code larger, so they must save this much.  */
const double WORTHWHILE = 0.6;

/* An add on a critical edge may cost a jump too.  */
const double SPLIT_PENALTY = 2;

struct block_ends
{
  /* Its first add if no barrier precedes it, and its last if none follows.  */
  gimple *head, *tail;
  bool is_clear; /* It has no barrier.  */
  size_t rank;   /* In reverse postorder.  */
};

class deriver
{
public:
  explicit deriver (increments &increments);
  void run ();

private:
  block_ends &
  ends (basic_block block)
  {
    return m_ends[block->index];
  }

  void survey (basic_block block);
  bool is_passable (basic_block block);
  basic_block twin_below (basic_block block);
  double cost_below (edge e, int lookahead);
  void charge_edge (edge e, const charges &charges);
  void charge_head (basic_block block, const charges &charges);
  charges take (basic_block block, gimple *mark, const std::string &whither);
  void sink (basic_block block);
  void hoist (basic_block block);

  increments &m_increments;
  std::vector<basic_block> m_order;
  std::vector<block_ends> m_ends;
  /* What goes on edges, in the order in which it was put there.  */
  std::vector<std::pair<edge, gimple *>> m_edge_marks;
  std::unordered_map<edge, gimple *> m_mark_on;
};

}

deriver::deriver (increments &increments)
    : m_increments (increments), m_order (reverse_postorder ()),
      m_ends (last_basic_block_for_fn (cfun))
{
  for (size_t i = 0; i < m_order.size (); i++)
    {
      survey (m_order[i]);
      ends (m_order[i]).rank = i;
    }
}

void
deriver::survey (basic_block block)
{
  block_ends &info = ends (block);

  info.head = info.tail = NULL;
  info.is_clear = true;
  for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
    if (m_increments.count (gsi_stmt (at)))
      {
        info.tail = gsi_stmt (at);
        if (info.is_clear && !info.head)
          info.head = info.tail;
      }
    else if (is_barrier (gsi_stmt (at)))
      {
        info.is_clear = false;
        info.tail = NULL;
      }
}

static bool
are_plain (vec<edge, va_gc> *edges)
{
  for (edge e : edges)
    if ((e->flags & EDGE_COMPLEX) || e->dest->index == EXIT_BLOCK
        || e->src->index == ENTRY_BLOCK || e->src == e->dest)
      return false;
  return !vec_safe_is_empty (edges);
}

/* Return true if whatever enters BLOCK leaves by one of its edges.  */
bool
deriver::is_passable (basic_block block)
{
  return ends (block).is_clear && are_plain (block->succs);
}

basic_block
deriver::twin_below (basic_block block)
{
  return twin_of (
      block, [this] (basic_block other) { return ends (other).rank; },
      [this] (basic_block other) { return is_passable (other); });
}

static double
cost_on (edge e)
{
  return frequency (e) * (EDGE_CRITICAL_P (e) ? SPLIT_PENALTY : 1);
}

/* Return how many more adds it would take to count E.  */
double
deriver::cost_below (edge e, int lookahead)
{
  if (!single_pred_p (e->dest))
    return m_mark_on.count (e) ? 0 : cost_on (e);
  if (ends (e->dest).head)
    return 0;
  if (lookahead == 0 || !is_passable (e->dest))
    return frequency (e);

  double cost = 0;
  for (edge next : e->dest->succs)
    cost += cost_below (next, lookahead - 1);
  return cost < WORTHWHILE * frequency (e) ? cost : frequency (e);
}

void
deriver::charge_edge (edge e, const charges &charges)
{
  gimple *&mark = m_mark_on[e];

  gcc_assert (!(e->flags & EDGE_COMPLEX));
  if (!mark)
    {
      mark = build_mark (charges.front ().site);
      m_edge_marks.emplace_back (e, mark);
    }
  add_charges (m_increments[mark], charges);
}

void
deriver::charge_head (basic_block block, const charges &charges)
{
  if (ends (block).head)
    {
      add_charges (m_increments[ends (block).head], charges);
      return;
    }

  gimple_stmt_iterator at = gsi_after_labels (block);
  gimple *mark = build_mark (charges.front ().site);
  gsi_insert_before (&at, mark, GSI_SAME_STMT);
  m_increments[mark] = charges;
  survey (block);
}

/* Remove MARK from BLOCK and return its charges, which are to go WHITHER.  */
charges
deriver::take (basic_block block, gimple *mark, const std::string &whither)
{
  const charges taken = m_increments[mark];

  if (wants_details ())
    explain (mark, "derive: %s moves to %s", describe_charges (taken).c_str (),
             whither.c_str ());
  remove_increment (m_increments, mark);
  survey (block);
  return taken;
}

/* Say why charges move to the WAYS of BLOCK, where new adds have this COST. */
static std::string
saving (const char *ways, double cost, basic_block block)
{
  return std::string ("the ways ") + ways + ", where new adds cost "
         + std::to_string (cost > 0 ? (int)(100 * cost / frequency (block))
                                    : 0)
         + "% of this one";
}

/* Move the last add of BLOCK to later blocks, if that saves adds.  */
void
deriver::sink (basic_block block)
{
  gimple *mark = ends (block).tail;

  if (!mark || !are_plain (block->succs)
      || m_increments[mark].size () * EDGE_COUNT (block->succs) > TERM_LIMIT)
    return;

  basic_block twin = twin_below (block);
  for (int i = 0; i < LOOKAHEAD_LIMIT && twin && !ends (twin).head; i++)
    twin = is_passable (twin) ? twin_below (twin) : NULL;
  if (twin && ends (twin).head)
    return charge_head (twin,
                        take (block, mark,
                              "the add in bb " + std::to_string (twin->index)
                                  + ", which runs equally often"));

  double cost = 0;
  for (edge e : block->succs)
    cost += cost_below (e, LOOKAHEAD_LIMIT);
  if (cost > WORTHWHILE * frequency (block))
    return;

  const charges taken = take (block, mark, saving ("out", cost, block));
  for (edge e : block->succs)
    if (single_pred_p (e->dest))
      charge_head (e->dest, taken);
    else
      charge_edge (e, taken);
}

/* Move the first add of BLOCK to earlier blocks, if that saves adds.  */
void
deriver::hoist (basic_block block)
{
  gimple *mark = ends (block).head;
  const auto tail_before = [this] (edge e) {
    return single_succ_p (e->src) ? ends (e->src).tail : NULL;
  };

  if (!mark || !are_plain (block->preds)
      || m_increments[mark].size () * EDGE_COUNT (block->preds) > TERM_LIMIT)
    return;

  double cost = 0;
  bool saves_something = false;
  for (edge e : block->preds)
    if (tail_before (e) || m_mark_on.count (e))
      saves_something = true;
    else
      cost += cost_on (e);
  if (!saves_something || cost > WORTHWHILE * frequency (block))
    return;

  const charges taken = take (block, mark, saving ("in", cost, block));
  for (edge e : block->preds)
    if (tail_before (e))
      add_charges (m_increments[tail_before (e)], taken);
    else
      charge_edge (e, taken);
}

void
deriver::run ()
{
  for (basic_block block : m_order)
    sink (block);
  for (auto block = m_order.rbegin (); block != m_order.rend (); ++block)
    hoist (*block);
  for (const auto &entry : m_edge_marks)
    gsi_insert_on_edge (entry.first, entry.second);
  gsi_commit_edge_inserts ();
}

void
derive_increments (increments &increments)
{
  /* Without optimisation there are no estimates to go by.  */
  if (optimize && increments.size () > 1)
    deriver (increments).run ();
}
