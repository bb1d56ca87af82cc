/* Turning marks into adds to slots.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_ADDS_H
#define DYNCOUNT_PLUGIN_LOWER_ADDS_H

#include "plugin/emit/slots.h"

/* The marks whose amounts are constants, and the charges that each makes.  */
typedef std::unordered_map<gimple *, charges> increments;

/* Returns code that adds AMOUNT, a uint64_t, to SLOT, counting from BASE.  */
typedef gimple_seq add_builder (tree base, uint32_t slot, tree amount);

/* For slots that only the running thread adds to, and for any others.  */
add_builder build_add, build_atomic_add;

/* Return the offset in bytes of SLOT, as a constant.  */
tree slot_offset (uint32_t slot);

/* Append to *CODE what computes the address of SLOT, and return that.  */
tree build_slot_address (gimple_seq *code, tree base, uint32_t slot);

/* Replace MARK by an add.  CONSTANT, if given, overrides what it counts.  */
void lower_mark (gimple *mark, tree base, add_builder *add,
                 const charges *constant = NULL);

/* Do that for each mark of the current function.  */
void lower_marks (const increments &increments, tree base, add_builder *add);

#endif
