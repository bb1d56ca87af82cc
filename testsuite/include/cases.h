/* The main function of a program that holds several cases, of which its first
   argument names one.  Define CASES (X) as X (case) for each, and include
   this last.  */

#include <string.h>

#define RUN_IF_NAMED(name)                                                    \
  if (strcmp (argv[1], #name) == 0)                                           \
    return name (), 0;

int
main (int argc, char **argv)
{
  if (argc > 1)
    {
      CASES (RUN_IF_NAMED)
    }
  return 99;
}
