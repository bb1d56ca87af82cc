/* The sum of several rows, of which some may be nested in others.  */

#include "report/rows/families.h"

#include "report/rows/places.h"

void
row_add_to_sum (struct arena *arena, struct row *sum, const struct row *row)
{
  row_add_amounts (arena, sum, row);
  if (!figure_table[sum->ranked_by].derive || !row->values
      || row->values->count == 0)
    return;
  if (!sum->values)
    sum->values = arena_take (arena, sizeof *sum->values);
  distribution_add (sum->values, arena, row->values);
  sum->flags |= row->flags & ROW_UNSIGNED;
}

void
family_add (struct arena *arena, struct family *family, const struct row *row)
{
  family->row_count++;
  row_add_to_sum (arena, &family->sum, row);

  struct place *place = &family->sum.place;
  const bool has_several = place->is_one_of_several
                           || row->place.is_one_of_several
                           || (place->path
                               && (place->path != row->place.path
                                   || place->line != row->place.line));
  if (row->place.path
      && (!place->path || row_cost (row) > family->greatest
          || (row_cost (row) == family->greatest
              && place_precedes (&row->place, place))))
    *place = row->place;
  place->is_one_of_several = has_several;
  if (row_cost (row) > family->greatest)
    family->greatest = row_cost (row);
  if (row_amount (row, FIGURE_ALLOCATIONS) > family->most_allocations)
    family->most_allocations = row_amount (row, FIGURE_ALLOCATIONS);
}

void
family_finish (struct family *family)
{
  struct row *sum = &family->sum;
  const struct group_info *group = &group_table[sum->key.group];
  const uint64_t plain_sum = row_cost (sum);

  /* The outermost members may be hidden.  */
  row_count_once (sum, group->sum, group->family_sum, family->greatest);

  /* Only bytes are measured for a family, but they show how its rows nest.  If
     they do, the allocations are known where one row holds all the others, or
     where no other scope takes any.  */
  if (row_cost (sum) == plain_sum)
    return;
  sum->flags |= ROW_LACKS_OVERHEAD;
  row_count_once (sum, FIGURE_ALLOCATIONS, FIGURE_SELF_ALLOCATIONS,
                  family->most_allocations);
  if (row_cost (sum) != family->greatest
      && row_cost (sum) != row_amount (sum, group->self))
    sum->flags |= ROW_LACKS_ALLOCATIONS;
}
