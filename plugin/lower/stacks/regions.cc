/* The data by which a unit keeps stacks.  */

#include "plugin/lower/stacks/regions.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/module.h"
#include "plugin/emit/sites.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/support/roots.h"

#define WORDS_IN(TYPE) (sizeof (struct TYPE) / sizeof (void *))

static struct
{
  tree plan, regions, program_words, spare_node;
  std::vector<region_layout> layouts;
  std::vector<uint32_t> links;
  std::vector<uint32_t> bases; /* For each region, as a slot.  */
  uint32_t most_links;
  bool counts_cost;
  std::unordered_map<uint32_t, uint32_t> site_regions; /* By first slot.  */
} unit;

static tree
word_array (size_t length)
{
  return build_array_type_nelts (ptr_type_node, length);
}

uint32_t
new_region ()
{
  unit.layouts.emplace_back ();
  unit.bases.emplace_back ();
  return unit.layouts.size () - 1;
}

uint32_t
brand_region (uint32_t region)
{
  const std::string text
      = std::to_string (region) + " "
        + IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (cfun->decl));

  return unit.layouts[region].brand
         = (hash_bytes (text.data (), text.size ()) & INT32_MAX) | 1;
}

void
lay_out_region (uint32_t region, region_kind kind, uint32_t frame,
                uint32_t first_slot, uint32_t slot_count,
                const std::vector<uint32_t> &links)
{
  unit.bases[region] = kind == REGION_OF_COST ? first_slot : 0;
  unit.layouts[region] = { .frame = frame_number (frame),
                           .first_slot = first_slot - unit.bases[region],
                           .slot_count = slot_count,
                           .first_link = (uint32_t)unit.links.size (),
                           .link_count = (uint32_t)links.size (),
                           .kind = kind,
                           .brand = 0 };
  unit.links.insert (unit.links.end (), links.begin (), links.end ());
  unit.counts_cost |= kind == REGION_OF_COST;
  unit.most_links = MAX (unit.most_links, links.size ());
}

uint32_t
region_of_site (uint32_t site)
{
  const auto entry = unit.site_regions.emplace (first_slot_of (site), 0);

  if (entry.second)
    {
      entry.first->second = new_region ();
      lay_out_region (entry.first->second, REGION_OF_MARKS, TABLE_NONE,
                      first_slot_of (site),
                      shape_table[site_at (site).shape].slot_count, {});
    }
  return entry.first->second;
}

/* Like the slots, these arrays have no size until the unit ends.  */
static tree
unsized (tree *array, const char *stem)
{
  module_address ();
  if (!*array)
    *array = new_static (private_name (stem),
                         build_array_type (ptr_type_node, NULL_TREE));
  return *array;
}

tree
region_reference (uint32_t region, size_t index)
{
  return element (unsized (&unit.regions, "regions"),
                  region * WORDS_IN (region) + index);
}

tree
plan_word (size_t index, tree type)
{
  return element (unsized (&unit.plan, "plan"), index, type);
}

tree
program_word (size_t index)
{
  if (!unit.program_words)
    {
      unsized (&unit.plan, "plan");
      unit.program_words = common_variable (
          "stack_words", word_array (WORDS_IN (stack_words)));
      set_decl_tls_model (unit.program_words, TLS_MODEL_LOCAL_EXEC);
    }
  return element (unit.program_words, index);
}

tree
spare_node ()
{
  return element (unsized (&unit.spare_node, "spare_node"), 0);
}

uint32_t
link_offset (uint32_t link)
{
  return (WORDS_IN (stack_node) + link * WORDS_IN (stack_link))
         * POINTER_SIZE_UNITS;
}

static tree
define_pointers (tree variable, const std::vector<tree> &pointers)
{
  set_length (variable, pointers.size ());
  set_pointers (variable, pointers);
  define_variable (variable, POINTER_SIZE_UNITS);
  return build_fold_addr_expr (variable);
}

/* Return the address of a node that is of no region, and whose links all lead
   to it.  */
static tree
define_spare_node ()
{
  tree node = unsized (&unit.spare_node, "spare_node");
  std::vector<tree> words (link_offset (unit.most_links) / POINTER_SIZE_UNITS);

  set_length (node, words.size ());
  for (size_t i = 0; i < words.size (); i += WORDS_IN (stack_link))
    words[i] = build_fold_addr_expr (node);
  return define_pointers (node, words);
}

/* Define WORDS, a set of stack_words, and return a function that gives their
   address.  */
static tree
define_words (tree words, tree spare)
{
  std::vector<tree> fields (WORDS_IN (stack_words));

  fields[WORD_OF (stack_words, link)] = spare;
  fields[WORD_OF (stack_words, tag)] = size_int (NO_TAG);
  return define_getter ("stack_words", define_pointers (words, fields));
}

/* Return the address of a function that changes no register.  */
static tree
define_no_op ()
{
  tree function = new_function (private_name ("no_op"), void_type_node);

  define_function (function, alloc_stmt_list (), NULL_TREE);
  return keep (build_fold_addr_expr (function));
}

template <typename Record>
static tree
define_records (const char *stem, const std::vector<Record> &records)
{
  return records.empty ()
             ? NULL_TREE
             : define_constant (
                 stem, std::string ((const char *)records.data (),
                                    records.size () * sizeof (Record)));
}

void
define_regions (tree *code)
{
  if (!unit.plan)
    return;

  tree spare = keep (define_spare_node ());
  std::vector<tree> plan (WORDS_IN (stack_plan)), regions;
  std::vector<uint64_t> frames;

  /* Defining a function may collect garbage, so these come first.  */
  if (unit.program_words)
    plan[WORD_OF (stack_plan, program_words)]
        = define_words (unit.program_words, spare);
  plan[WORD_OF (stack_plan, words)] = define_words (
      new_static (private_name ("spare_words"), word_array (1)), spare);
  plan[WORD_OF (stack_plan, find)]
      = define_getter ("no_node", null_pointer_node);
  if (unit.counts_cost)
    plan[WORD_OF (stack_plan, find_for_cost)]
        = plan[WORD_OF (stack_plan, find_again_for_cost)]
        = plan[WORD_OF (stack_plan, reclaim_for_cost)] = define_no_op ();

  for (uint32_t frame : table_paths ())
    frames.push_back (frame_number (frame));
  plan[WORD_OF (stack_plan, module)] = module_address ();
  plan[WORD_OF (stack_plan, layouts)]
      = define_records ("layouts", unit.layouts);
  plan[WORD_OF (stack_plan, links)] = define_records ("links", unit.links);
  plan[WORD_OF (stack_plan, frames)] = define_records ("frames", frames);

  tree address = define_pointers (unit.plan, plan);
  for (size_t i = 0; i < unit.layouts.size (); i++)
    regions.insert (regions.end (),
                    { spare, address, size_int (i),
                      fold_build_pointer_plus_hwi (
                          slots_address (), unit.bases[i] * sizeof (uint64_t)),
                      size_int (NO_TAG) });
  if (unit.regions)
    define_pointers (unit.regions, regions);
  unit = {};
  append (code, call_service (SERVICE_START_STACKS, { address }));
}
