/* Hooks for -finstrument-functions that print each function's address and
   entries at exit.  A program that runs long is ended by SIGVTALRM.  */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum
{
  FUNCTION_LIMIT = 64
};

static struct
{
  void *function;
  uint64_t entries;
} table[FUNCTION_LIMIT];

void
__cyg_profile_func_enter (void *function, void *caller)
{
  int i = 0;

  while (table[i].function && table[i].function != function)
    if (++i == FUNCTION_LIMIT)
      abort ();
  table[i].function = function;
  table[i].entries++;
}

void
__cyg_profile_func_exit (void *function, void *caller)
{
}

__attribute__ ((constructor)) static void
limit_time (void)
{
  const struct itimerval limit = { .it_value.tv_usec = 200000 };

  setitimer (ITIMER_VIRTUAL, &limit, NULL);
}

__attribute__ ((destructor)) static void
print_entries (void)
{
  for (int i = 0; i < FUNCTION_LIMIT && table[i].function; i++)
    fprintf (stderr, "0x%" PRIxPTR " %" PRIu64 "\n",
             (uintptr_t)table[i].function, table[i].entries);
}
