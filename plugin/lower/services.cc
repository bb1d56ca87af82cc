/* Turning the probes that call services into calls through the module:

     module.services[service] (base + slot, arguments...);  */

#include "plugin/lower/services.h"

#include "plugin/emit/module.h"
#include "plugin/lower/adds.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"

/* Until the runtime has come, the service is a stub that changes only %rax. */
static const char cached_target_text[]
    = "mov{l %k2, %k0| %k0, %k2}\n\t"
      "and{l %3, %k0| %k0, %3}\n\t"
      "cmp{q %2, %c5(%1,%0)| [%1+%0+%c5], %2}\n\t"
      "jne .Ldyncount_cold%=\n\t"
      "mov{q %c5+8(%1,%0), %0| %0, [%1+%0+%c5+8]}\n\t"
      "add{q $1, %c4(%1,%0)| QWORD PTR [%1+%0+%c4], 1}\n"
      ".Ldyncount_back%=:\n\t"
      ".subsection 1\n"
      ".Ldyncount_cold%=:\n\t"
      "lea {-128(%%rsp), %%rsp|rsp, [rsp-128]}\n\t"
      "lea {%c4(%1), %0|%0, [%1+%c4]}\n\t"
      "push{q} {%%rax|rax}\n\t"
      "push{q} %2\n\t"
      "push{q} %0\n\t"
      "call {*}%6\n\t"
      "mov{q 16(%%rsp), %%rax| rax, [rsp+16]}\n\t"
      "lea {152(%%rsp), %%rsp|rsp, [rsp+152]}\n\t"
      "jmp .Ldyncount_back%=\n\t"
      ".previous";

/* Return x86-64 code that tallies the target ADDRESS in the site at SLOT.  */
static gimple_seq
build_cached_target (tree base, uint32_t slot, tree address)
{
  return build_asm (
      cached_target_text, { { "=&r", make_ssa_name (ptr_type_node) } },
      { { "r", base },
        { "r", address },
        { "i", build_int_cst (integer_type_node, TARGET_WAY_MASK) },
        { "i", slot_offset (slot) },
        { "i", slot_offset (slot + KEYS_SLOT_COUNT) },
        { "m", module_field (service_field (SERVICE_UNCACHED_TARGET)) } });
}

#define RUNTIME_ATTRIBUTE "dyncount runtime"

tree
runtime_pointer_type (tree result, std::vector<tree> parameters)
{
  return build_pointer_type (build_type_attribute_variant (
      build_function_type_array (result, parameters.size (),
                                 parameters.data ()),
      build_tree_list (get_identifier (RUNTIME_ATTRIBUTE), NULL_TREE)));
}

bool
is_runtime_type (tree type)
{
  return lookup_attribute (RUNTIME_ATTRIBUTE, TYPE_ATTRIBUTES (type));
}

static void
lower_service (gcall *probe, tree base)
{
  const size_t service = tree_to_uhwi (gimple_call_arg (probe, 0));
  const uint32_t slot
      = needs_base (probe) ? first_slot_of (service_site (probe)) : 0;
  gimple_seq code = NULL;
  auto_vec<tree> arguments;
  std::vector<tree> types;

  gcc_assert (service < SERVICE_LIMIT && (base || !needs_base (probe)));
  if (wants_details () && needs_base (probe))
    explain (probe, "the slots from %u take %s", slot,
             describe_site (service_site (probe)).c_str ());
  if (service == SERVICE_TARGET && TARGET_IS_X86_64
      && !gimple_call_lhs (probe))
    {
      replace_statement (
          probe, build_cached_target (base, slot, gimple_call_arg (probe, 2)));
      return;
    }
  if (needs_base (probe))
    arguments.safe_push (build_slot_address (&code, base, slot));
  for (unsigned i = 2; i < gimple_call_num_args (probe); i++)
    arguments.safe_push (gimple_call_arg (probe, i));
  for (tree argument : arguments)
    types.push_back (TREE_TYPE (argument));

  tree type = runtime_pointer_type (uint64_type_node, types);
  tree function = make_ssa_name (type);
  tree field = module_field (service_field (service), type);
  gimple_seq_add_stmt (&code, gimple_build_assign (function, field));

  gcall *call = gimple_build_call_vec (function, arguments);
  gimple_stmt_iterator at = gsi_for_stmt (probe);
  gimple_call_set_lhs (call, gimple_call_lhs (probe));
  gimple_call_set_nothrow (call, true);
  gimple_call_set_ctrl_altering (call, gimple_call_ctrl_altering_p (probe));
  gimple_move_vops (call, probe);
  gsi_replace (&at, call, false);
  insert_before (call, code);
}

bool
lower_services (const std::function<tree (gimple *)> &base_of)
{
  const std::vector<gimple *> probes = statements (is_service_call);

  for (gimple *probe : probes)
    lower_service (as_a<gcall *> (probe),
                   needs_base (probe) ? base_of (probe) : NULL_TREE);
  return !probes.empty ();
}
