/* The share that each stack has in a row of cost.  */

#include "report/rows/parts.h"

#include "report/rows/figures.h"

struct row_part *
row_part (struct report *report, struct row *row, const struct stack *stack)
{
  const size_t count = report->parts.count;
  struct row_part *part
      = pair_record (&report->parts, &report->arena, (uintptr_t)row,
                     (uintptr_t)stack, sizeof *part);

  if (report->parts.count > count)
    {
      part->stack = stack;
      part->next = row->parts;
      row->parts = part;
    }
  return part;
}

bool
parts_are_whole (const struct report *report)
{
  if (report->parts.count == 0)
    return false;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = report->rows[group];
         row && (COST_GROUPS >> group & 1); row = row->next)
      {
        uint64_t count = 0, bytes = 0;

        for (const struct row_part *part = row->parts; part; part = part->next)
          {
            count += part->count;
            bytes += part->bytes;
          }
        if (count != row->count
            || bytes != row_amount (row, FIGURE_OUTSIDE_BYTES))
          return false;
      }
  return true;
}
