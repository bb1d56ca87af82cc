/* Calls, chosen by attribute: to functions, through pointers and through the
   fields of an interface.  */

#include <stdlib.h>

#include "support.h"

EXTERN_C void *
malloc (size_t)
NOEXCEPT __attribute__ ((count_calls));
EXTERN_C void free (void *) NOEXCEPT
    __attribute__ ((count_calls, count_context));
void only_declared (void) __attribute__ ((count_calls));

__attribute__ ((count_calls, count_context)) static int
callee (int n)
{
  return n + 1;
}

static int
other (int n)
{
  return n;
}

__attribute__ ((count_calls)) int (*hook) (int) = other;
__attribute__ ((count_calls)) static int (*fixed) (int) = other;
__attribute__ ((count_calls)) static int (*table[2]) (int) = { other, other };

struct __attribute__ ((count_calls)) file_ops
{
  int (*read) (int);
  int (*write) (int);
  int (*close) (int);
  int flags;
};

struct device
{
  int (*probe) (int) __attribute__ ((count_calls));
  int (*remove) (int);
  const struct file_ops *ops;
};

static const struct file_ops ops = { other, other, other, 0 };

static inline void
churn (void)
{
  /* The optimisers remove this pair.  */
  free (malloc (8));
  callee (0);
}

static int
apply (int (*function) (int) __attribute__ ((count_calls)))
{
  return function (1) + (*function) (2);
}

__attribute__ ((no_count)) static void
silenced (void)
{
  free (malloc (8));
}

int
main (void)
{
  struct device devices[2]
      = { { other, other, &ops }, { other, other, &ops } };
  __attribute__ ((count_calls)) int (*local) (int) = callee;

  for (int i = 0; i < 4; i++)
    {
      churn ();
      hook (i);
      table[i % 2](i);
      devices[i % 2].ops->read (i);
    }
  free (0);
  silenced ();
  CHECK (callee (callee (0)) == 2);
  CHECK (fixed (1) + (**hook) (1) + local (0) + apply (other) == 6);
  CHECK (ops.write (1) + (*ops.read) (1) == 2);
  CHECK (devices[1].probe (1) + devices->remove (1) == 2);
  return 0;
}

/* { dg-report }
   === calls ===
   4: malloc
   4: free @ churn
   1: free @ main
   0: only_declared
   4: callee @ churn
   2: callee @ main
   5: hook
   1: fixed
   4: table
   1: main:local
   2: apply:function
   6: file_ops (subtotal)
   5: file_ops.read
   1: file_ops.write
   0: file_ops.close
   1: device.probe  */
