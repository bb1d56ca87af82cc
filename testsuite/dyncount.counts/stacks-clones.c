/* GCC splits the loop off emit_all, makes clones without the unused and
   constant parameters, and inlines the pieces again.  No frame may be lost.
   { dg-count-options stacks=* }  */

#include "support.h"

struct output
{
  long length, sum;
};

static __attribute__ ((noipa)) struct output
extend (struct output output, const char *text, int length)
{
  output.length += length;
  output.sum += *text;
  return output;
}

static __attribute__ ((noipa)) void
discard (const char *text, int a, int b, int c)
{
  (void)text, (void)a, (void)b, (void)c;
}

static void
emit (const char *text, int length, struct output *output, int unused)
{
  (void)unused;
  if (output)
    *output = extend (*output, text, length);
  else
    discard (text, 1, length, 2);
}

static void
emit_byte (char byte, struct output *output, int unused)
{
  emit (&byte, 1, output, unused);
}

static void
emit_all (int count, int is_narrow, struct output *output, int unused)
{
  if (is_narrow)
    while (count--)
      emit_byte ('n', output, unused);
  else
    for (count *= 2; count--;)
      emit_byte ('w', output, unused);
}

__attribute__ ((noipa)) void
print (int count, int is_narrow, struct output *output, int unused)
{
  emit_all (count, is_narrow, output, unused);
  emit_byte ('(', output, unused);
  emit_all (count + 1, is_narrow, output, unused);
  emit_byte (')', output, unused);
  emit_all (count + 2, is_narrow, output, unused);
}

int
main (void)
{
  struct output output = { 0, 0 };

  print (1, 0, 0, 0);
  print (1, 1, &output, 0);
  return 0;
}

/* { dg-report }
   === functions ===
   1: main @ main
   2: print @ main;print
   4: emit_byte @ main;print;emit_byte
   4: emit @ main;print;emit_byte;emit
   2: discard @ main;print;emit_byte;emit;discard
   2: extend @ main;print;emit_byte;emit;extend
   6: emit_all @ main;print;emit_all
   18: emit_byte @ main;print;emit_all;emit_byte
   18: emit @ main;print;emit_all;emit_byte;emit
   12: discard @ main;print;emit_all;emit_byte;emit;discard
   6: extend @ main;print;emit_all;emit_byte;emit;extend  */
