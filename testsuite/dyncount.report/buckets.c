/* Values on both sides of each kind of bucket boundary.  */

#include <dyncount.h>
#include <stdint.h>

int
main (void)
{
  static const int64_t values[]
      = { -4, -3, -2, -1, 0, 1, 1, 31, 32, 33, 63, 64, 127, 128, 1000 };

  for (unsigned i = 0; i < sizeof values / sizeof *values; i++)
    DYNCOUNT_VALUE ("size", values[i]);
  DYNCOUNT_VALUE ("ends", INT64_MIN);
  DYNCOUNT_VALUE ("ends", UINT64_MAX);
  DYNCOUNT_VALUE ("overflow", UINT64_MAX);
  DYNCOUNT_VALUE ("overflow", UINT64_MAX);
  return 0;
}
