/* What depends on the processor: masking interrupts, and adding to a slot that
   an interrupt handler may add to as well.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_PROCESSOR_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_PROCESSOR_H

#include <stdint.h>

#define INLINE static inline __attribute__ ((always_inline))

/* MASK saves the state in %0, and may use %1.  UNMASK restores it.  */
#if defined __linux__
/* Its programs may well run without the privilege.  */
#elif defined __arm__ && __ARM_ARCH_PROFILE == 'M'
#define MASK "mrs %0, primask\n\tcpsid i"
#define UNMASK "msr primask, %0"
#elif defined __arm__ && defined __ARM_ARCH_ISA_ARM
#define MASK "mrs %0, cpsr\n\torr %1, %0, #0xc0\n\tmsr cpsr_c, %1"
#define UNMASK "msr cpsr_c, %0"
#elif defined __riscv
/* csrrci and csrs on mstatus, which -march may not allow by name.  */
#define MASK ".insn i 0x73, 7, %0, x8, 0x300"
#define UNMASK ".insn i 0x73, 2, x0, %0, 0x300"
#endif

#ifndef MASK
#ifndef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
#error this processor has no atomic add, and no known way to mask interrupts
#endif
#define MASK ""
#define UNMASK ""
#endif

/* Mask interrupts if that is possible, and return the state to restore.  */
INLINE uintptr_t
mask_interrupts (void)
{
  uintptr_t state, scratch;

  __asm__ volatile(MASK : "=r"(state), "=r"(scratch) : : "memory");
  return state;
}

INLINE void
restore_interrupts (uintptr_t state)
{
  __asm__ volatile(UNMASK : : "r"(state) : "memory");
}

/* Atomic adds need no privilege, and are right on several cores.  One that is
   wider than a word may become a call of libatomic, as on 32-bit x86.  */
INLINE void
add_to_slot (volatile uint64_t *slot, uint64_t amount)
{
#if __SIZEOF_POINTER__ >= 8 && defined __GCC_HAVE_SYNC_COMPARE_AND_SWAP_8
  __atomic_fetch_add (slot, amount, __ATOMIC_RELAXED);
#elif defined __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
  volatile uint32_t *halves = (volatile uint32_t *)slot;
  const int low_half = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
  const uint32_t low = (uint32_t)amount;
  const uint32_t carry
      = __atomic_add_fetch (&halves[low_half], low, __ATOMIC_RELAXED) < low;
  const uint32_t high = (uint32_t)(amount >> 32) + carry;

  if (high != 0)
    __atomic_fetch_add (&halves[!low_half], high, __ATOMIC_RELAXED);
#else
  const uintptr_t state = mask_interrupts ();

  *slot += amount;
  restore_interrupts (state);
#endif
}

#endif
