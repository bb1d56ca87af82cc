/* The totals by which work is judged.  */

#include "tool/diff/totals.h"

const struct total total_table[]
    = { { "instructions", GROUP_INSTRUCTIONS, FIGURE_COUNT, .floor = 1000 },
        { "outside calls", GROUP_OUTSIDE, FIGURE_COUNT, .floor = 10,
          .implied_by = COST_GROUPS },
        { "outside bytes", GROUP_OUTSIDE, FIGURE_OUTSIDE_BYTES, .floor = 1024,
          .implied_by = COST_GROUPS },
        { "allocations", GROUP_HEAP, FIGURE_COUNT, .floor = 10 },
        { "bytes allocated", GROUP_HEAP, FIGURE_HEAP_BYTES, .floor = 4096 },
        { "peak", GROUP_HEAP, FIGURE_HEAP_PEAK, .floor = 4096,
          .is_peak = true },
        { "function entries", GROUP_FUNCTIONS, FIGURE_COUNT, .floor = 100,
          .superseded_by = IN_GROUP (INSTRUCTIONS) },
        { "loop trips", GROUP_LOOPS, FIGURE_SUM, .floor = 100,
          .superseded_by = IN_GROUP (INSTRUCTIONS) },
        { "allocations", GROUP_MEMORY, FIGURE_SELF_ALLOCATIONS, .floor = 10,
          .superseded_by = IN_GROUP (HEAP) },
        { "bytes allocated", GROUP_MEMORY, FIGURE_SELF_MEMORY, .floor = 4096,
          .superseded_by = IN_GROUP (HEAP) } };
