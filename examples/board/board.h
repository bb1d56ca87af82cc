/* The little that a program needs of a board: a console, a periodic interrupt
   and a way to stop.  cortex-m.c and riscv.c have it for boards of QEMU's.  */

#ifndef BOARD_H
#define BOARD_H

#ifdef __cplusplus
extern "C"
{
#endif

  /* Write to the serial port.  */
  void board_put (char c);

  /* Have an interrupt call HANDLER every so many CYCLES of the board's timer.
     A null one stops that.  */
  void board_set_ticks (void (*handler) (void), unsigned cycles);

  /* Set up memory, run main, and stop the emulator.  */
  void board_start (void);
  void board_stop (void);

  /* A fault ends here, and waits for a debugger.  */
  void board_fault (void);

#ifdef __cplusplus
}
#endif

#endif
