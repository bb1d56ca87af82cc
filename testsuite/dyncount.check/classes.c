/* Functions whose growth is known, for growth.exp.  */

#include <stdlib.h>
#include <string.h>

static volatile long sink;
static char text[1 << 16];

static __attribute__ ((noipa)) void
constant (void)
{
  for (long i = 0; i < 100000; i++)
    sink = i;
}

static __attribute__ ((noipa)) void
logarithmic (long n)
{
  for (; n > 0; n /= 2)
    sink = n;
}

static __attribute__ ((noipa)) void
linear (long n)
{
  for (long i = 0; i < 50000 + n; i++)
    sink = i;
}

static __attribute__ ((noipa)) void
linearithmic (long n)
{
  for (long i = 1; i <= n; i++)
    for (long j = i; j <= n; j += i)
      sink = j;
}

/* At the sizes of the test, the square is under 1% of its work.  */
static __attribute__ ((noipa)) void
mixed (long n)
{
  for (long i = 0; i < 1000000; i++)
    sink = i;
  for (long i = 0; i < 1000 * n; i++)
    sink = i;
  for (long i = 0; i < n * n / 700; i++) /* The square.  */
    sink = i;
}

/* Its calls are linear, but not their bytes.  */
static __attribute__ ((noipa)) void
shift (long n)
{
  for (long i = 0; i < n; i++)
    memmove (text + 1, text, (size_t)i);
}

int
main (int argc, char **argv)
{
  const long n = atol (argv[1]);

  if (argc > 2 && n == atol (argv[2]))
    abort ();
  constant ();
  logarithmic (n);
  linear (n);
  linearithmic (n);
  mixed (n);
  shift (n);
  return 0;
}
