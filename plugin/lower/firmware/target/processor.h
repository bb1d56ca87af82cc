/* What depends on the processor: masking interrupts, telling what runs, and
   adding to a slot that an interrupt handler may add to as well.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_PROCESSOR_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_PROCESSOR_H

#include <stdint.h>

#define INLINE static inline __attribute__ ((always_inline))

/* MASK saves the state in %0, and may use %1.  UNMASK restores it.  */
#if defined __linux__
/* Its programs may well run without the privilege.  */
#elif defined __arm__ && __ARM_ARCH_PROFILE == 'M'
#define IS_CORTEX_M
#define MASK "mrs %0, primask\n\tcpsid i"
#define UNMASK "msr primask, %0"
#elif defined __arm__ && defined __ARM_ARCH_ISA_ARM
#define IS_OTHER_ARM
#define MASK "mrs %0, cpsr\n\torr %1, %0, #0xc0\n\tmsr cpsr_c, %1"
#define UNMASK "msr cpsr_c, %0"
#elif defined __riscv
#define IS_RISCV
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

#ifdef IS_CORTEX_M
enum
{
  CONTROL_UNPRIVILEGED = 1 << 0,
  CONTROL_PROCESS_STACK = 1 << 1,
  MPU_ENABLED = 1 << 0,
  ACTLR_EXTEXCLALL = 1 << 29
};

#define MPU_CTRL (*(volatile uint32_t *)0xe000ed94)
#define ACTLR (*(volatile uint32_t *)0xe000e008)
#define SPECIAL_REGISTER(NAME)                                                \
  ({                                                                          \
    uint32_t value;                                                           \
    __asm__ volatile("mrs %0, " NAME : "=r"(value));                          \
    value;                                                                    \
  })

INLINE int
is_privileged (void)
{
  return !(SPECIAL_REGISTER ("control") & CONTROL_UNPRIVILEGED)
         || SPECIAL_REGISTER ("ipsr") != 0;
}
#endif

/* Return a number for the interrupt handler that runs, or 0 if none is known
   to.  STATE is what mask_interrupts returned.  */
INLINE uint32_t
running_handler (uintptr_t state __attribute__ ((unused)))
{
#if defined IS_CORTEX_M
  return SPECIAL_REGISTER ("ipsr");
#elif defined IS_OTHER_ARM
  const uint32_t mode = state & 0x1f, fiq = 0x11, irq = 0x12;
  return mode == fiq || mode == irq ? mode : 0;
#elif defined IS_RISCV
  /* The only sign of a handler is that interrupts were masked already.  */
  return !(state & 8);
#else
  return 0;
#endif
}

/* Return the value of the program's pointer NAME, or 0 if it has no such
   variable.  Unlike .weak, .weakref leaves a definition in this file alone. */
#define OPTIONAL_POINTER(NAME)                                                \
  ({                                                                          \
    extern volatile uintptr_t NAME __asm__("__dyncount_" #NAME);              \
    volatile uintptr_t *address;                                              \
    __asm__ volatile(".weakref __dyncount_" #NAME ", " #NAME                  \
                     : "=r"(address)                                          \
                     : "0"(&NAME));                                           \
    address ? (uint32_t)*address : 0;                                         \
  })

/* Return a number for the task of FreeRTOS or ThreadX that runs, or 0 if none
   is known to.  Their variables mean nothing until the scheduler has started,
   and an MPU may hide them from unprivileged code.  */
INLINE uint32_t
running_task (uintptr_t state __attribute__ ((unused)))
{
#if defined IS_CORTEX_M || defined IS_RISCV
#ifdef IS_CORTEX_M
  const int is_readable
      = running_handler (state)
        || (is_privileged ()
            && SPECIAL_REGISTER ("control") & CONTROL_PROCESS_STACK);
#else
  const int is_readable = !running_handler (state);
#endif
  if (is_readable)
    return OPTIONAL_POINTER (pxCurrentTCB)
           | OPTIONAL_POINTER (_tx_thread_current_ptr);
#endif
  return 0;
}

/* Return true if an add should mask interrupts, though it could be atomic.

   On Cortex-M, an exclusive access to shareable memory needs a global monitor,
   which many parts lack: it then faults, or never succeeds.  Only the MPU can
   make RAM shareable.  A program that sets EXTEXCLALL has such a monitor, and
   unprivileged code cannot mask.  */
INLINE int
avoids_atomics (void)
{
#ifdef IS_CORTEX_M
  return is_privileged () && MPU_CTRL & MPU_ENABLED
         && !(__ARM_ARCH >= 8 && ACTLR & ACTLR_EXTEXCLALL);
#else
  return 0;
#endif
}

/* Atomic adds need no privilege, and are right on several cores.  One that is
   wider than a word may become a call of libatomic, as on 32-bit x86.  */
INLINE void
add_to_slot (volatile uint64_t *slot, uint64_t amount)
{
#if __SIZEOF_POINTER__ >= 8 && defined __GCC_HAVE_SYNC_COMPARE_AND_SWAP_8
  __atomic_fetch_add (slot, amount, __ATOMIC_RELAXED);
  return;
#elif defined __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
  if (!avoids_atomics ())
    {
      volatile uint32_t *halves = (volatile uint32_t *)slot;
      const int low_half = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
      const uint32_t low = (uint32_t)amount;
      const uint32_t carry
          = __atomic_add_fetch (&halves[low_half], low, __ATOMIC_RELAXED)
            < low;
      const uint32_t high = (uint32_t)(amount >> 32) + carry;

      if (high != 0)
        __atomic_fetch_add (&halves[!low_half], high, __ATOMIC_RELAXED);
      return;
    }
#endif

  const uintptr_t state = mask_interrupts ();
  *slot += amount;
  restore_interrupts (state);
}

#endif
