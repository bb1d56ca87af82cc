/* Tallies by a run-time key.  */

#include <dyncount.h>
#include <stdint.h>

#include "support.h"

enum colour
{
  RED,
  GREEN = 5,
  BLUE = -2
};

typedef enum
{
  OFF,
  ON
} state;

static void
tally (const char *word)
{
  DYNCOUNT_KEY ("word", word);
}

int
main (void)
{
  char buffer[] = "a";
  int n = 0;
  struct
  {
    unsigned bits : 3;
    state power;
  } s = { 6, ON };

  for (int i = 0; i < 10; i++)
    DYNCOUNT_KEY ("rest", n++ % 3 - 1);
  CHECK (n == 10);
  DYNCOUNT_KEY ("rest", 0UL);

  DYNCOUNT_KEY ("end", INT64_MIN);
  DYNCOUNT_KEY ("end", UINT64_MAX);
  DYNCOUNT_KEY ("end", (int8_t)-1);
  DYNCOUNT_KEY ("end", (uint8_t)255);
  DYNCOUNT_KEY ("end", s.bits);

  enum colour colours[] = { RED, GREEN, GREEN, BLUE, (enum colour)3 };
  for (int i = 0; i < 5; i++)
    DYNCOUNT_KEY ("colour", colours[i]);
  DYNCOUNT_KEY ("power", s.power);

  /* A string is copied, and compared by its text.  */
  tally (buffer);
  buffer[0] = 'b';
  tally (buffer);
  DYNCOUNT_KEY ("word", buffer);
  DYNCOUNT_KEY ("word", "a");
  buffer[0] = 'c';
  tally ("a");
  tally ("x/y");
  tally ("");
  tally (0);

  if (OPAQUE (0))
    DYNCOUNT_KEY ("never", 1);
  return 0;
}

/* { dg-report }
   === counters ===
   11: rest (subtotal)
   4: rest/-1
   4: rest/0
   3: rest/1
   5: end (subtotal)
   1: end/-9223372036854775808
   1: end/18446744073709551615
   1: end/-1
   1: end/255
   1: end/6
   5: colour (subtotal)
   1: colour/RED
   2: colour/GREEN
   1: colour/BLUE
   1: colour/3
   1: power (subtotal)
   1: power/ON
   8: word (subtotal)
   3: word/a
   2: word/b
   1: word/x/y
   1: word/
   1: word/(null)
   0: never  */
