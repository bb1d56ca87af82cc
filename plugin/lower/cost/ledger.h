/* The slots and links of the current function's node, and what they mean.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_LEDGER_H
#define DYNCOUNT_PLUGIN_LOWER_COST_LEDGER_H

#include "plugin/lower/cost/calls.h"
#include "plugin/lower/cost/weights.h"
#include "abi/table.h"

/* What one instruction needs beside the count of its stretch.  Each is an
   index in the node, or TABLE_NONE.  */
struct extras
{
  uint32_t link = TABLE_NONE;
  uint32_t indirect = TABLE_NONE; /* The first of its indirect_slots.  */
  uint32_t bytes = TABLE_NONE;
  byte_count byte_source = { byte_count::NOWHERE, byte_count::NOWHERE };
  uint32_t repeats = TABLE_NONE; /* The next slot is for its own use.  */
};

class ledger
{
public:
  /* Lay out the node, and have the stretches weighed.  */
  ledger (machine_body &body, const std::vector<stretch> &stretches);

  const uint32_t region;

  /* Return the slot of the stretch with this INDEX, which has an add.  */
  uint32_t
  slot_of (size_t index) const
  {
    return m_stretch_slots[index];
  }

  /* INSN may be null.  */
  const extras &extras_of (const rtx_insn *insn) const;

private:
  uint32_t new_slots (uint32_t count);
  uint32_t new_slot_for (uint32_t site, uint32_t count = 1);
  void enter_call (const rtx_insn *call, stretch_charges &charges);
  void enter_repetition (const rtx_insn *insn);

  const uint32_t m_first_slot;
  std::vector<uint32_t> m_stretch_slots, m_links;
  std::map<std::pair<uint32_t, std::string>, uint32_t> m_direct_links;
  std::unordered_map<const rtx_insn *, extras> m_extras;
};

/* Before any function is compiled, find those that ifuncs may stand for.  */
void find_ifunc_targets ();

#endif
