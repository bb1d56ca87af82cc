/* Ways into the runtime that change no register.  */

#include "runtime/services/trampolines.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "runtime/services/cost.h"
#include "runtime/services/services.h"

#if defined __x86_64__ && !defined __ILP32__

#include <cpuid.h>

/* The bytes that xsave needs for the mask below, or 0 to use fxsave.  */
static uint64_t xsave_size __attribute__ ((used));

trampoline preserve_and_attach __attribute__ ((visibility ("hidden")));
trampoline preserve_and_find_slots __attribute__ ((visibility ("hidden")));
trampoline preserve_and_find __attribute__ ((visibility ("hidden")));

/* clang-format off */

/* The arguments are on the stack.  The caller has moved the stack pointer
   behind the back of its unwind table, so a backtrace has to end here.  */
#define ENTER(NAME) \
  "	.globl " NAME "\n" \
  "	.hidden " NAME "\n" \
  "	.type " NAME ", @function\n" NAME ":\n" \
  "	.cfi_startproc\n" \
  "	.cfi_undefined rip\n" \
  "	endbr64\n" \
  "	push %rbp\n" \
  "	mov %rsp, %rbp\n" \
  "	.irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n" \
  "	push %\\r\n" \
  "	.endr\n" \
  "	and $-16, %rsp\n"

#define LEAVE(NAME) \
  "	lea -72(%rbp), %rsp\n" \
  "	.irp r, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax\n" \
  "	pop %\\r\n" \
  "	.endr\n" \
  "	pop %rbp\n" \
  "	ret\n" \
  "	.cfi_endproc\n" \
  "	.size " NAME ", . - " NAME "\n"

#define CALL(FUNCTION) \
  "	mov 16(%rbp), %rdi\n" \
  "	mov 24(%rbp), %rsi\n" \
  "	call " FUNCTION "\n" \
  "	mov %rax, %rcx\n"

/* The mask 0x800e7 is the x87, SSE, AVX, AVX-512 and APX state.  */
#define CALL_SAVING_ALL(FUNCTION) SAVING_ALL (CALL (FUNCTION))
#define SAVING_ALL(CODE) \
  "	mov xsave_size(%rip), %rcx\n" \
  "	test %rcx, %rcx\n" \
  "	jz 1f\n" \
  "	sub %rcx, %rsp\n" \
  "	and $-64, %rsp\n" \
  "	xor %edx, %edx\n" \
  "	.irp offset, 512, 520, 528, 536, 544, 552, 560, 568\n" \
  "	mov %rdx, \\offset(%rsp)\n" \
  "	.endr\n" \
  "	mov $0x800e7, %eax\n" \
  "	xsave (%rsp)\n" \
  CODE \
  "	xor %edx, %edx\n" \
  "	mov $0x800e7, %eax\n" \
  "	xrstor (%rsp)\n" \
  "	jmp 2f\n" \
  "1:	sub $512, %rsp\n" \
  "	fxsave (%rsp)\n" \
  CODE \
  "	fxrstor (%rsp)\n" \
  "2:\n"

/* Call STEM_quickly, and STEM_slowly if that gives null.  The result, unless
   it is still null, replaces the argument at RESULT.  */
#define FIND(NAME, STEM, RESULT) \
  ENTER (NAME) \
  CALL (STEM "_quickly") \
  "	test %rcx, %rcx\n" \
  "	jnz 3f\n" \
  CALL_SAVING_ALL (STEM "_slowly") \
  "	jrcxz 4f\n" \
  "3:	mov %rcx, " RESULT "\n" \
  "4:\n" \
  LEAVE (NAME)

__asm__("	.pushsection .text\n"
        ENTER ("preserve_and_attach")
        CALL_SAVING_ALL ("thread_attach")
        LEAVE ("preserve_and_attach")

        FIND ("preserve_and_find_slots", "slots_find", "24(%rbp)")
        FIND ("preserve_and_find", "nodes_find", "16(%rbp)")

        ENTER ("preserve_and_tally")
        CALL ("keys_add_known_target")
        "	test %cl, %cl\n"
        "	jnz 3f\n"
        CALL_SAVING_ALL ("keys_add_target")
        "3:\n"
        LEAVE ("preserve_and_tally")

        /* As cost-entries.h describes it.  */
        "	.globl call_saving_vectors\n"
        "	.hidden call_saving_vectors\n"
        "	.type call_saving_vectors, @function\n"
        "call_saving_vectors:\n"
        "	.cfi_startproc\n"
        "	push %rbp\n"
        "	.cfi_def_cfa_offset 16\n"
        "	.cfi_offset rbp, -16\n"
        "	mov %rsp, %rbp\n"
        "	.cfi_def_cfa_register rbp\n"
        "	mov %rdx, %r8\n"
        SAVING_ALL ("	call *%r8\n	mov %rax, %rcx\n")
        "	mov %rcx, %rax\n"
        "	leave\n"
        "	.cfi_def_cfa rsp, 8\n"
        "	ret\n"
        "	.cfi_endproc\n"
        "	.popsection\n");
/* clang-format on */

/* In the standard format, where the last AVX-512 component ends.  */
enum
{
  XSAVE_SIZE_LIMIT = 2688
};

static trampoline *
prepared (trampoline *way)
{
  static bool is_ready;
  unsigned eax, ebx, ecx, edx;

  if (!is_ready)
    {
      __cpuid (1, eax, ebx, ecx, edx);
      if (ecx & bit_OSXSAVE)
        {
          __cpuid_count (0xd, 0, eax, ebx, ecx, edx);
          xsave_size = ebx < XSAVE_SIZE_LIMIT ? ebx : XSAVE_SIZE_LIMIT;
        }
      is_ready = true;
    }
  return way;
}

#else

#define prepared(WAY) NULL

void
preserve_and_tally (void)
{
}

#endif

trampoline *
attach_preserving (const struct module *module __attribute__ ((unused)))
{
  return prepared (module->home ? preserve_and_attach
                                : preserve_and_find_slots);
}

void
serve_start_stacks (struct stack_plan *plan)
{
  nodes_connect (plan);
  prepared (NULL);
  cost_connect (plan);
  __atomic_store_n (&plan->find_preserving, prepared (preserve_and_find),
                    __ATOMIC_RELEASE);
}
