/* The slots of the unit being compiled.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_SLOTS_H
#define DYNCOUNT_PLUGIN_EMIT_SLOTS_H

#include "abi/table.h"

/* WEIGHT events at SITE.  */
struct charge
{
  uint32_t site;
  uint32_t weight;

  bool
  operator<(const charge &other) const
  {
    return site != other.site ? site < other.site : weight < other.weight;
  }
};

typedef std::vector<charge> charges;

/* Return a slot each unit of which stands for CHARGES, which are sorted.  */
uint32_t slot_for (const charges &charges);

/* Let each unit of SLOT also stand for CHARGE.  All the charges of one slot
   must be made together.  */
void charge_slot (uint32_t slot, charge charge);

/* Return the first of a run of slots for the COUNT sites from FIRST.  */
uint32_t slots_for_run (uint32_t first, uint32_t count);

/* Return the first of COUNT new slots.  */
uint32_t allocate_slots (uint32_t count);

/* Return the next slot.  None before it will be given out again.  */
uint32_t fence_slots ();

/* Return the unit's terms, set *SLOT_COUNT and the *PATHS of the terms, and
   begin a new unit.  */
std::vector<table_term> take_terms (uint32_t *slot_count,
                                    std::vector<uint32_t> *paths);

#endif
