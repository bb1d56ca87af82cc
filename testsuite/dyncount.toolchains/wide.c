/* Counts that do not fit 32 bits.  */

#include <dyncount.h>

int
main (void)
{
  for (int i = 0; i < 3; i++)
    {
      DYNCOUNT_ADD ("carried", 0xffffffffu);
      DYNCOUNT_ADD ("wide", 1ull << 40);
      DYNCOUNT_KEY ("key", 1ll << 33);
      DYNCOUNT_VALUE ("value", -(1ll << 35));
    }
  return 0;
}
