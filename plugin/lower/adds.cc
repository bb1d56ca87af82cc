/* The statements that add to a slot.  Only one thread writes a slot, but a
   signal handler may interrupt an add and make another.  So an add is one
   instruction, or starts again if it is interrupted.  */

#include "plugin/lower/adds.h"

#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"

tree
slot_offset (uint32_t slot)
{
  return build_int_cst (integer_type_node, slot * sizeof (uint64_t));
}

tree
build_slot_address (gimple_seq *code, tree base, uint32_t slot)
{
  tree address = make_ssa_name (ptr_type_node);

  gimple_seq_add_stmt (
      code, gimple_build_assign (address, POINTER_PLUS_EXPR, base,
                                 fold_convert (sizetype, slot_offset (slot))));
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
                          { "i", slot_offset (slot) },
                          { "ir", low },
                          { "ir", high } }));
  return code;
}

/* A target's options are macros.  This adds %3 to the word at %2, and may
   change %0 and %1.  */
#if defined TARGET_LSE
#define INDIVISIBLE_ADD_TEXT                                                  \
  (TARGET_LSE ? "stadd %x3, [%2]"                                             \
              : ".Ldyncount_add%=:\n\t"                                       \
                "ldxr %0, [%2]\n\t"                                           \
                "add %0, %0, %x3\n\t"                                         \
                "stxr %w1, %0, [%2]\n\t"                                      \
                "cbnz %w1, .Ldyncount_add%=")
#elif defined riscv_abi
#define INDIVISIBLE_ADD_TEXT "amoadd.d zero, %3, (%2)"
#endif

gimple_seq
build_add (tree base, uint32_t slot, tree amount)
{
  if (TARGET_IS_X86_64)
    return build_asm (
        "add{q %2, %c1(%0)| QWORD PTR [%0+%c1], %2}", {},
        { { "r", base }, { "i", slot_offset (slot) }, { "er", amount } });
  if (TARGET_IS_X86)
    return build_add_in_halves (base, slot, amount);
#ifdef INDIVISIBLE_ADD_TEXT
  if (POINTER_SIZE == 64)
    {
      gimple_seq code = NULL;
      tree address = build_slot_address (&code, base, slot);

      gimple_seq_add_stmt (
          &code, build_asm (INDIVISIBLE_ADD_TEXT,
                            { { "=&r", make_ssa_name (uint64_type_node) },
                              { "=&r", make_ssa_name (uint32_type_node) } },
                            { { "r", address }, { "r", amount } }));
      return code;
    }
#endif
  return build_atomic_add (base, slot, amount);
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

void
lower_mark (gimple *mark, tree base, add_builder *add, const charges *constant)
{
  tree amount = mark_operand (mark);
  gimple_seq code = NULL;
  uint32_t slot;

  if (mark_run (mark))
    {
      tree offset = gimple_build (&code, MULT_EXPR, sizetype,
                                  gimple_convert (&code, sizetype, amount),
                                  size_int (sizeof (uint64_t)));
      tree element = make_ssa_name (ptr_type_node);
      gimple_seq_add_stmt (
          &code,
          gimple_build_assign (element, POINTER_PLUS_EXPR, base, offset));
      base = element;
      slot = slots_for_run (mark_site (mark), mark_run (mark));
      amount = build_one_cst (uint64_type_node);
    }
  else if (!constant)
    slot = slot_for ({ { mark_site (mark), 1 } });
  else if (constant->size () == 1)
    {
      slot = slot_for ({ { constant->front ().site, 1 } });
      amount = build_int_cst (uint64_type_node, constant->front ().weight);
    }
  else
    {
      slot = slot_for (*constant);
      amount = build_one_cst (uint64_type_node);
    }
  if (wants_details ())
    explain (mark, "slot %u takes %s", slot,
             (constant ? describe_charges (*constant) : describe_mark (mark))
                 .c_str ());
  gimple_seq_add_seq (&code, add (base, slot, amount));
  replace_statement (mark, code);
}

void
lower_marks (const increments &increments, tree base, add_builder *add)
{
  for (gimple *mark : statements (is_mark))
    lower_mark (mark, base, add,
                increments.count (mark) ? &increments.at (mark) : NULL);
}
