/* Marks and services in freestanding code.  An add that is safe from
   interrupts is too long to have inline, so even a count is a call.  */

#include "plugin/lower/freestanding.h"

#include "plugin/emit/freestanding/routines.h"
#include "plugin/emit/freestanding/unit.h"
#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/slab-access.h"

/* The arguments of a probe.  */
enum
{
  PROBE_SITE = 1,
  PROBE_OPERAND, /* A value or a cookie.  */
  PROBE_NAMES
};

static enum service
service_of (const gcall *probe)
{
  return (enum service)tree_to_uhwi (gimple_call_arg (probe, 0));
}

/* Give a timer a cookie that has room for its state, and tell its end what its
   beginning knows.  */
static bool
adapt_timer (gcall **probe)
{
  /* By the UID of the first cookie.  Each is needed only within its pass.  */
  static std::unordered_map<unsigned, const gcall *> beginnings;
  tree cookie
      = tree_strip_nop_conversions (gimple_call_arg (*probe, PROBE_OPERAND));

  if (TREE_CODE (cookie) != ADDR_EXPR || !VAR_P (TREE_OPERAND (cookie, 0)))
    {
      lacks_runtime (DECL_SOURCE_LOCATION (current_function_decl),
                     "the time in the coroutine "
                         + display_name (current_function_decl));
      return false;
    }

  const gcall *&beginning = beginnings[DECL_UID (TREE_OPERAND (cookie, 0))];
  if (service_of (*probe) != SERVICE_LEAVE_TIME)
    {
      tree state = create_tmp_var (
          build_array_type_nelts (uint64_type_node, COOKIE_SLOT_COUNT),
          "dyncount");

      TREE_ADDRESSABLE (state) = true;
      gimple_call_set_arg (*probe, PROBE_OPERAND,
                           build_fold_addr_expr (state));
      beginning = *probe;
    }
  else if (beginning)
    *probe = gimple_build_call (
        gimple_call_fndecl (*probe), 4, gimple_call_arg (*probe, 0),
        gimple_call_arg (beginning, PROBE_SITE),
        unshare_expr (gimple_call_arg (beginning, PROBE_OPERAND)),
        gimple_call_arg (beginning, PROBE_NAMES));
  return beginning;
}

bool
adapt_service (gcall **probe)
{
  const enum service service = service_of (*probe);

  if (is_timer_service (service))
    return adapt_timer (probe);
  if (service == SERVICE_FINE_SIGNED || service == SERVICE_FINE_UNSIGNED)
    return true;
  /* Sites have been spoken of already, and what ends has begun.  */
  if (service == SERVICE_ENTER_REQUEST)
    lacks_runtime (DECL_SOURCE_LOCATION (current_function_decl),
                   "the requests of " + display_name (current_function_decl));
  else if (!needs_base (*probe) && service != SERVICE_LEAVE_MEMORY
           && service != SERVICE_LEAVE_REQUEST)
    lacks_runtime (UNKNOWN_LOCATION,
                   "for " + display_name (current_function_decl));
  return false;
}

static tree
flag (bool is_set)
{
  return build_int_cst (unsigned_type_node, is_set);
}

/* Return the address of SLOT, counting from BASE, as a constant.  */
static tree
constant_address (tree base, uint32_t slot)
{
  return build1 (
      ADDR_EXPR, ptr_type_node,
      build2 (MEM_REF, char_type_node, base,
              build_int_cst (ptr_type_node, slot * sizeof (uint64_t))));
}

static gcall *
routine_call (const gcall *probe)
{
  const enum service service = service_of (probe);
  tree slots = constant_address (firmware_slots (),
                                 first_slot_of (service_site (probe)));
  tree operand = gimple_call_arg (probe, PROBE_OPERAND);

  if (!is_timer_service (service))
    return gimple_build_call (routine_function (ROUTINE_ADD_VALUE), 3, slots,
                              operand, flag (service == SERVICE_FINE_SIGNED));

  const uint64_t names = tree_to_uhwi (gimple_call_arg (probe, PROBE_NAMES));
  const bool is_end = service == SERVICE_LEAVE_TIME;
  return gimple_build_call (
      routine_function (is_end ? ROUTINE_LEAVE : ROUTINE_ENTER),
      is_end ? 4 : 5, slots, operand,
      shared_slots ("counter_" + std::to_string (names), 1),
      shared_slots ("family_" + std::to_string ((uint32_t)names), 1),
      flag (service == SERVICE_ENTER_CALL));
}

gimple_seq
build_routine_call (const gcall *probe)
{
  gimple_seq code = gimple_seq_alloc_with_stmt (routine_call (probe));

  if (tree result = gimple_call_lhs (probe))
    gimple_seq_add_stmt (
        &code,
        gimple_build_assign (result, build_zero_cst (TREE_TYPE (result))));
  return code;
}

gimple_seq
build_routine_add (tree base, uint32_t slot, tree amount)
{
  gimple_seq code = NULL;
  tree address = TREE_CODE (base) == ADDR_EXPR
                     ? constant_address (base, slot)
                     : build_slot_address (&code, base, slot);

  gimple_seq_add_stmt (
      &code,
      integer_onep (amount)
          ? gimple_build_call (routine_function (ROUTINE_BUMP), 1, address)
          : gimple_build_call (routine_function (ROUTINE_ADD), 2, address,
                               amount));
  return code;
}
