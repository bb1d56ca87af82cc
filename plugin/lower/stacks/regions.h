/* The data by which a unit keeps stacks, laid out as abi/nodes.h says.  The
   accessors create it on first use.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_REGIONS_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_REGIONS_H

#include "abi/nodes.h"

/* The index of a FIELD among the words of a struct TYPE.  */
#define WORD_OF(TYPE, FIELD) (offsetof (struct TYPE, FIELD) / sizeof (void *))

/* Return the index of a new region, whose layout is yet to be set.  */
uint32_t new_region ();

/* Give a brand to REGION, the current function's, once it is laid out.  Return
   the brand.  */
uint32_t brand_region (uint32_t region);

/* FRAME is an index, or TABLE_NONE.  Each of the LINKS is a path.  */
void lay_out_region (uint32_t region, region_kind kind, uint32_t frame,
                     uint32_t first_slot, uint32_t slot_count,
                     const std::vector<uint32_t> &links);

/* Return the region that holds the slots of SITE's shape.  */
uint32_t region_of_site (uint32_t site);

/* Return references to a word of a region, and of the unit's plan.  */
tree region_reference (uint32_t region, size_t index = 0);
tree plan_word (size_t index, tree type = ptr_type_node);

/* Return a reference to one of the executable's stack_words.  */
tree program_word (size_t index);

/* Return a reference to the node that stands in where there is no other.  */
tree spare_node ();

/* Return the offset in bytes of a LINK in its node.  */
uint32_t link_offset (uint32_t link);

/* Define all that has been used, and append to *CODE what tells the runtime.
 */
void define_regions (tree *code);

#endif
