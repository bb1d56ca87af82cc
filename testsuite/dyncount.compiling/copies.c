/* Copies for examples/copy-bytes.cc to count.  */

#include <string.h>

struct big
{
  char bytes[200];
};

struct big first, second;

static inline void
duplicate (void)
{
  first = second;
}

__attribute__ ((noipa)) static void
work (unsigned size)
{
  duplicate ();
  __asm__ volatile("" ::: "memory");
  memcpy (first.bytes, second.bytes, size);
}

int
main (void)
{
  for (unsigned size = 1; size <= 10; size++)
    work (size);
  second = first;
  return 0;
}
