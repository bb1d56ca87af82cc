/* The parts of the rows of a JSON report.  */

#include "tool/input/read-parts.h"

#include "report/rows/figures.h"
#include "report/rows/parts.h"
#include "report/rows/stacks.h"
#include "tool/input/json-row.h"
#include "tool/input/merge.h"

/* The index of the empty stack.  */
#define NO_STACK UINT64_MAX

struct given_part
{
  struct row *row;
  uint64_t stack, count, bytes;
  struct given_part *next;
};

struct given_frame
{
  struct pair_key index;
  const char *name;
};

struct given_stack
{
  struct pair_key index;
  uint64_t frame, caller;
  const struct stack *stack;  /* Once it has been built.  */
  struct given_stack *callee; /* While it is being built.  */
  bool is_met;
};

/* Return element INDEX of TUPLE, in the array NAME, or else ABSENT.  */
static uint64_t
element (struct report *report, const char *name, struct json_object *tuple,
         size_t index, uint64_t absent)
{
  if (!json_object_is_type (tuple, json_type_array))
    json_refuse (report, name, "an array of arrays");

  struct json_object *value = json_object_array_get_idx (tuple, index);
  return value ? json_as_count (report, name, value) : absent;
}

void
parts_take_row (struct report *report, struct parts_reader *reader,
                struct row *row, struct json_object *object)
{
  struct json_object *tuples = json_object_object_get (object, "parts");

  if (tuples && !json_object_is_type (tuples, json_type_array))
    json_refuse (report, "parts", "an array of arrays");
  for (size_t i = 0; tuples && i < json_object_array_length (tuples); i++)
    {
      struct json_object *tuple = json_object_array_get_idx (tuples, i);
      struct given_part *part = arena_take (&report->scratch, sizeof *part);

      part->row = row;
      part->stack = element (report, "parts", tuple, 0, NO_STACK);
      part->count = element (report, "parts", tuple, 1, 0);
      part->bytes = element (report, "parts", tuple, 2, 0);
      part->next = reader->parts;
      reader->parts = part;
    }
}

void
parts_take_frame (struct report *report, struct parts_reader *reader,
                  struct json_object *value)
{
  struct given_frame *frame
      = pair_record (&reader->frames, &report->scratch, reader->frames.count,
                     0, sizeof *frame);

  frame->name = json_as_string (report, "frames", value);
}

void
parts_take_stack (struct report *report, struct parts_reader *reader,
                  struct json_object *value)
{
  struct given_stack *stack
      = pair_record (&reader->stacks, &report->scratch, reader->stacks.count,
                     0, sizeof *stack);

  stack->frame = element (report, "stacks", value, 0, UINT64_MAX);
  stack->caller = element (report, "stacks", value, 1, NO_STACK);
}

static const struct stack *
build_stack (struct report *report, const struct parts_reader *reader,
             uint64_t index)
{
  struct given_stack *unbuilt = NULL;
  const struct stack *stack = NULL;

  while (index != NO_STACK)
    {
      struct given_stack *given = pair_find (&reader->stacks, index, 0);

      if (!given || (given->is_met && !given->stack))
        json_refuse (report, "stacks", "a tree that has every stack in use");
      if ((stack = given->stack))
        break;
      given->is_met = true;
      given->callee = unbuilt;
      unbuilt = given;
      index = given->caller;
    }
  for (; unbuilt; unbuilt = unbuilt->callee)
    {
      const struct given_frame *frame
          = pair_find (&reader->frames, unbuilt->frame, 0);

      if (!frame)
        json_refuse (report, "frames", "a list that has every frame in use");
      stack = unbuilt->stack = report_stack (report, stack, frame->name);
    }
  return stack;
}

void
parts_finish (struct report *report, const struct parts_reader *reader)
{
  /* A script may have kept the rows alone.  */
  if (reader->stacks.count == 0 && reader->frames.count == 0)
    return;
  for (const struct given_part *given = reader->parts; given;
       given = given->next)
    {
      struct row_part *part = row_part (
          report, given->row, build_stack (report, reader, given->stack));

      part->count += given->count;
      part->bytes += given->bytes;
    }
}

static void
add_part_as_row (struct report *report, const struct row *whole,
                 const struct row_part *part)
{
  uint64_t amounts[FIGURE_LIMIT] = { [FIGURE_OUTSIDE_BYTES] = part->bytes };
  struct row row = *whole;

  row.key.stack = part->stack;
  row.key.context = stack_text (report, part->stack);
  row.key.context_local_to = NULL;
  row.count = part->count;
  row.amounts = amounts;
  row.flags |= ROW_HAS_STACK;
  if (row.key.group == GROUP_INSTRUCTIONS)
    row.flags |= ROW_LACKS_INCLUSIVE;
  else if (part->stack && whole->place.is_one_of_several)
    row.place = (struct place){ .function = part->stack->function };
  else if (part->stack)
    row.place.function = part->stack->function;
  merge_row (report, &row);
}

void
split_into_parts (struct report *report)
{
  if (!parts_are_whole (report))
    return;
  report->parts = report->row_set = (struct hash_set){ 0 };
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (COST_GROUPS >> group & 1)
      {
        const struct row *row = report->rows[group];

        for (report->rows[group] = NULL; row; row = row->next)
          for (const struct row_part *part = row->parts; part;
               part = part->next)
            add_part_as_row (report, row, part);
      }
}
