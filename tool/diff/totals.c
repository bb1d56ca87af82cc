/* The totals by which work is judged.  */

#include "tool/diff/totals.h"

const struct total total_table[]
    = { { "function entries", GROUP_FUNCTIONS, FIGURE_COUNT, .floor = 100 },
        { "loop trips", GROUP_LOOPS, FIGURE_SUM, .floor = 100 },
        { "allocations", GROUP_MEMORY, FIGURE_SELF_ALLOCATIONS, .floor = 10 },
        { "bytes allocated", GROUP_MEMORY, FIGURE_SELF_MEMORY,
          .floor = 1024 } };
