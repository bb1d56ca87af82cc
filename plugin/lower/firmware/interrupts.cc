/* How each processor masks interrupts.  */

#include "plugin/lower/firmware/interrupts.h"

namespace
{

/* The first saves the state in %0, and may use %1.  The second restores it. */
struct masking
{
  const char *mask, *unmask;
};

}

static masking
target_masking ()
{
  /* Its programs may well run without the privilege.  */
  if (TARGET_IS_HOSTED)
    return {};
#if defined GCC_ARM_H
  if (TARGET_ARM_ARCH_PROFILE == 'M')
    return { "mrs %0, primask\n\tcpsid i", "msr primask, %0" };
  if (arm_arch_notm && TARGET_32BIT)
    return { "mrs %0, cpsr\n\torr %1, %0, #0xc0\n\tmsr cpsr_c, %1",
             "msr cpsr_c, %0" };
#elif defined GCC_RISCV_H
  /* csrrci and csrs on mstatus, which -march may not allow by name.  */
  return { ".insn i 0x73, 7, %0, x8, 0x300",
           ".insn i 0x73, 2, x0, %0, 0x300" };
#endif
  return {};
}

const char *
handler_target ()
{
#if defined GCC_ARM_H
  /* The first Thumb has no way to mask interrupts.  */
  if (arm_arch_notm && !arm_arch_thumb2)
    return "general-regs-only,arm";
  return "general-regs-only";
#elif defined GCC_AARCH64_H
  return "general-regs-only,no-outline-atomics";
#else
  return TARGET_IS_X86 ? "general-regs-only" : NULL;
#endif
}

bool
can_mask_interrupts ()
{
  return target_masking ().mask;
}

static tree
string (const char *text)
{
  return build_string (strlen (text) + 1, text);
}

static tree
operand (const char *constraint, expression value, tree next = NULL_TREE)
{
  return tree_cons (build_tree_list (NULL_TREE, string (constraint)),
                    value.value, next);
}

static tree
volatile_asm (const char *text, tree outputs, tree inputs)
{
  tree statement
      = build5 (ASM_EXPR, void_type_node, string (text), outputs, inputs,
                build_tree_list (NULL_TREE, string ("memory")), NULL_TREE);

  ASM_VOLATILE_P (statement) = TREE_SIDE_EFFECTS (statement) = true;
  return statement;
}

void
with_interrupts_masked (function_writer &writer,
                        const function_writer::block &body)
{
  const masking masking = target_masking ();

  if (!masking.mask)
    return body ();

  const expression state = writer.let (size_zero_node);
  writer.run (volatile_asm (
      masking.mask, operand ("=r", state, operand ("=r", writer.let (0))),
      NULL_TREE));
  body ();
  writer.run (volatile_asm (masking.unmask, NULL_TREE, operand ("r", state)));
}
