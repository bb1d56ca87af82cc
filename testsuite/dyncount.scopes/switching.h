/* Fibres, by ucontext or, under BY_HAND on x86-64, by a switch of our own.  */

#include <stdint.h>
#include <string.h>

#if defined BY_HAND && defined __x86_64__ && defined __LP64__

typedef void *context;
void switch_to (context *from, context *to);
__asm__(".pushsection .text\n"
        ".globl switch_to\n"
        "switch_to: push %rbp; push %rbx; push %r12; push %r13; push %r14\n"
        "push %r15; mov %rsp, (%rdi); mov (%rsi), %rsp; pop %r15\n"
        "pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret\n"
        ".popsection");

/* RUN must not return, since its return address is rubbish.  */
static void
make_fibre (context *fibre, char *stack, size_t size, void (*run) (void))
{
  uintptr_t *top = (uintptr_t *)((uintptr_t)(stack + size) & -16);

  memset (top - 8, 0x5a, 8 * sizeof *top);
  top[-2] = (uintptr_t)run;
  *fibre = top - 8;
}

#else

#include <ucontext.h>

typedef ucontext_t context;
#define switch_to swapcontext

static void
make_fibre (context *fibre, char *stack, size_t size, void (*run) (void))
{
  getcontext (fibre);
  fibre->uc_stack = (stack_t){ .ss_sp = stack, .ss_size = size };
  fibre->uc_link = NULL;
  makecontext (fibre, run, 0);
}

#endif
