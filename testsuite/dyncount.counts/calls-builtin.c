/* A call counts once, under the name and at the line that the user wrote,
   whether GCC knows the function or a header wraps it.
   { dg-count-options calls=memcpy,memset,strcpy,printf,puts,snprintf,abs }
   { dg-count-options calls=sqrt,alloca,Ops.* }
   { dg-options -U_FORTIFY_SOURCE -lm }
   { dg-env DYNCOUNT_CONTEXT=line }
   { dg-stdout one two three } */

#ifdef __OPTIMIZE__
#define _FORTIFY_SOURCE 2
#endif

#include <alloca.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* A type goes by its typedef too.  */
typedef struct
{
  int (*run) (int);
  int (*idle) (int);
} Ops;

static int
same (int n)
{
  return n;
}

int
main (void)
{
  char a[16], b[16];
  const Ops ops = { same, same };
  const size_t eight = (size_t)OPAQUE (8);

  memset (a, 0, sizeof a);        /* { dg-row calls "1: memset @ main:@" } */
  strcpy (a, "two");              /* { dg-row calls "1: strcpy @ main:@" } */
  memcpy (b, a, 8);               /* { dg-row calls "1: memcpy @ main:@" } */
  memcpy (b, a, eight);           /* { dg-row calls "1: memcpy @ main:@" } */
  __builtin_memcpy (a, b, 4);     /* { dg-row calls "1: memcpy @ main:@" } */
  printf ("one\n");               /* { dg-row calls "1: printf @ main:@" } */
  printf ("%s\n", a);             /* { dg-row calls "1: printf @ main:@" } */
  puts ("three");                 /* { dg-row calls "1: puts @ main:@" } */
  snprintf (a, 4, "%d", 1);       /* { dg-row calls "1: snprintf @ main:@" } */
  double x = sqrt (eight + .0);   /* { dg-row calls "1: sqrt @ main:@" } */
  void *p = alloca (eight);       /* { dg-row calls "1: alloca @ main:@" } */
  int n = abs ((int)OPAQUE (-2)); /* { dg-row calls "1: abs @ main:@" } */
  n = ops.run (n);                /* { dg-row calls "1: Ops.run @ main:@" } */
  CHECK (n == 2 && x > 2 && p);
  return 0;
}

/* { dg-row calls "0: Ops.idle" "1: Ops (subtotal)" } */
