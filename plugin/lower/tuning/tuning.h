/* Making counting cheaper without changing any count.  Each of these works on
   the current function, and has a switch in untuned=.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_TUNING_TUNING_H
#define DYNCOUNT_PLUGIN_LOWER_TUNING_TUNING_H

#include "plugin/lower/adds.h"

/* increments.cc */

increments find_increments ();

/* The same, after merging and deriving as far as the options allow.  */
increments tuned_increments ();

/* Add MORE to TOTAL, keeping it sorted.  */
void add_charges (charges &total, const charges &more);

/* Return true if the counts must be right when STMT runs: it may read them,
   or may never go on to the next statement.  */
bool is_barrier (gimple *stmt);

/* Remove MARK from its block and from INCREMENTS.  */
void remove_increment (increments &increments, gimple *mark);

/* Return GCC's estimate of how often BLOCK or E runs for each call.  */
double frequency (basic_block block);
double frequency (edge e);

/* Return the blocks, each before its successors but for back edges.  */
std::vector<basic_block> reverse_postorder ();

/* Return the block where all paths from the end of BLOCK soon meet again, or
   null.  No other path may join them on the way, and each block between must
   satisfy IS_PASSABLE.  RANK follows reverse_postorder.  */
basic_block twin_of (basic_block block,
                     const std::function<size_t (basic_block)> &rank,
                     const std::function<bool (basic_block)> &is_passable);

/* merge.cc: one add for the marks between two barriers.  */
void merge_increments (increments &increments);

/* derive.cc: no add for a block whose count follows from others.  */
void derive_increments (increments &increments);

/* batch.cc: under the batch option, count in registers within loops.  Return
   TODO flags.  */
unsigned batch_loops ();

#endif
