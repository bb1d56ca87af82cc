/* Having the programs that the command starts follow their heaps.  */

#include "tool/commands/preload.h"

#include <errno.h>
#include <glob.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "tool/support/messages.h"

#define HEAP_LIBRARY "libdyncount-heap.so"

/* Return the directory of the libraries that were built or installed with this
   command, with a final slash.  If it is none of the usual ones, return "" and
   so leave the search to the dynamic linker.  */
static char *
library_directory (void)
{
  char *directory = lrealpath ("/proc/self/exe");
  char *pattern = xstrdup ("");
  glob_t found;

  directory[lbasename (directory) - directory] = '\0';
  for (const char *c = directory; *c; c++)
    pattern = reconcat (pattern, pattern, *c == '/' ? "" : "\\",
                        (char[]){ *c, '\0' }, NULL);
  pattern = reconcat (pattern, pattern,
                      "{.,../lib,../lib64,../lib/*}/" HEAP_LIBRARY, NULL);
  free (directory);
  directory = glob (pattern, GLOB_BRACE, NULL, &found) == 0
                  ? lrealpath (found.gl_pathv[0])
                  : xstrdup ("");
  directory[lbasename (directory) - directory] = '\0';
  globfree (&found);
  free (pattern);
  return directory;
}

/* The heap library could load the runtime itself, but a counted library might
   do so first, and the blocks that dlopen makes would seem the program's.  */
void
preload_heap_library (void)
{
  char *directory = library_directory ();
  const char *others = getenv ("LD_PRELOAD");

  if (strpbrk (directory, " :"))
    fatal ("cannot preload %s" HEAP_LIBRARY ": LD_PRELOAD takes no path with "
           "a space or a colon",
           directory);

  char *list
      = concat (directory, HEAP_LIBRARY ":", directory, "libdyncount.so",
                others && *others ? ":" : NULL, others, NULL);
  if (setenv ("LD_PRELOAD", list, 1) != 0
      || setenv ("DYNCOUNT_HEAP", "1", 1) != 0)
    fatal ("cannot set the environment: %s", strerror (errno));
  free (list);
  free (directory);
}
