/* Distributions of parameters, results, arguments and expressions.
   { dg-count-options values=by_option:size,by_option:1,by_option:return }
   { dg-count-options call-values=memcpy:3,hook:1,ops.seek:2 } */

#include <dyncount.h>
#include <stdint.h>
#include <string.h>

#include "support.h"

/* What is counted is the value on entry.  */
static int
parameter (int n __attribute__ ((count_value)))
{
  n += 100;
  return n;
}

static void prototyped (long first __attribute__ ((count_value)), int);

static void
prototyped (long first, int second)
{
  (void)first, (void)second;
}

__attribute__ ((count_value)) static signed char
result (int n)
{
  if (n < 0)
    return -128;
  return (signed char)n;
}

static unsigned
by_option (short flag, unsigned size)
{
  return flag ? size : size * 2;
}

static void
ignore (int a, int b)
{
  (void)a, (void)b;
}

void (*hook) (int, int) = ignore;

struct ops
{
  void (*seek) (int, int);
};

__attribute__ ((count_value)) int
never (void)
{
  return 1;
}

int
main (void)
{
  char from[64] = "", to[64];
  struct ops table = { ignore };
  int n = 40;

  for (int i = 1; i <= 100; i++)
    CHECK (parameter (i) == i + 100);
  prototyped (-7, 0);
  CHECK (result (-1) + result (127) + result (0) == -1);
  CHECK (by_option (-1, 4000000000u) + by_option (0, 5) == 4000000010u);
  memcpy (to, from, 8);
  memcpy (to, from, (size_t)OPAQUE (50));
  hook (n++, 0);
  table.seek (0, n++);
  CHECK (DYNCOUNT_VALUE ("yield", n++) == 42 && n == 43);

  DYNCOUNT_VALUE ("signed ends", INT64_MIN);
  DYNCOUNT_VALUE ("signed ends", INT64_MAX);
  DYNCOUNT_VALUE ("unsigned end", UINT64_MAX);
  DYNCOUNT_VALUE ("mixed", UINT64_MAX);
  DYNCOUNT_VALUE ("mixed", -1);
  for (int i = 0; i < 2; i++)
    {
      DYNCOUNT_VALUE ("too high", UINT64_MAX);
      DYNCOUNT_VALUE ("too low", INT64_MIN);
    }
  DYNCOUNT_VALUE ("truth", n > 0);
  return 0;
}

/* { dg-report }
   === values ===
   100: parameter:n (sum 5050, min 1, max 100)
   1: prototyped:first (sum -7, min -7, max -7)
   3: result:return (sum -1, min -128, max 127)
   2: by_option:flag (sum -1, min -1, max 0)
   2: by_option:size (sum 4000000005, min 5, max 4000000000)
   2: by_option:return (sum 4000000010, min 10, max 4000000000)
   2: memcpy:3 (sum 58, min 8, max 50)
   1: hook:1 (sum 40, min 40, max 40)
   1: ops.seek:2 (sum 41, min 41, max 41)
   0: never:return
   1: yield (sum 42, min 42, max 42)
   2: signed ends (sum -1, min -9223372036854775808, max 9223372036854775807)
   1: unsigned end (sum 18446744073709551615, min 18446744073709551615, max 18446744073709551615)
   2: mixed (sum 18446744073709551614, min -1, max 18446744073709551615)
   2: too high (sum overflow, min 18446744073709551615, max 18446744073709551615)
   2: too low (sum overflow, min -9223372036854775808, max -9223372036854775808)
   1: truth (sum 1, min 1, max 1)  */
