/* Following the chain of calls up the machine stack, by the tables in
   .eh_frame.

   libgcc's unwinder will not do.  A hand-made fibre may have any word as its
   first return address, and libgcc reads the code that such a word points to.
   This one needs only the stack pointer, the frame pointer and the return
   address.  */

#include "runtime/unwinding.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/unwind-tables.h"

enum
{
  SMALLEST_PAGE = 4096,
  FRAME_LIMIT = 1 << 26, /* In bytes; more than any frame.  */
  FUTEX_WAIT_PRIVATE = 128
};

#ifndef SYS_futex
#define SYS_futex SYS_futex_time64
#endif

/* Where a function keeps its caller's frame pointer, in words from its own. */
#ifdef __riscv
#define SAVED_FRAME_POINTER (-2)
#else
#define SAVED_FRAME_POINTER 0
#endif

struct registers
{
  uintptr_t pc, sp, fp;
  uintptr_t readable_page; /* The last that was read.  */
};

/* Ask the kernel, which compares the word and then does not wait.  */
static bool
is_readable (uintptr_t address)
{
  static const uint64_t no_time[2];
  const int error = errno;
  const bool has_faulted
      = syscall (SYS_futex, address, FUTEX_WAIT_PRIVATE, 0xdeadbeef, no_time)
            != 0
        && errno == EFAULT;

  errno = error;
  return !has_faulted;
}

/* Read the word at ADDRESS, which must lie in the frame that R describes.  */
static bool
load (struct registers *r, uintptr_t address, uintptr_t *value)
{
  if (address - r->sp >= FRAME_LIMIT || address % sizeof *value != 0
      || (address / SMALLEST_PAGE != r->readable_page
          && !is_readable (address)))
    return false;
  r->readable_page = address / SMALLEST_PAGE;
  *value = *(const uintptr_t *)address;
  return true;
}

static uintptr_t
without_signature (uintptr_t pc)
{
#ifdef __aarch64__
  register uintptr_t link __asm__("x30") = pc;
  __asm__("hint 7 /* xpaclri */" : "+r"(link));
  pc = link;
#endif
  return pc;
}

/* Make R the registers of the caller.  Return false if there is none.  */
static bool
step (struct registers *r, const struct frame_rules *rules)
{
  uintptr_t cfa = (rules->cfa_base == FROM_FP ? r->fp : r->sp)
                  + (uintptr_t)rules->cfa_offset;
  uintptr_t fp = r->fp;

  if ((rules->is_cfa_saved && !load (r, cfa, &cfa))
      || cfa - r->sp - 1 >= FRAME_LIMIT
      || (rules->fp.base != NOWHERE
          && !load (r,
                    (rules->fp.base == FROM_FP ? fp : cfa)
                        + (uintptr_t)rules->fp.offset,
                    &fp)))
    return false;

  const bool has_caller
      = rules->pc.base == FROM_CFA
        && load (r, cfa + (uintptr_t)rules->pc.offset, &r->pc);
  r->pc = without_signature (r->pc);
  r->sp = cfa;
  r->fp = fp;
  return has_caller;
}

__attribute__ ((noinline)) struct walk
walk_stack (uintptr_t goal)
{
  const uintptr_t *frame = __builtin_frame_address (0);
  struct registers r
      = { .pc = without_signature ((uintptr_t)__builtin_return_address (0)),
          .sp = (uintptr_t)__builtin_dwarf_cfa (),
          .fp = frame[SAVED_FRAME_POINTER],
          .readable_page = (uintptr_t)frame / SMALLEST_PAGE };

  while (r.sp <= goal)
    {
      struct frame_rules rules;
      const enum rules_result result = find_frame_rules (r.pc, &rules);

      if (result == RULES_OF_SIGNAL)
        return (struct walk){ WALK_AT_SIGNAL, r.sp };
      if (result == RULES_UNSUPPORTED)
        return (struct walk){ WALK_STUCK, r.sp };
      if (result == RULES_MISSING || !step (&r, &rules))
        return (struct walk){ WALK_ENDED, r.sp };
    }
  return (struct walk){ WALK_ARRIVED, r.sp };
}

bool
has_unwind_table (uintptr_t pc)
{
  struct frame_rules rules;

  return find_frame_rules (without_signature (pc), &rules) != RULES_MISSING;
}
