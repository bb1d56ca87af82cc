/* Function entries, chosen by attribute.  */

#include "support.h"

#if !__has_attribute(count) || !__has_attribute(no_count)                     \
    || !__has_attribute(count_calls) || !__has_attribute(count_lines)         \
    || !__has_attribute(count_branches) || !__has_attribute(count_loops)      \
    || !__has_attribute(count_value) || !__has_attribute(count_time)          \
    || !__has_attribute(count_memory) || !__has_attribute(count_context)
#error "__has_attribute must know every attribute"
#endif

/* fib (N) makes 2 fib (N + 1) - 1 calls, and fib (21) is 10946.  */
__attribute__ ((count)) static int
fib (int n)
{
  return n < 2 ? n : fib (n - 1) + fib (n - 2);
}

[[gnu::count]] static void
empty (void)
{
}

__attribute__ ((count, always_inline)) static inline int
inlined (int n)
{
  return n + 1;
}

__attribute__ ((count)) static int
tail (int n, int sum)
{
  return n == 0 ? sum : tail (n - 1, sum + n);
}

int declared (int n) __attribute__ ((count));

int
declared (int n)
{
  return n * 2;
}

__attribute__ ((count ("io/read"))) static void
read_a (void)
{
}

__attribute__ ((count ("io/read"))) static void
read_b (void)
{
}

__attribute__ ((count ("io/write"))) static void
write_a (void)
{
}

__attribute__ ((count, const)) static int
constant (int n)
{
  return n * n;
}

__attribute__ ((count, pure, noinline)) static int
pure (const int *p)
{
  return *p;
}

/* Partial inlining splits this in two.  */
__attribute__ ((count)) static int
split (int n)
{
  if (__builtin_expect (n < 8, 1))
    return 0;
  for (int i = 0; i < n; i++)
    n -= OPAQUE (1) + OPAQUE (i) / 1000 + OPAQUE (n) / 1000;
  return n;
}

/* Identical code folding would make these two one.  */
__attribute__ ((count, noinline)) static int
twin_a (int n)
{
  return n ^ 5;
}

__attribute__ ((count, noinline)) static int
twin_b (int n)
{
  return n ^ 5;
}

__attribute__ ((count, unused)) static void
unused_static (void)
{
}

__attribute__ ((count)) static inline void
unused_inline (void)
{
}

__attribute__ ((count)) void
unused_extern (void)
{
}

__attribute__ ((count, no_count)) static void
silenced (void)
{
  empty ();
}

int
main (void)
{
  int (*volatile pointer) (int) = declared;
  const int three = 3;

  CHECK (fib (20) == 6765);
  CHECK (tail (100, 0) == 5050);
  CHECK (declared (1) + pointer (2) == 6);
  CHECK (constant (3) + constant (3) == 18);
  CHECK (twin_a (1) + twin_b (1) + twin_b (2) == 15);
  for (int i = 0; i < 10; i++)
    {
      empty ();
      inlined (i);
      split (i);
      CHECK (pure (&three) + pure (&three) == 6);
    }
  read_a ();
  read_b ();
  read_b ();
  write_a ();
  silenced ();
  return 0;
}

/* { dg-report }
   === functions ===
   21891: fib
   11: empty
   10: inlined
   101: tail
   2: declared
   4: io (subtotal)
   3: io/read
   1: io/write
   2: constant
   20: pure
   10: split
   1: twin_a
   2: twin_b
   0: unused_static
   0: unused_inline
   0: unused_extern  */
