#include <dyncount.h>

__attribute__ ((count_calls)) void
leaf (void)
{
}

__attribute__ ((count ("io/read"))) static void
helper (void)
{
  DYNCOUNT_CTX ("tagged");
  leaf ();
  leaf ();
}

__attribute__ ((count)) int
main (void)
{
  helper ();
  leaf ();
  DYNCOUNT_CTX ("tagged");
  DYNCOUNT_ADD ("big", 1234567);
  DYNCOUNT_ADD ("b", 5);
  DYNCOUNT_ADD ("a", 5);
  DYNCOUNT_ADD ("zero", 0);
  return 0;
}
