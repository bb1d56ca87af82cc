/* Labels and at=.
   { dg-count-options at=points.c:@body at=points.c:@never,points.c:@last }
   { dg-count-options at=grammar.y:101,points.c:@real branches=opcode } */

#include "support.h"

static int
retry (int tries)
{
again:
  __attribute__ ((count));
  if (--tries > 0)
    goto again;
unused:
  __attribute__ ((count));
  if (tries < 0)
    goto fail;
  return 0;
fail:
  __attribute__ ((count));
  return 1;
}

static int generated (int), opcode (int);

int
main (void)
{
  int sum = retry (5) + retry (2);

  for (int i = 0; i < 6; i++)
    sum += generated (i); /* { dg-line body } */
  if (sum < 0)
    sum = 0; /* { dg-line never } */
  CHECK (sum == 9);
  return 0; /* { dg-line last } */
}

static int
generated (int n)
{
#line 100 "src/grammar.y"
  if (n % 2)
    return n;
  return opcode (n); /* { dg-line real } */
}

#line 1 "opcodes.def"
#define OP_STOP 2
static int
opcode (int n)
{
  switch (n)
    {
    case OP_STOP:
      break;
    }
  return 0;
}

/* { dg-report }
   === branches ===
   3: opcode:5 (subtotal)
   1: opcode:5/OP_STOP
   2: opcode:5/default
   === counters ===
   7: retry:again
   2: retry:unused
   0: retry:fail
   6: points.c:@body
   0: points.c:@never
   1: points.c:@last
   3: points.c:@real
   3: grammar.y:101  */
