/* Counts a little of every kind, and then ends as its argument says.  */

#include <dyncount.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum colour
{
  RED,
  BLUE
};

static int level __attribute__ ((count));
static void *volatile kept;

static __attribute__ ((count_calls, count_context)) void
step (void)
{
  level++;
}

static __attribute__ ((count, count_lines, count_branches, count_loops)) void
walk (int steps)
{
  for (int i = 0; i < steps; i++)
    step ();
}

static __attribute__ ((count_time, count_memory)) void
load (int size __attribute__ ((count_value)))
{
  kept = malloc (size);
  free (kept);
}

static __attribute__ ((count_time)) void
end (const char *how)
{
  if (strcmp (how, "wait") == 0)
    getchar ();
  if (strcmp (how, "kill") == 0)
    raise (SIGKILL);
  if (strcmp (how, "segv") == 0)
    *(volatile int *)(kept = NULL) = 0;
  if (strcmp (how, "abort") == 0)
    abort ();
  if (strcmp (how, "_exit") == 0)
    _exit (7);
  if (strcmp (how, "exec") == 0)
    execlp ("true", "true", (char *)NULL);
}

int
main (int argc, char **argv)
{
  walk (3);
  walk (40);
  load (10);
  load (1000);
  for (int i = -1; i < 3; i++)
    {
      DYNCOUNT_ADD ("bytes", 1000);
      DYNCOUNT_KEY ("word", i < 0 ? "a \"b\"" : "c");
      DYNCOUNT_KEY ("colour", (enum colour) (i == 2));
      (void)DYNCOUNT_VALUE ("offset", 100 * i);
    }
  end (argc > 1 ? argv[1] : "");
  return 0;
}
