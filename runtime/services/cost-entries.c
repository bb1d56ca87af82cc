/* The assembly between code that counts cost and the runtime.  All of it has
   unwind tables, since a signal that was held off arrives within it.

   cost_anchor stands between a function and its caller for the function's tail
   call.  It calls the rest of the function with a copy of the arguments on the
   stack, and afterwards puts the link back.  Later tail calls of the chain see
   its return address, and stay jumps.  */

#include "runtime/services/cost-entries.h"

intptr_t cost_words_offset;

/* clang-format off */

#define GLOBAL(NAME) \
  "	.globl " NAME "\n" \
  "	.hidden " NAME "\n" \
  "	.type " NAME ", %function\n" NAME ":\n"
#define END(NAME) \
  "	ret\n" \
  "	.cfi_endproc\n" \
  "	.size " NAME ", . - " NAME "\n"

#if HAS_COST && defined __x86_64__

#define ENTER(NAME) \
  GLOBAL (NAME) \
  "	.cfi_startproc\n" \
  "	endbr64\n" \
  "	push %rbp\n" \
  "	.cfi_def_cfa_offset 16\n" \
  "	.cfi_offset rbp, -16\n" \
  "	mov %rsp, %rbp\n" \
  "	.cfi_def_cfa_register rbp\n"
#define LEAVE(NAME) \
  "	leave\n" \
  "	.cfi_def_cfa rsp, 8\n" \
  "	.cfi_restore rbp\n" \
  END (NAME)

#define ENTRY(NAME, FUNCTION) \
  ENTER (NAME) \
  "	.irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10\n" \
  "	push %\\r\n" \
  "	.endr\n" \
  "	and $-16, %rsp\n" \
  "	mov %r11, %rdi\n" \
  "	lea 24(%rbp), %rsi\n" \
  "	call " FUNCTION "\n" \
  "	mov %rax, %r11\n" \
  "	lea -64(%rbp), %rsp\n" \
  "	.irp r, r10, r9, r8, rdi, rsi, rdx, rcx, rax\n" \
  "	pop %\\r\n" \
  "	.endr\n" \
  LEAVE (NAME)

__asm__("	.pushsection .text\n"
        ENTRY ("cost_find_entry", "cost_find")
        ENTRY ("cost_find_again_entry", "cost_find_again")
        ENTRY ("cost_reclaim_entry", "cost_reclaim")

        /* The address to call is at -8(%rbp), and the number of bytes to copy
           below it.  Below those go r11 and the link.  */
        ENTER ("cost_anchor")
        "	.cfi_personality 0x1b, cost_anchor_personality\n"
        "	lea -16(%rbp), %rsp\n"
        "	push %r11\n"
        "	mov cost_words_offset(%rip), %r11\n"
        "	push %fs:(%r11)\n"
        "	mov -16(%rbp), %r11\n"
        "	test %r11, %r11\n"
        "	jnz 2f\n"
        "1:	mov -24(%rbp), %r11\n"
        "	call *-8(%rbp)\n"
        GLOBAL ("cost_anchored_return")
        "	mov cost_words_offset(%rip), %r11\n"
        "	push -32(%rbp)\n"
        "	pop %fs:(%r11)\n"
        "	.cfi_remember_state\n"
        "	leave\n"
        "	.cfi_def_cfa rsp, 8\n"
        "	.cfi_restore rbp\n"
        "	ret\n"
        "	.cfi_restore_state\n"
        "2:	sub %r11, %rsp\n"
        "	and $-64, %rsp\n"
        "3:	push 8(%rbp,%r11)\n"
        "	pop -8(%rsp,%r11)\n"
        "	sub $8, %r11\n"
        "	jg 3b\n"
        "	jmp 1b\n"
        END ("cost_anchor")
        "	.popsection\n");

#elif HAS_COST

#include <stdbool.h>
#include <sys/auxv.h>

/* "hint 38" marks the target of an indirect call or jump.  */
#define ENTER(NAME) \
  GLOBAL (NAME) \
  "	.cfi_startproc\n" \
  "	hint 38\n" \
  "	stp x29, x30, [sp, -16]!\n" \
  "	.cfi_def_cfa_offset 16\n" \
  "	.cfi_offset x29, -16\n" \
  "	.cfi_offset x30, -8\n" \
  "	mov x29, sp\n" \
  "	.cfi_def_cfa_register x29\n"
#define LEAVE(NAME) \
  "	mov sp, x29\n" \
  "	ldp x29, x30, [sp], 16\n" \
  "	.cfi_def_cfa sp, 0\n" \
  "	.cfi_restore x29\n" \
  "	.cfi_restore x30\n" \
  END (NAME)

