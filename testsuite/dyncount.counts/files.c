/* What is one row and what is two, over several files.
   { dg-sources files-2.c } */

#include <dyncount.h>

void other_file (void);

__attribute__ ((count)) static void
helper (void)
{
  DYNCOUNT ("shared");
}

__attribute__ ((count ("named"))) static void
named_here (void)
{
}

#include "files.h"

int
main (void)
{
  helper ();
  named_here ();
  in_header ();
  other_file ();
  return 0;
}

/* { dg-report }
   === functions ===
   1: helper
   2: helper
   3: named
   2: in_header
   === counters ===
   3: shared  */
