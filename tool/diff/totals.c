/* The totals by which work is judged.  */

#include "tool/diff/totals.h"

const struct total total_table[]
    = { { "instructions", GROUP_INSTRUCTIONS, FIGURE_COUNT, .floor = 1000 },
        { "outside calls", GROUP_OUTSIDE, FIGURE_COUNT, .floor = 10,
          .implied_by = COST_GROUPS },
        { "outside bytes", GROUP_OUTSIDE, FIGURE_OUTSIDE_BYTES, .floor = 1024,
          .implied_by = COST_GROUPS },
        { "function entries", GROUP_FUNCTIONS, FIGURE_COUNT, .floor = 100,
          .superseded_by = IN_GROUP (INSTRUCTIONS) },
        { "loop trips", GROUP_LOOPS, FIGURE_SUM, .floor = 100,
          .superseded_by = IN_GROUP (INSTRUCTIONS) },
        { "allocations", GROUP_MEMORY, FIGURE_SELF_ALLOCATIONS, .floor = 10 },
        { "bytes allocated", GROUP_MEMORY, FIGURE_SELF_MEMORY,
          .floor = 1024 } };
