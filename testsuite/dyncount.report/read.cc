/* Prints what dyncount_read makes of some questions.  */

#include <dyncount.h>
#include <stdio.h>
#include <stdlib.h>

struct Key
{
  Key (int) {}
  Key (const Key &) {}
  void
  use (int) const
  {
  }
  void
  use (long) const
  {
  }
};

static void *volatile block;

template <int N> DYNCOUNT_ATTR (count_memory) void take ()
{
  block = malloc (10);
  free (block);
  if (N > 1)
    take<1> ();
}

static void
count_here ()
{
  DYNCOUNT_CTX ("split");
}

static void
ask (const char *group, const char *name, const char *field)
{
  long long value;

  if (dyncount_read (group, name, field, &value))
    printf ("%s %s: %lld\n", name, field, value);
  else
    printf ("%s %s: none\n", name, field);
}

int
main ()
{
  Key a (1), b (a), c (a);

  b.use (1L);
  count_here ();
  DYNCOUNT_CTX ("split");
  take<2> ();
  for (int i = 1; i <= 10; i++)
    {
      DYNCOUNT_KEY ("parity", i % 2);
      (void)DYNCOUNT_VALUE ("size/small", i);
      (void)DYNCOUNT_VALUE ("size/large", i + 10);
      (void)DYNCOUNT_VALUE ("debt", -i);
    }
  (void)DYNCOUNT_VALUE ("huge", ~0ULL);

  ask ("functions", "Key::Key", "count");
  ask ("functions", "Key::Key (const Key &)", "count");
  ask ("functions", "Key::Key(char)", "count");
  ask ("functions", "Key::use(int)", "count");
  ask ("functions", "Key::use(long)", "count");
  ask ("functions", "Key::Key", "sum");
  ask ("counters", "split", "count");
  ask ("counters", "parity", "count");
  ask ("counters", "parity/1", "count");
  ask ("values", "size/small", "p90");
  ask ("values", "size", "p50");
  ask ("values", "debt", "sum");
  ask ("values", "huge", "max");
  ask ("memory", "take<2>", "allocations");
  ask ("memory", "take", "allocations");
  ask ("memory", "take", "sum");
  ask ("nothing", "split", "count");
}
