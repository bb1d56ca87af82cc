/* The top of the program of hazards.h.  */

#include "hazards.h"

static void
try_all (void)
{
  try_frames ();
  try_jumps ();
  try_tail_calls ();
}

static void
on_step (void)
{
  plain_step (0);
  plain_step (1);
}

int
main (void)
{
  try_long_jumps ();
  return !step_through (try_all, on_step);
}
