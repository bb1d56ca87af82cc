/* From reset to main.  */

#include "board.h"

extern volatile char data_image[], data_start[], data_end[];
extern volatile char bss_start[], bss_end[];
extern int main (void);

void
board_start (void)
{
  for (volatile char *to = data_start, *from = data_image; to < data_end;)
    *to++ = *from++;
  for (volatile char *to = bss_start; to < bss_end;)
    *to++ = 0;
  main ();
  board_stop ();
}
