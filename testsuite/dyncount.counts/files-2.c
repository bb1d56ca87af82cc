#include <dyncount.h>

#include "files.h"

__attribute__ ((count)) static void
helper (void)
{
  DYNCOUNT ("shared");
}

__attribute__ ((count ("named"))) static void
named_there (void)
{
  helper ();
}

void
other_file (void)
{
  named_there ();
  named_there ();
  in_header ();
}
