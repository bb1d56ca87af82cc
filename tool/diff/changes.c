/* What changed from one report to another.  */

#include "tool/diff/changes.h"

enum figure
judged_figure (const struct change *change)
{
  const char *field = change->yardstick->field;
  const enum figure figure
      = field ? figure_named (change->row.key.group, field) : FIGURE_COUNT;

  /* Extremes and percentiles have no total.  */
  return change_is_sum (change) && !figure_own_part (figure) ? FIGURE_COUNT
                                                             : figure;
}

void
change_add (struct change *sum, const struct change *change)
{
  const enum figure figure = judged_figure (sum);

  for (enum side side = OLD; side < SIDES; side++)
    {
      const struct wide value = change_value (change, side, figure);

      sum->counts[side] += change->counts[side];
      sum->own_parts[side]
          = wide_add (sum->own_parts[side],
                      change_value (change, side, figure_own_part (figure)));
      if (wide_less (sum->greatest[side], value))
        sum->greatest[side] = value;
    }
}

struct figure_list
change_figures (const struct change *change)
{
  struct figure_list figures = figures_in (change->row.key.group, IN_DIFF);

  figure_list_add (&figures, judged_figure (change));
  return figures;
}

uint64_t
change_divisor (const struct change *change, enum side side,
                enum figure figure)
{
  return figure_own_part (figure) ? change->yardstick->divisors[side] : 1;
}

struct wide
change_value (const struct change *change, enum side side, enum figure figure)
{
  struct wide value;

  if (figure == FIGURE_COUNT)
    return wide_unsigned (change->counts[side]);
  /* As in a report, nested scopes count once, and as at least any one.  */
  if (change_is_sum (change) && figure == judged_figure (change))
    return figure_own_part (figure) != figure
                   && wide_less (change->own_parts[side],
                                 change->greatest[side])
               ? change->greatest[side]
               : change->own_parts[side];
  return change->sides[side]
                 && row_figure (change->sides[side], figure, &value)
             ? value
             : wide_unsigned (0);
}

struct wide
change_scaled (const struct change *change, enum side side, enum figure figure)
{
  return wide_multiply (
      change_value (change, side, figure),
      change_divisor (change, side == OLD ? NEW : OLD, figure));
}

struct wide
change_step (const struct change *change, enum figure figure)
{
  return wide_subtract (change_scaled (change, NEW, figure),
                        change_scaled (change, OLD, figure));
}

bool
figure_has_changed (const struct change *change, enum figure figure)
{
  return !wide_equal (change_step (change, figure), wide_unsigned (0));
}
