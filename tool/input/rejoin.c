/* The inclusive figures of rows of instructions that are being joined.

   Where a row is joined with one further out on its own stack, that one's
   figure includes it already.  A stack that --depth has cut does not show
   which rows those are, so the sum is then unknown.  */

#include "tool/input/rejoin.h"

#include "report/rows/figures.h"
#include "report/rows/stacks.h"

struct move
{
  struct pair_key stack;
  const struct row *from;
  struct row *to;
  struct move *next;
};

struct rejoining
rejoin_start (struct report *report, const struct report *source)
{
  struct rejoining rejoining = { .report = report };

  for (const struct row *row = source->rows[GROUP_INSTRUCTIONS]; row;
       row = row->next)
    if (row_is_its_frame (row))
      {
        struct move *move
            = pair_record (&rejoining.frames, &report->scratch,
                           (uintptr_t)row->key.stack, 0, sizeof *move);

        /* Of the lines of a frame, one has the figure.  */
        if (!move->from
            || row_amount (row, FIGURE_INCLUSIVE)
                   > row_amount (move->from, FIGURE_INCLUSIVE))
          move->from = row;
      }
  return rejoining;
}

static struct move *
move_of (const struct rejoining *rejoining, const struct stack *stack)
{
  return pair_find (&rejoining->frames, (uintptr_t)stack, 0);
}

const struct row *
rejoin_owner (const struct rejoining *rejoining, const struct row *from,
              const struct stack *stack)
{
  if (from->key.group != GROUP_INSTRUCTIONS)
    return from;
  for (; stack_charges_caller (stack); stack = stack->parent)
    {
      const struct move *caller = move_of (rejoining, from->key.stack->parent);

      if (!caller)
        break;
      from = caller->from;
    }
  return from;
}

void
rejoin_add (struct rejoining *rejoining, const struct row *from,
            const struct stack *stack, struct row *to)
{
  if (from->key.group != GROUP_INSTRUCTIONS)
    return;
  if (to->key.line_path
      && !line_keeps_inclusive (rejoining->report, to, stack))
    to->flags |= ROW_LACKS_INCLUSIVE;
  if (!stack)
    return;

  const bool has_stack = to->flags & ROW_HAS_STACK;
  if ((from->flags & ROW_IS_ABRIDGED)
      && !(has_stack && to->key.stack == stack))
    to->flags |= ROW_LACKS_INCLUSIVE;
  if (has_stack && to->key.stack != stack->kept)
    to->flags |= ROW_IS_ABRIDGED;

  struct move *move = move_of (rejoining, from->key.stack);
  if (!move || move->from != from)
    move = arena_take (&rejoining->report->scratch, sizeof *move);
  move->from = from;
  move->to = to;
  move->next = rejoining->moves;
  rejoining->moves = move;
}

/* Return true if the row of an outer frame went where MOVE leads.  */
static bool
is_nested (const struct rejoining *rejoining, const struct move *move)
{
  for (const struct stack *stack = move->from->key.stack; stack;
       stack = stack->parent)
    {
      const struct move *outer = move_of (rejoining, stack);

      if (outer && outer != move && outer->to == move->to)
        return true;
    }
  return false;
}

void
rejoin_finish (const struct rejoining *rejoining)
{
  for (const struct move *move = rejoining->moves; move; move = move->next)
    if (row_amount (move->from, FIGURE_INCLUSIVE) != 0
        && is_nested (rejoining, move))
      move->to->amounts[FIGURE_INCLUSIVE]
          -= row_amount (move->from, FIGURE_INCLUSIVE);
  report_spread_lack (rejoining->report);
}
