/* Linked into the command with --wrap=stack_of_term, this leaves out the
   frames that were inlined around each count.  The last frame of a stack is
   then the machine function, which is what callgrind knows.  */

#include "report/read/store-stacks.h"

const struct numbered_stack *
__wrap_stack_of_term (struct store_stacks *stacks,
                      const struct numbered_stack *stack,
                      const struct unit_reader *unit, uint32_t term)
{
  return stack;
}
