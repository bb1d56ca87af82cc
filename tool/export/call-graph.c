/* The functions of a listing by line, and the calls between them.  */

#include "tool/export/call-graph.h"

#include "report/rows/tree.h"
#include "report/rows/stacks.h"

static const char root_name[] = "(root)";

/* A function, by its symbol or name and the file to which that is private.  */
struct alias
{
  struct pair_key key;
  struct function *function;
};

static struct function *
function_named (struct call_graph *graph, const char *name, const char *path,
                uint32_t line)
{
  struct function *function
      = pair_record (&graph->functions, graph->listing->arena, (uintptr_t)name,
                     (uintptr_t)path, sizeof *function);

  if (!function->name)
    {
      function->name = name;
      function->path = path;
      function->line = line;
      function->next = graph->list;
      graph->list = function;
    }
  return function;
}

/* What the entries of the last frame of a stack say.  */
struct frame
{
  struct pair_key stack;
  const struct row *row;
  uint64_t entries;
  struct call *call; /* From the frame before.  */
  bool is_repeat;    /* Its function has an outer frame too.  */
};

static struct frame *
frame_of (struct call_graph *graph, const struct stack *stack)
{
  return pair_record (&graph->frames, graph->listing->arena, (uintptr_t)stack,
                      0, sizeof (struct frame));
}

static struct function *
frame_function (struct call_graph *graph, const struct stack *stack)
{
  const struct frame *frame = frame_of (graph, stack);
  /* A frame entered before a reset or a fork has only a row of zero.  */
  const struct alias *alias
      = pair_find (&graph->aliases, (uintptr_t)stack->name, 0);

  return frame->row ? function_named (graph, stack->name,
                                      frame->row->place.function_path,
                                      frame->row->place.function_line)
         : alias    ? alias->function
                    : function_named (graph, stack->name, NULL, 0);
}

struct function *
function_of (struct call_graph *graph, const struct row *row)
{
  const struct place *place = &row->place;

  if (row->key.stack)
    return frame_function (graph, row->key.stack);
  return place->function
             ? function_named (graph, place->function, place->function_path,
                               place->function_line)
             : function_named (graph, row->key.name, place->path, place->line);
}

const struct call *
call_of (const struct call_graph *graph, const struct row *row)
{
  return pair_find (&graph->calls, (uintptr_t)row, 0);
}

static void
add_alias (struct call_graph *graph, const char *name, const char *local_to,
           struct function *function)
{
  struct alias *alias
      = pair_record (&graph->aliases, graph->listing->arena, (uintptr_t)name,
                     (uintptr_t)local_to, sizeof *alias);

  if (!alias->function)
    alias->function = function;
}

static void
add_row (struct call_graph *graph, const struct row *row, size_t event)
{
  struct function *function = function_of (graph, row);

  function->costs[event] += row_own_weight (row);
  if (row->key.group == GROUP_FUNCTIONS || row_lies_in_its_function (row))
    add_alias (graph, row->key.symbol ? row->key.symbol : row->key.name,
               row->key.local_to, function);
  if (row->key.context)
    add_alias (graph, function->name, row->key.context_local_to, function);
}

static void
add_call (struct call_graph *graph, const struct row *row)
{
  const uintptr_t local_to = (uintptr_t)row->key.local_to;
  const struct alias *alias
      = pair_find (&graph->aliases, (uintptr_t)row->key.symbol, local_to);
  struct function *caller = function_of (graph, row);
  struct call *call = pair_record (&graph->calls, graph->listing->arena,
                                   (uintptr_t)row, 0, sizeof *call);

  if (!alias)
    alias = pair_find (&graph->aliases, (uintptr_t)row->key.name, local_to);
  call->callee = alias ? alias->function
                       : function_named (graph, row->key.name, NULL, 0);
  call->count = row->count;
  call->next = caller->calls;
  caller->calls = call;
  call->callee->calls_in[false] += call->count;
}

/* Give CALL its share of the callee's costs.  The shares add up exactly.  */
static void
pay (struct call *call)
{
  struct function *callee = call->callee;
  const uint64_t all = callee->calls_in[call->is_recursive];
  uint64_t *paid = &callee->calls_paid[call->is_recursive];

  for (size_t i = 0; i < GROUP_LIMIT; i++)
    call->costs[i] = scaled_share (*paid + call->count, all, callee->costs[i])
                     - scaled_share (*paid, all, callee->costs[i]);
  *paid += call->count;
}

/* Add to FUNCTION the costs of its calls.  Only recursive ones lead to
   functions that are not done.  */
static void
finish (struct function *function)
{
  for (struct call *call = function->calls; call; call = call->next)
    if (!call->is_recursive)
      {
        pay (call);
        for (size_t i = 0; i < GROUP_LIMIT; i++)
          function->costs[i] += call->costs[i];
      }
  function->state = DONE;
}

