/* Names that mean something in some format.  */

#include <dyncount.h>

int
main (void)
{
  DYNCOUNT ("say \"hi\", <b>&\\ too");
  DYNCOUNT ("100%s %n");
  DYNCOUNT ("two\nlines");
  DYNCOUNT ("\033[31mred");
  DYNCOUNT ("größe 大小");
  DYNCOUNT_KEY ("key", "\xff\t");
  return 0;
}
