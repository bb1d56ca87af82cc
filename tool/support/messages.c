/* What the command says about its own work.  */

#include "tool/support/messages.h"

#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report/support/unicode.h"
#include "tool/support/progress.h"

int fatal_status = EXIT_TROUBLE;

/* libiberty's xvasprintf would misread %zu, %ju and %.*s.  */
char *
format_arguments (const char *format, va_list arguments)
{
  char *text;

  if (vasprintf (&text, format, arguments) < 0)
    xmalloc_failed (strlen (format));
  return text;
}

char *
formatted (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *text = format_arguments (format, arguments);
  va_end (arguments);
  return text;
}

static void
say (const char *format, va_list arguments)
{
  char *text = format_arguments (format, arguments);
  struct escape escape;
  struct arena arena = { .escape = &escape };

  progress_clear ();
  /* It may quote the name or the contents of any file.  */
  if (_setjmp (escape.target) == 0)
    fprintf (
        stderr, "dyncount: %s\n",
        utf8_printable (&arena, utf8_repair (&arena, text, strlen (text))));
  else
    fputs ("dyncount: memory ran out\n", stderr);
  arena_clear (&arena);
  free (text);
}

void
complain (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
}

void
fatal (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
  exit (fatal_status);
}

void
usage_error (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
  fputs ("Try 'dyncount --help' for more information.\n", stderr);
  exit (fatal_status);
}
