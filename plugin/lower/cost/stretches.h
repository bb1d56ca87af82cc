/* A stretch is a run of instructions that always run together: a block, split
   after each instruction that may not go on at once.  It needs no add of its
   own if its count is a sum of others.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_STRETCHES_H
#define DYNCOUNT_PLUGIN_LOWER_COST_STRETCHES_H

#include "plugin/lower/cost/body.h"

struct stretch
{
  basic_block block;
  size_t first, end; /* Its instructions follow these points of the block.  */
  bool is_barred;    /* Its last instruction may not go on at once.  */
  bool has_add;
  /* The stretches with adds whose counts sum to its own.  */
  std::vector<size_t> addends;
};

/* Return the stretches of BODY, with those of a block together and in order.
 */
std::vector<stretch> find_stretches (machine_body &body);

#endif
