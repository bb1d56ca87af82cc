/* Lets freestanding code run as a process.  */

#include <stdio.h>

#include "board.h"

void
board_put (char c)
{
  putchar (c);
}
