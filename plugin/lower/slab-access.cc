/* The statements with which counted code reaches its thread's slab.

   On x86 they are asm, for three reasons: an add must be one instruction to be
   safe from signal handlers; GCC must not keep the thread pointer across a
   call, after which a fibre may be on another thread; and a cold call that GCC
   does not see costs no frame and no spills.  Elsewhere a small function gives
   the base.  */

#include "plugin/lower/slab-access.h"

#include "plugin/emit/module.h"
#include "plugin/lower/direct-access.h"
#include "plugin/lower/marks.h"
#include "plugin/options/options.h"

bool
target_is_x86_64 ()
{
  return TARGET_IS_X86_64;
}

bool
attach_is_separate ()
{
  return TARGET_IS_X86_64 && (options.static_tls || !module_is_shared ());
}

/* The cold part steps over the red zone, and needs no register.  */
static const char attach_text[] = "cmp{q $0, %0| %0, 0}\n\t"
                                  "je .Ldyncount_cold%=\n"
                                  ".Ldyncount_back%=:\n\t"
                                  ".subsection 1\n"
                                  ".Ldyncount_cold%=:\n\t"
                                  "lea {-128(%%rsp), %%rsp|rsp, [rsp-128]}\n\t"
                                  "push{q} %2\n\t"
                                  "pop{q} %1\n\t"
                                  "push{q} %3\n\t"
                                  "cmp{q $0, %4| %4, 0}\n\t"
                                  "je .Ldyncount_done%=\n\t"
                                  "call {*}%4\n"
                                  ".Ldyncount_done%=:\n\t"
                                  "lea {136(%%rsp), %%rsp|rsp, [rsp+136]}\n\t"
                                  "jmp .Ldyncount_back%=\n\t"
                                  ".previous";

gimple_seq
build_attach ()
{
  if (gimple_seq code = build_short_attach ())
    return code;
  return build_asm (
      attach_text, {},
      { { "m", ready_word () },
        { "m", base_word () },
        { "m", module_field (MODULE_FIELD (home)) },
        { "m", module_field (MODULE_FIELD (self)) },
        { "m", module_field (MODULE_FIELD (attach_preserving)) } });
}

gimple_seq
build_load (tree base)
{
  if (!attach_is_separate ())
    {
      gcall *call = gimple_build_call (slab_function (), 0);
      gimple_call_set_lhs (call, base);
      return call;
    }
  if (module_is_shared ())
    return build_asm ("add{q %2, %0| %0, %2}", { { "=r", base } },
                      { { "0", slots_address () }, { "m", base_word () } });
  return build_asm ("mov{q %1, %0| %0, %1}", { { "=r", base } },
                    { { "m", base_word () } });
}

static tree
offset_of (uint32_t slot)
{
  return build_int_cst (integer_type_node, slot * sizeof (uint64_t));
}

tree
build_slot_address (gimple_seq *code, tree base, uint32_t slot)
{
  tree address = make_ssa_name (ptr_type_node);

  gimple_seq_add_stmt (
      code, gimple_build_assign (address, POINTER_PLUS_EXPR, base,
                                 fold_convert (sizetype, offset_of (slot))));
  return address;
}

/* A handler that interrupts the pair leaves the carry flag as it was.  */
static gimple_seq
build_add_in_halves (tree base, uint32_t slot, tree amount)
{
  gimple_seq code = NULL;
  tree low = gimple_convert (&code, uint32_type_node, amount);
  tree shifted = gimple_build (&code, RSHIFT_EXPR, uint64_type_node, amount,
                               build_int_cst (integer_type_node, 32));
  tree high = gimple_convert (&code, uint32_type_node, shifted);

  gimple_seq_add_stmt (
      &code, build_asm ("add{l %2, %c1(%0)| DWORD PTR [%0+%c1], %2}\n\t"
                        "adc{l %3, %c1+4(%0)| DWORD PTR [%0+%c1+4], %3}",
                        {},
                        { { "r", base },
                          { "i", offset_of (slot) },
                          { "ir", low },
                          { "ir", high } }));
  return code;
}

static gimple_seq
build_volatile_add (tree base, uint32_t slot, tree amount)
{
  const auto reference = [=] {
    tree ref = build2 (MEM_REF, uint64_type_node, base,
                       fold_convert (ptr_type_node, offset_of (slot)));
    TREE_THIS_VOLATILE (ref) = TREE_THIS_NOTRAP (ref) = true;
    return ref;
  };
  tree before = make_ssa_name (uint64_type_node);
  tree after = make_ssa_name (uint64_type_node);
  gimple_seq code = NULL;

  gimple_seq_add_stmt (&code, gimple_build_assign (before, reference ()));
  gimple_seq_add_stmt (&code,
                       gimple_build_assign (after, PLUS_EXPR, before, amount));
  gimple_seq_add_stmt (&code, gimple_build_assign (reference (), after));
  return code;
}

gimple_seq
build_add (tree base, uint32_t slot, tree amount)
{
  if (TARGET_IS_X86_64)
    return build_asm (
        "add{q %2, %c1(%0)| QWORD PTR [%0+%c1], %2}", {},
        { { "r", base }, { "i", offset_of (slot) }, { "er", amount } });
  return TARGET_IS_X86 ? build_add_in_halves (base, slot, amount)
                       : build_volatile_add (base, slot, amount);
}

gimple_seq
build_atomic_add (tree base, uint32_t slot, tree amount)
{
  gimple_seq code = NULL;
  tree address = build_slot_address (&code, base, slot);

  gimple_seq_add_stmt (
      &code,
      gimple_build_call (builtin_decl_explicit (BUILT_IN_ATOMIC_FETCH_ADD_8),
                         3, address, amount,
                         build_int_cst (integer_type_node, MEMMODEL_RELAXED)));
  return code;
}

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

gimple_seq
build_cached_target (tree base, uint32_t slot, tree address)
{
  return build_asm (
      cached_target_text, { { "=&r", make_ssa_name (ptr_type_node) } },
      { { "r", base },
        { "r", address },
        { "i", build_int_cst (integer_type_node, TARGET_WAY_MASK) },
        { "i", offset_of (slot) },
        { "i", offset_of (slot + KEYS_SLOT_COUNT) },
        { "m", module_field (service_field (SERVICE_UNCACHED_TARGET)) } });
}
