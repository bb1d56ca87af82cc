/* Has notes.  Release 0.2.0 compiled this with -O2 and these options:

     variables=* functions=puts,absent

   For losses.*, it had memory=main too, and no libdyncount-heap.  For
   notes.elf and notes.log, it had freestanding and keys=twice:n too.  */

#include <dyncount.h>

int puts (const char *);
void board_put (char c);

static const int limit = 1, more = 2, rate = 3, width = 4;
static _Atomic int shared;
static int rounds;

static int
twice (int n)
{
  return 2 * n;
}

int
main (void)
{
  rounds = twice (limit + more + rate + width);
  shared = 1;
#ifdef BOARD
  DYNCOUNT_TIME ("dump");
  dyncount_dump (board_put);
#endif
  return 0;
}
