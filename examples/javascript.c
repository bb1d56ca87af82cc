/* Runs the JavaScript in its argument with Duktape, and prints the result.  */

#include <duktape.h>
#include <stdio.h>

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      fprintf (stderr, "usage: %s SCRIPT\n", argv[0]);
      return 2;
    }

  duk_context *context = duk_create_heap_default ();
  const int failed = duk_peval_string (context, argv[1]);

  puts (duk_safe_to_string (context, -1));
  duk_destroy_heap (context);
  return failed;
}
