/* The routines for plain counts.  */

#include "plugin/lower/firmware/target/processor.h"
#include "plugin/lower/firmware/target/routines.h"

void
bump (volatile uint64_t *slot)
{
  add_to_slot (slot, 1);
}

void
add (volatile uint64_t *slot, uint64_t amount)
{
  add_to_slot (slot, amount);
}
