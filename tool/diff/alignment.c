/* Pairing rows that have one outline, such as the loops of a function.

   The sources may be gone, so this has only the rows' order and figures to go
   by.  An edit that leaves the code alone keeps the figures, and mostly the
   order.  However the rows are paired, each is used once, so a wrong guess
   cannot hide growth of their sum.  */

#include "tool/diff/alignment.h"

#include "report/rows/figures.h"
#include "report/support/sort.h"

struct alignment
{
  struct arena *arena;
  struct lineup *lineups; /* What is left, in the order of the source.  */
  struct row_pair **pairs;
};

static void
pair_up (struct alignment *alignment, struct outline *old, struct outline *new)
{
  push_pair (alignment->arena, alignment->pairs,
             (const struct row *[]){ old->row, new->row });
  old->row = new->row = NULL;
}

static void
drop_paired (struct alignment *alignment)
{
  for (enum side side = OLD; side < SIDES; side++)
    {
      struct lineup *lineup = &alignment->lineups[side];
      size_t kept = 0;

      for (size_t i = 0; i < lineup->count; i++)
        if (lineup->outlines[i]->row)
          lineup->outlines[kept++] = lineup->outlines[i];
      lineup->count = kept;
    }
}

/* Return the trips, sum or bytes of ROW if it has them, else its count.  Time
   differs from run to run.  */
static uint64_t
size_of (const struct row *row)
{
  const enum figure sum = group_table[row->key.group].sum;
  struct wide value;

  return sum && figure_table[sum].unit != UNIT_NANOSECONDS
                 && row_figure (row, sum, &value)
             ? value.low
             : row->count;
}

/* Return true if nothing suggests that the order has changed.  Lambdas can
   change places, and the rows of one line are in no order of the source.  */
static bool
keeps_order (const struct lineup lineups[SIDES])
{
  struct outline **old = lineups[OLD].outlines, **new = lineups[NEW].outlines;

  if (lineups[OLD].count != lineups[NEW].count)
    return false;
  for (size_t i = 0; i < lineups[OLD].count; i++)
    if (old[i]->ordinal != new[i]->ordinal
        || old[i]->lambda_line - old[0]->lambda_line
               != new[i]->lambda_line - new[0]->lambda_line
        || (old[i]->row->flags & ROW_HAS_THREAD))
      return false;
  return true;
}

enum likeness
{
  SAME_FIGURES_AND_LINE, /* Counted from the start of the function.  */
  SAME_FIGURES
};

static uint64_t
figures_hash (const struct outline *outline, enum likeness likeness)
{
  const struct row *row = outline->row;

  return hash_mix (size_of (row),
                   likeness == SAME_FIGURES || !outline->line
                       ? 0
                       : (outline->line - row->place.function_line) << 32);
}

/* Pair the rows that have this LIKENESS, from the last to the first.  */
static void
pair_alike (struct alignment *alignment, enum likeness likeness)
{
  struct waiting
  {
    struct outline *outline;
    struct waiting *next;
  };
  struct queue
  {
    struct pair_key figures;
    struct waiting *last;
  } * queue;
  const struct lineup *lineups = alignment->lineups;
  struct hash_set queues = { 0 };

  for (size_t i = 0; i < lineups[OLD].count; i++)
    {
      struct outline *old = lineups[OLD].outlines[i];
      struct waiting *waiting = arena_take (alignment->arena, sizeof *waiting);

      queue = pair_record (&queues, alignment->arena, old->row->count,
                           figures_hash (old, likeness), sizeof *queue);
      *waiting = (struct waiting){ old, queue->last };
      queue->last = waiting;
    }
  for (size_t i = lineups[NEW].count; i-- > 0;)
    {
      struct outline *new = lineups[NEW].outlines[i];

      queue
          = pair_find (&queues, new->row->count, figures_hash (new, likeness));
      if (queue && queue->last)
        {
          pair_up (alignment, queue->last->outline, new);
          queue->last = queue->last->next;
        }
    }
  drop_paired (alignment);
}

/* Return the sum of the rows of LINEUP, in the context of their function.  */
static const struct row *
join (struct arena *arena, const struct lineup *lineup)
{
  struct row *sum = arena_take (arena, sizeof *sum);

  *sum = *lineup->outlines[0]->row;
  sum->key.context = sum->place.function;
  sum->place.is_one_of_several = true;
  sum->count = 0;
  sum->amounts = NULL;
  sum->values = NULL;
  for (size_t i = 0; i < lineup->count; i++)
    {
      const struct row *row = lineup->outlines[i]->row;

      row_add_amounts (arena, sum, row);
      if (row->values && !sum->values)
        sum->values = arena_take (arena, sizeof *sum->values);
      if (row->values)
        distribution_add (sum->values, arena, row->values);
      lineup->outlines[i]->row = NULL;
    }
  return sum;
}

static uint64_t
outline_size (const void *outline)
{
  return size_of (((const struct outline *)outline)->row);
}

static uint64_t
distance (const struct outline *a, const struct outline *b)
{
  const uint64_t x = size_of (a->row), y = size_of (b->row);
  return x > y ? x - y : y - x;
}

/* Pair each row of the shorter lineup with one of about its size.  */
static void
pair_nearest (struct alignment *alignment)
{
  struct lineup *lineups = alignment->lineups;
  const enum side longer = lineups[NEW].count > lineups[OLD].count ? NEW : OLD;
  const struct lineup *few = &lineups[longer == NEW ? OLD : NEW];
  struct outline **many = lineups[longer].outlines;
  size_t spare = lineups[longer].count - few->count;

  for (enum side side = OLD; side < SIDES; side++)
    sort_items (alignment->arena, lineups[side].outlines, lineups[side].count,
                outline_size, compare_outlines);
  for (size_t i = 0; i < few->count; i++, many++)
    {
      struct outline *one = few->outlines[i];

      for (; spare > 0 && distance (one, many[1]) <= distance (one, many[0]);
           spare--)
        many++;
      pair_up (alignment, longer == NEW ? one : *many,
               longer == NEW ? *many : one);
    }
}

void
align_rows (struct arena *arena, struct lineup lineups[SIDES],
            struct row_pair **pairs)
{
  struct alignment alignment = { arena, lineups, pairs };

  for (enum side side = OLD; side < SIDES; side++)
    sort_items (arena, lineups[side].outlines, lineups[side].count, NULL,
                compare_outlines);
  if (keeps_order (lineups))
    {
      for (size_t i = 0; i < lineups[OLD].count; i++)
        pair_up (&alignment, lineups[OLD].outlines[i],
                 lineups[NEW].outlines[i]);
      return;
    }
  pair_alike (&alignment, SAME_FIGURES_AND_LINE);
  pair_alike (&alignment, SAME_FIGURES);
  if (lineups[OLD].count == 0 || lineups[NEW].count == 0)
    return;
  /* Sites that shared a line may stand on several now, or the reverse.  */
  if (lineups[OLD].count != lineups[NEW].count
      && lineups[OLD].outlines[0]->has_line_context)
    push_pair (arena, pairs,
               (const struct row *[]){ join (arena, &lineups[OLD]),
                                       join (arena, &lineups[NEW]) });
  else
    pair_nearest (&alignment);
}
