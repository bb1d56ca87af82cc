/* The unit's variables, as expressions for the assembler.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_OPERANDS_H
#define DYNCOUNT_PLUGIN_LOWER_COST_OPERANDS_H

#include "plugin/lower/cost/calls.h"
#include "plugin/lower/cost/machine.h"
#include "plugin/lower/stacks/regions.h"

/* Return the address of REFERENCE, which is a word of a static array.  */
static inline const char *
address_text (tree reference)
{
  return ggc_strdup (
      (symbol_of (TREE_OPERAND (TREE_OPERAND (reference, 0), 0))
       + std::string ("+")
       + std::to_string (
           mem_ref_offset (reference).force_shwi ().to_constant ()))
          .c_str ());
}

#define PLAN_TEXT(FIELD) address_text (plan_word (WORD_OF (stack_plan, FIELD)))

static inline const char *
finder_text (lookup reason)
{
  return reason == lookup::AGAIN ? PLAN_TEXT (find_again_for_cost)
                                 : PLAN_TEXT (find_for_cost);
}

/* Return the label that follows the call through a pointer which has LINK.  An
   insn's UID would differ under -g.  */
static inline const char *
label_after_call (uint32_t link)
{
  return ggc_strdup ((".Ldyncount_return" + std::to_string (cfun->funcdef_no)
                      + "_" + std::to_string (link))
                         .c_str ());
}

/* Return the address of the spare node's LINK.  */
static inline const char *
spare_link_text (uint32_t link)
{
  return ggc_strdup ((address_text (spare_node ()) + std::string ("+")
                      + std::to_string (link_offset (link)))
                         .c_str ());
}

/* Return the address of the slot that is INDEX after the one at FIRST.  */
static inline address
slot_after (address first, unsigned index)
{
  return { first.base,
           first.offset + (HOST_WIDE_INT)(index * sizeof (uint64_t)) };
}

#define IDENTITY_TEXT(REGION)                                                 \
  address_text (region_reference (REGION, WORD_OF (region, identity)))

/* The offset in bytes of a FIELD of a struct TYPE, all of whose fields are as
   wide as a pointer.  */
#define OFFSET_IN(TYPE, FIELD)                                                \
  (int)(WORD_OF (TYPE, FIELD) * POINTER_SIZE_UNITS)

#endif
