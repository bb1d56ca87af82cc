/* batch: a mark stops a loop from vectorising, but a sum in a register does
   not.  So an innermost loop without calls becomes

     sum = 0;
     loop { ... sum += amount; ... }
     mark (site, sum);  on each way out  */

#include "marks.h"
#include "options.h"
#include "tuning/tuning.h"

/* Return the marks of LOOP by site, or none if it cannot be batched.  */
static std::map<uint32_t, std::vector<gimple *>>
batchable_marks (class loop *loop)
{
  std::map<uint32_t, std::vector<gimple *>> marks;
  const std::unique_ptr<basic_block[], void (*) (void *)> blocks (
      get_loop_body (loop), free);
  const auto_vec<edge> exits = get_loop_exit_edges (loop);

  if (loop->inner || exits.is_empty ())
    return {};
  for (edge exit : exits)
    if (exit->flags & EDGE_COMPLEX)
      return {};
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto at = gsi_start_bb (blocks[i]); !gsi_end_p (at); gsi_next (&at))
      {
        gimple *stmt = gsi_stmt (at);
        if (is_mark (stmt) && !mark_run (stmt))
          marks[mark_site (stmt)].push_back (stmt);
        else if (is_barrier (stmt) || needs_base (stmt))
          return {};
      }
  return marks;
}

/* Return the narrowest type that the sum of MARKS in LOOP cannot overflow.  A
   wide sum would halve the width of the vectors.  */
static tree
sum_type (class loop *loop, const std::vector<gimple *> &marks)
{
  widest_int rounds, each_round = 0;

  for (const gimple *mark : marks)
    if (TREE_CODE (mark_operand (mark)) == INTEGER_CST)
      each_round += wi::to_widest (mark_operand (mark));
    else
      return uint64_type_node;
  return max_stmt_executions (loop, &rounds)
                 && wi::leu_p (rounds * each_round, UINT32_MAX)
             ? uint32_type_node
             : uint64_type_node;
}

static void
batch_site (class loop *loop, uint32_t site,
            const std::vector<gimple *> &marks, tree type)
{
  tree sum = create_tmp_reg (type, "dyncount_sum");

  gsi_insert_on_edge (loop_preheader_edge (loop),
                      gimple_build_assign (sum, build_zero_cst (type)));
  for (gimple *mark : marks)
    {
      gimple_stmt_iterator at = gsi_for_stmt (mark);
      gsi_replace (
          &at,
          gimple_build_assign (sum, PLUS_EXPR, sum,
                               fold_convert (type, mark_operand (mark))),
          false);
    }
  for (edge exit : get_loop_exit_edges (loop))
    {
      tree total = make_ssa_name (uint64_type_node);
      gsi_insert_on_edge (exit, gimple_build_assign (total, NOP_EXPR, sum));
      gsi_insert_on_edge (exit, build_mark (site, total));
    }
}

unsigned
batch_loops ()
{
  std::vector<std::function<void ()>> changes;

  if (!options.batch || !optimize)
    return 0;
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  for (class loop *loop : *get_loops (cfun))
    if (loop && loop_outer (loop))
      for (const auto &entry : batchable_marks (loop))
        {
          tree type = sum_type (loop, entry.second);
          changes.push_back (
              [=] { batch_site (loop, entry.first, entry.second, type); });
        }
  free_numbers_of_iterations_estimates (cfun);
  scev_finalize ();

  /* The analysis above needs SSA form intact.  */
  for (const auto &change : changes)
    change ();
  gsi_commit_edge_inserts ();
  update_ssa (TODO_update_ssa);
  loop_optimizer_finalize ();
  return 0;
}
