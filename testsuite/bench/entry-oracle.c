/* Hooks for -finstrument-functions that count each function's entries, and at
   exit write "ADDRESS COUNT" lines to oracle.txt.  With -DEMPTY they do
   nothing, which shows what the calls alone cost.  */

#include <stdint.h>
#include <stdio.h>

void __cyg_profile_func_enter (void *function, void *caller);
void __cyg_profile_func_exit (void *function, void *caller);

void
__cyg_profile_func_exit (void *function, void *caller)
{
  (void)function, (void)caller;
}

#ifdef EMPTY

void
__cyg_profile_func_enter (void *function, void *caller)
{
  (void)function, (void)caller;
}

#else

extern const char __executable_start[];

/* By the function's offset in the executable.  */
static uint64_t entries[8 << 20];

void
__cyg_profile_func_enter (void *function, void *caller)
{
  (void)caller;
  __atomic_fetch_add (&entries[(const char *)function - __executable_start], 1,
                      __ATOMIC_RELAXED);
}

static __attribute__ ((destructor)) void
write_entries (void)
{
  FILE *file = fopen ("oracle.txt", "w");

  for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
    if (entries[i] > 0)
      fprintf (file, "%016zx %llu\n", i, (unsigned long long)entries[i]);
  fclose (file);
}

#endif