/* The caller keeps its own return address in one of the registers saved.  */
#define SAVE(FIRST, SECOND, OFFSET) \
  "	stp x" #FIRST ", x" #SECOND ", [x29, -" #OFFSET "]\n" \
  "	.cfi_offset x" #FIRST ", -16-" #OFFSET "\n" \
  "	.cfi_offset x" #SECOND ", -8-" #OFFSET "\n"
#define LOAD(FIRST, SECOND, OFFSET) \
  "	ldp x" #FIRST ", x" #SECOND ", [x29, -" #OFFSET "]\n" \
  "	.cfi_restore x" #FIRST ", x" #SECOND "\n"
#define EACH_PAIR(DO) \
  DO (0, 1, 16) DO (2, 3, 32) DO (4, 5, 48) DO (6, 7, 64) DO (8, 9, 80) \
  DO (10, 11, 96) DO (12, 13, 112) DO (14, 15, 128) DO (16, 18, 144)

#define ENTRY(NAME, FUNCTION) \
  ENTER (NAME) \
  "	sub sp, sp, 160\n" \
  EACH_PAIR (SAVE) \
  "	mrs x0, nzcv\n" \
  "	str x0, [sp]\n" \
  "	mov x0, x17\n" \
  "	add x1, x29, 16\n" \
  "	bl " FUNCTION "\n" \
  "	mov x17, x0\n" \
  "	ldr x0, [sp]\n" \
  "	msr nzcv, x0\n" \
  EACH_PAIR (LOAD) \
  LEAVE (NAME)

#define FIND_WORDS \
  "	adrp x10, cost_words_offset\n" \
  "	ldr x10, [x10, :lo12:cost_words_offset]\n" \
  "	mrs x11, tpidr_el0\n"

#define VECTORS "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22," \
                "23,24,25,26,27,28,29,30,31"
#define PREDICATES "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15"

static bool has_sve __attribute__ ((used));

static __attribute__ ((constructor)) void
look_for_sve (void)
{
  has_sve = getauxval (AT_HWCAP) & HWCAP_SVE;
}

__asm__("	.pushsection .text\n"
        "	.arch_extension sve\n"
        ENTRY ("cost_find_entry", "cost_find")
        ENTRY ("cost_find_again_entry", "cost_find_again")
        ENTRY ("cost_reclaim_entry", "cost_reclaim")

        /* The address to call is in x9, and the bytes to copy in x10.  */
        ENTER ("cost_anchor")
        "	.cfi_personality 0x1b, cost_anchor_personality\n"
        "	sub x11, sp, 16\n"
        "	sub x11, x11, x10\n"
        "	and sp, x11, -16\n"
        "	cbz x10, 2f\n"
        "1:	sub x10, x10, 8\n"
        "	add x11, x29, x10\n"
        "	ldr x11, [x11, 16]\n"
        "	str x11, [sp, x10]\n"
        "	cbnz x10, 1b\n"
        "2:\n"
        FIND_WORDS
        "	ldr x10, [x11, x10]\n"
        "	str x10, [x29, -16]\n"
        "	blr x9\n"
        GLOBAL ("cost_anchored_return")
        FIND_WORDS
        "	ldr x9, [x29, -16]\n"
        "	str x9, [x11, x10]\n"
        LEAVE ("cost_anchor")

        ENTER ("call_saving_vectors")
        "	adrp x3, has_sve\n"
        "	ldrb w3, [x3, :lo12:has_sve]\n"
        "	cbnz w3, 1f\n"
        "	sub sp, sp, 512\n"
        "	.irp n, " VECTORS "\n	str q\\n, [sp, 16*\\n]\n	.endr\n"
        "	blr x2\n"
        "	.irp n, " VECTORS "\n	ldr q\\n, [sp, 16*\\n]\n	.endr\n"
        "	b 2f\n"
        "1:	addvl sp, sp, -32\n"
        "	.irp n, " VECTORS "\n	str z\\n, [sp, \\n, mul vl]\n	.endr\n"
        "	addvl sp, sp, -2\n"
        "	.irp n, " PREDICATES "\n	str p\\n, [sp, \\n, mul vl]\n	.endr\n"
        "	blr x2\n"
        "	.irp n, " PREDICATES "\n	ldr p\\n, [sp, \\n, mul vl]\n	.endr\n"
        "	addvl sp, sp, 2\n"
        "	.irp n, " VECTORS "\n	ldr z\\n, [sp, \\n, mul vl]\n	.endr\n"
        "2:\n"
        LEAVE ("call_saving_vectors")
        "	.popsection\n");

#endif
/* clang-format on */
