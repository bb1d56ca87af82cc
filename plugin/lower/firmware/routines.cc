/* The routines, and the bodies of those that add.  */

#include "plugin/lower/firmware/routines.h"

#include "plugin/lower/firmware/bodies.h"
#include "plugin/lower/firmware/interrupts.h"
#include "plugin/lower/firmware/unit.h"
#include "plugin/emit/synthesis.h"

static tree functions[ROUTINE_LIMIT];

tree
call_routine (enum routine routine, std::vector<tree> arguments)
{
  return build_call_expr_loc_array (UNKNOWN_LOCATION,
                                    routine_function (routine),
                                    arguments.size (), arguments.data ());
}

static expression
fetch_add (built_in_function which, expression address, expression amount)
{
  return build_call_expr (builtin_decl_explicit (which), 3, address.value,
                          amount.value,
                          build_int_cst (integer_type_node, MEMMODEL_RELAXED));
}

/* Atomic adds need no privilege, and are right on several cores.  One that is
   wider than a word may become a call of libatomic, as on 32-bit x86.  */
static void
write_add (function_writer &w, expression slot, expression amount)
{
  const auto add_to_half = [&] (bool is_high, expression half) {
    return fetch_add (
        BUILT_IN_ATOMIC_FETCH_ADD_4,
        slot.address_at (is_high != WORDS_BIG_ENDIAN, uint32_type_node), half);
  };

  if (BITS_PER_WORD >= 64 && can_compare_and_swap_p (DImode, false))
    w.run (fetch_add (BUILT_IN_ATOMIC_FETCH_ADD_8, slot, amount).value);
  else if (can_compare_and_swap_p (SImode, false))
    {
      const expression low = amount.as (uint32_type_node);
      const expression high = w.let ((amount >> 32).as (uint32_type_node));

      w.add (high, add_to_half (false, low) + low < low);
      w.when (high, [&] { w.run (add_to_half (true, high).value); });
    }
  else if (can_mask_interrupts ())
    with_interrupts_masked (w, [&] { w.add (slot.at (0), amount); });
  else
    sorry ("dyncount cannot count exactly on this processor: it has no atomic "
           "add, and no known way to mask interrupts");
}

namespace
{

struct routine_info
{
  const char *name;
  const char *parameters; /* Each a pointer, a wide integer or a flag.  */
  void (*write) (function_writer &);
};

}

static const routine_info routine_table[ROUTINE_LIMIT] = {
  { .name = "enter", .parameters = "ppppf", .write = write_enter },
  { .name = "leave", .parameters = "pppp", .write = write_leave },
  { .name = "add_value", .parameters = "pwf", .write = write_add_value },
  { .name = "bump",
    .parameters = "p",
    .write
    = [] (function_writer &w) { write_add (w, w.parameter (0), wide (1)); } },
  { .name = "add",
    .parameters = "pw",
    .write =
        [] (function_writer &w) {
          write_add (w, w.parameter (0), w.parameter (1));
        } },
};

tree
routine_function (enum routine routine)
{
  const routine_info &info = routine_table[routine];
  tree &function = functions[routine];
  std::vector<tree> types;

  if (function)
    return function;
  for (const char *kind = info.parameters; *kind; kind++)
    types.push_back (*kind == 'p'   ? ptr_type_node
                     : *kind == 'w' ? uint64_type_node
                                    : unsigned_type_node);

  tree name
      = get_identifier ((FIRMWARE_PREFIX + std::string (info.name)).c_str ());
  function = new_function (name, void_type_node, types);
  hide_symbol (function);
  make_decl_one_only (function, name);
  if (const char *target = handler_target ())
    targetm.target_option.valid_attribute_p (
        function, get_identifier ("target"),
        build_tree_list (NULL_TREE,
                         build_string (strlen (target) + 1, target)),
        0);
  return function;
}

void
define_routines ()
{
  for (size_t i = 0; i < ROUTINE_LIMIT; i++)
    if (functions[i] && !DECL_INITIAL (functions[i]))
      {
        function_writer writer (functions[i]);

        /* What the body may use depends on the current function's target.  */
        push_struct_function (functions[i]);
        routine_table[i].write (writer);
        pop_cfun ();
        writer.finish ();
      }
}
