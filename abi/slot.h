/* Access to slots.  One thread writes a slot and any may read it.  */

#ifndef DYNCOUNT_ABI_SLOT_H
#define DYNCOUNT_ABI_SLOT_H

#include <stdint.h>

static inline uint64_t
slot_read (const uint64_t *slot)
{
  return __atomic_load_n (slot, __ATOMIC_RELAXED);
}

static inline void
slot_write (uint64_t *slot, uint64_t value)
{
  __atomic_store_n (slot, value, __ATOMIC_RELAXED);
}

/* Write VALUE if SLOT holds OLD, in a way that no signal handler can come
   between.  */
static inline void
slot_replace (uint64_t *slot, uint64_t old, uint64_t value)
{
#if defined __x86_64__
  __asm__ volatile("cmpxchgq %2, %1" : "+a"(old), "+m"(*slot) : "r"(value));
#else
  __sync_val_compare_and_swap (slot, old, value);
#endif
}

/* A signal handler that adds to the same slot loses nothing.  */
static inline void
slot_add (uint64_t *slot, uint64_t amount)
{
#if defined __x86_64__
  __asm__("addq %1, %0" : "+m"(*slot) : "er"(amount));
#elif defined __i386__
  __asm__ volatile("addl %1, (%0)\n\tadcl %2, 4(%0)"
                   :
                   : "r"(slot), "ir"((uint32_t)amount),
                     "ir"((uint32_t)(amount >> 32))
                   : "memory");
#elif defined __aarch64__ && !defined __ARM_FEATURE_ATOMICS
  /* GCC would call a function that chooses between this and one instruction.
   */
  uint64_t sum;
  uint32_t has_failed;
  __asm__("1:\tldxr %0, %2\n\tadd %0, %0, %3\n\t"
          "stxr %w1, %0, %2\n\tcbnz %w1, 1b"
          : "=&r"(sum), "=&r"(has_failed), "+Q"(*slot)
          : "rI"(amount));
#else
  __atomic_fetch_add (slot, amount, __ATOMIC_RELAXED);
#endif
}

/* Likewise for a stopwatch, which no handler adds to, but which a reader must
   never see half changed.  */
static inline void
watch_add (uint64_t *slot, uint64_t amount)
{
#if defined __x86_64__
  slot_add (slot, amount);
#else
  slot_write (slot, slot_read (slot) + amount);
#endif
}

static inline void
watch_subtract (uint64_t *slot, uint64_t amount)
{
#if defined __x86_64__
  __asm__("subq %1, %0" : "+m"(*slot) : "er"(amount));
#else
  watch_add (slot, -amount);
#endif
}

/* Return the pointer in a slot that is private to the runtime.  */
static inline void *
slot_pointer (const uint64_t *slot)
{
  return (void *)(uintptr_t)slot_read (slot);
}

#endif