/* Finish FUNCTION, after all that it calls.  A chain may be too long for the
   stack.  */
static void
search (struct function *function)
{
  while (function)
    {
      if (function->state == UNSEEN)
        {
          function->state = OPEN;
          function->next_call = function->calls;
        }

      struct call *call = function->next_call;
      if (!call)
        {
          finish (function);
          function = function->caller;
          continue;
        }

      struct function *callee = call->callee;
      function->next_call = call->next;
      if (callee->state == OPEN)
        {
          call->is_recursive = true;
          callee->calls_in[false] -= call->count;
          callee->calls_in[true] += call->count;
        }
      else if (callee->state == UNSEEN)
        {
          callee->caller = function;
          function = callee;
        }
    }
}

/* Learn of the frames from all rows of entries and of instructions, even
   hidden ones.  Only the first say how often a frame was entered.  */
static void
find_frames (struct call_graph *graph)
{
  for (const struct row *row
       = graph->listing->report->rows[GROUP_INSTRUCTIONS];
       row; row = row->next)
    if (row_is_its_frame (row))
      frame_of (graph, row->key.stack)->row = row;
  for (const struct row *row = graph->listing->report->rows[GROUP_FUNCTIONS];
       row; row = row->next)
    if (row_is_its_frame (row))
      {
        struct frame *frame = frame_of (graph, row->key.stack);
        frame->row = row;
        frame->entries += row->count;
      }
    else if (!row->key.stack)
      add_alias (graph, row->key.name, NULL, function_of (graph, row));
}

/* Return the last frame of STACK, with the call that leads to it.  */
static const struct frame *
called_frame (struct call_graph *graph, const struct stack *stack)
{
  struct frame *frame = frame_of (graph, stack);

  if (frame->call)
    return frame;

  struct function *caller = stack->parent
                                ? frame_function (graph, stack->parent)
                                : function_named (graph, root_name, NULL, 0);
  struct function *callee = frame_function (graph, stack);
  struct call *call
      = pair_record (&graph->calls, graph->listing->arena, (uintptr_t)caller,
                     (uintptr_t)callee, sizeof *call);
  if (!call->callee)
    {
      call->callee = callee;
      call->next = caller->calls;
      caller->calls = call;
    }
  call->count += frame->entries;
  callee->has_caller |= stack->parent != NULL;
  frame->call = call;
  for (const struct stack *outer = stack->parent; outer; outer = outer->parent)
    frame->is_repeat |= outer->name == stack->name
                        && frame_function (graph, outer) == callee;
  return frame;
}

/* Viewers take the inclusive cost of a function to be that of the calls to it,
   if there are any.  So a row is charged only to the call that leads to the
   outermost frame of each function.  If that starts the stack, the call comes
   from a function "(root)", and is kept only if the function has others.  */
static void
add_stacks (struct call_graph *graph)
{
  const struct listing *listing = graph->listing;

  find_frames (graph);
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      {
        const struct row *row = listing->sections[i].rows[j];

        for (const struct stack *stack = row->key.stack; stack;
             stack = stack->parent)
          {
            const struct frame *frame = called_frame (graph, stack);

            if (!frame->is_repeat)
              frame->call->costs[i] += row_own_weight (row);
          }
      }
  for (struct call **link = &function_named (graph, root_name, NULL, 0)->calls;
       *link;)
    if ((*link)->callee->has_caller)
      link = &(*link)->next;
    else
      *link = (*link)->next;
}

void
call_graph_build (struct call_graph *graph, const struct listing *listing)
{
  const struct section *calls = listing_section (listing, GROUP_CALLS);

  graph->listing = listing;
  for (size_t i = 0; i < listing->section_count; i++)
    graph->has_stacks |= section_has_stacks (&listing->sections[i]);
  if (graph->has_stacks)
    {
      add_stacks (graph);
      return;
    }
  for (size_t i = 0; i < listing->section_count; i++)
    for (size_t j = 0; j < listing->sections[i].row_count; j++)
      add_row (graph, listing->sections[i].rows[j], i);
  for (size_t i = 0; calls && i < calls->row_count; i++)
    if (calls->rows[i]->key.context && calls->rows[i]->count != 0)
      add_call (graph, calls->rows[i]);
  /* Start from those that nothing calls, so that cycles are entered as the
     program entered them.  */
  for (int is_called = 0; is_called < 2; is_called++)
    for (struct function *function = graph->list; function;
         function = function->next)
      if (function->state == UNSEEN
          && (is_called || !function->calls_in[false]))
        search (function);
  /* A viewer sums the calls to a function, even if all are recursive.  */
  for (struct function *function = graph->list; function;
       function = function->next)
    for (struct call *call = function->calls; call; call = call->next)
      if (call->is_recursive && !call->callee->calls_in[false])
        pay (call);
}
