/* The slots of the unit being compiled, and the terms that say what they mean.
 */

#include "plugin/emit/slots.h"

#include "plugin/emit/frames.h"

static struct
{
  uint32_t slot_count;
  std::vector<table_term> terms;
  std::vector<uint32_t> term_paths;
  std::map<charges, uint32_t> slots;
  std::unordered_map<uint32_t, uint32_t> runs; /* By their first site.  */
} unit;

uint32_t
allocate_slots (uint32_t count)
{
  /* Slots are reached by a signed 32-bit offset in bytes.  */
  const uint32_t limit = INT32_MAX / sizeof (uint64_t);

  if (count > limit - unit.slot_count)
    fatal_error (UNKNOWN_LOCATION,
                 "dyncount cannot keep more than %u counts for one file",
                 limit);
  unit.slot_count += count;
  return unit.slot_count - count;
}

uint32_t
fence_slots ()
{
  unit.slots.clear ();
  unit.runs.clear ();
  return unit.slot_count;
}

static void
add_term (placed_site placed, uint32_t slot, uint32_t weight)
{
  unit.terms.push_back (
      { .site = placed.site, .slot = slot, .weight = weight });
  unit.term_paths.push_back (placed.path);
}

void
charge_slot (uint32_t slot, charge charge)
{
  add_term (unplace (charge.site), slot, charge.weight);
}

uint32_t
slot_for (const charges &charges)
{
  gcc_assert (!charges.empty ()
              && std::is_sorted (charges.begin (), charges.end ()));

  const auto entry = unit.slots.emplace (charges, 0);

  if (entry.second)
    {
      entry.first->second = allocate_slots (1);
      for (const charge &charge : charges)
        charge_slot (entry.first->second, charge);
    }
  return entry.first->second;
}

uint32_t
slots_for_run (uint32_t first, uint32_t count)
{
  const auto entry = unit.runs.emplace (first, 0);

  if (entry.second)
    {
      entry.first->second = allocate_slots (count);
      for (uint32_t i = 0; i < count; i++)
        add_term ({ unplace (first).site + i, unplace (first).path },
                  entry.first->second + i, 1);
    }
  return entry.first->second;
}

std::vector<table_term>
take_terms (uint32_t *slot_count, std::vector<uint32_t> *paths)
{
  std::vector<table_term> terms = std::move (unit.terms);

  *paths = std::move (unit.term_paths);
  /* An array of no slots would have no address of its own.  */
  *slot_count = MAX (unit.slot_count, 1);
  unit = {};
  return terms;
}
