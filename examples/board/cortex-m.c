/* The BBC micro:bit, with a Cortex-M0, and Arm's MPS2, with an M3.  */

#include <stdint.h>

#include "board.h"

#define REGISTER(ADDRESS) (*(volatile uint32_t *)(ADDRESS))

#define SYSTICK_CONTROL REGISTER (0xe000e010)
#define SYSTICK_RELOAD REGISTER (0xe000e014)
#define SYSTICK_VALUE REGISTER (0xe000e018)
#define RESET_CONTROL REGISTER (0xe000ed0c)

#ifdef __ARM_ARCH_6M__
#define UART_START REGISTER (0x40002008)
#define UART_SENT REGISTER (0x4000211c)
#define UART_ENABLE REGISTER (0x40002500)
#define UART_DATA REGISTER (0x4000251c)

void
board_put (char c)
{
  UART_ENABLE = 4;
  UART_START = 1;
  UART_SENT = 0;
  UART_DATA = c;
  while (!UART_SENT)
    ;
}
#else
#define UART_DATA REGISTER (0x40004000)
#define UART_STATE REGISTER (0x40004004)
#define UART_CONTROL REGISTER (0x40004008)

void
board_put (char c)
{
  UART_CONTROL = 1;
  while (UART_STATE & 1)
    ;
  UART_DATA = c;
}
#endif

static void (*volatile tick_handler) (void);

static void
on_tick (void)
{
  if (tick_handler)
    tick_handler ();
}

void
board_set_ticks (void (*handler) (void), unsigned cycles)
{
  tick_handler = handler;
  SYSTICK_RELOAD = cycles - 1;
  SYSTICK_VALUE = 0;
  SYSTICK_CONTROL = handler ? 7 : 0;
}

/* Under -no-reboot, a reset ends QEMU.  */
void
board_stop (void)
{
  RESET_CONTROL = 0x05fa0004;
  for (;;)
    ;
}

void
board_fault (void)
{
  for (;;)
    ;
}

extern char stack_top[];

__attribute__ ((section (".vectors"), used)) static void *const vectors[]
    = { stack_top, board_start, [3] = board_fault, [15] = on_tick };
