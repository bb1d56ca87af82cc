/* QEMU's 32-bit RISC-V board "virt", in machine mode.  */

#include <stdint.h>

#include "board.h"

#define UART_DATA (*(volatile uint8_t *)0x10000000)
#define UART_STATE (*(volatile uint8_t *)0x10000005)
#define TIMER_LIMIT (*(volatile uint64_t *)0x2004000)
#define TIMER (*(volatile uint64_t *)0x200bff8)
#define POWER (*(volatile uint32_t *)0x100000)

#define WITH_CSRS(TEXT)                                                       \
  ".option push\n.option arch, +zicsr\n" TEXT "\n.option pop"

static void (*volatile tick_handler) (void);
static volatile unsigned tick_cycles;

void
board_put (char c)
{
  while (!(UART_STATE & 0x20))
    ;
  UART_DATA = c;
}

void
board_set_ticks (void (*handler) (void), unsigned cycles)
{
  __asm__ volatile(WITH_CSRS ("csrw mie, zero"));
  tick_handler = handler;
  tick_cycles = cycles;
  TIMER_LIMIT = TIMER + cycles;
  if (handler)
    __asm__ volatile(WITH_CSRS ("csrw mie, %0\ncsrsi mstatus, 8")::"r"(0x80));
}

void
board_stop (void)
{
  POWER = 0x5555;
  for (;;)
    ;
}

__attribute__ ((noipa)) void
board_fault (void)
{
  for (;;)
    ;
}

__attribute__ ((interrupt, aligned (4))) static void
on_trap (void)
{
  int cause;

  __asm__ volatile(WITH_CSRS ("csrr %0, mcause") : "=r"(cause));
  if (cause >= 0)
    board_fault ();
  tick_handler ();
  TIMER_LIMIT = TIMER + tick_cycles;
}

__attribute__ ((used)) void
start_with_stack (void)
{
  __asm__ volatile(WITH_CSRS ("csrw mtvec, %0")::"r"(on_trap));
  board_start ();
}

__asm__(".pushsection .vectors, \"ax\"\n"
        "la sp, stack_top\n"
        "j start_with_stack\n"
        ".popsection");
