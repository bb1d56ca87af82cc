/* Taking the result of a tail call.

   That makes it a real call, which uses stack that the program may not have.
   So results are taken while there is room, and given up after that.  */

#include "runtime/services/services.h"

#include "runtime/machine-stacks.h"
#include "runtime/store.h"

uint64_t
results_tail (void)
{
  if (!is_stack_running_out ((uintptr_t)__builtin_dwarf_cfa ()))
    return TAIL_CALL_RETURNS;
  /* Test the flag first, to avoid writing a word that all threads share.  */
  if (this_process
      && !(__atomic_load_n (&this_process->flags, __ATOMIC_RELAXED)
           & PROCESS_RESULTS_LOST))
    store_flag (PROCESS_RESULTS_LOST);
  return TAIL_CALL_JUMPS;
}
