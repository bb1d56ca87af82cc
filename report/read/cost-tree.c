/* From the instructions under each stack to the rows of functions.

   Each stack is a branch of a tree, and the view says which row it adds to:
   that of the last frame that is not skipped, in some context.  The row's
   count gets the branch's own instructions.  Its inclusive figure gets those
   of the whole branch, unless an outer branch adds to the same row.  That one
   rule counts recursion once under every context, --skip and --depth.  */

#include "report/read/cost-tree.h"

#include "report/rows/figures.h"
#include "report/rows/notes.h"
#include "report/rows/parts.h"
#include "report/rows/stacks.h"

/* A row, while the tree is walked.  */
struct tally
{
  struct pair_key key;
  struct row *row;
  size_t open_branches; /* How many around the one at hand add to it.  */
};

struct cost_function
{
  struct pair_key key; /* The number of its frame, if it has one.  */
  struct unit_reader *unit;
  uint32_t counter;
  struct tally *tally; /* The last that it had.  */
};

struct cost_branch
{
  struct pair_key key;
  const struct numbered_stack *stack;
  const char *thread;
  struct cost_function *function; /* Null if the frame counts no cost.  */
  struct tally *tally;
  uint64_t own, below;
  struct cost_branch *parent, *first_child, *next_sibling;
};

/* Let the function of UNIT's COUNTER be the one known by these numbers.  */
static struct cost_function *
add_function (struct cost_tree *tree, struct unit_reader *unit,
              uint32_t counter, struct pair_key key)
{
  struct cost_function *function
      = pair_record (&tree->functions, &tree->report->scratch, key.first,
                     key.second, sizeof *function);

  if (!function->unit)
    {
      function->unit = unit;
      function->counter = counter;
    }
  return unit->cost_functions[counter] = function;
}

void
cost_tree_add_unit (struct cost_tree *tree, struct unit_reader *unit)
{
  const struct table_parts *table = unit->table;
  const struct table_part part = table->sections[SECTION_FRAME_COUNTERS];
  const struct table_part frames = table->sections[SECTION_FRAMES];

  unit->cost_functions
      = arena_array (&tree->report->scratch, table->header.counter_count,
                     sizeof (struct cost_function *));
  for (size_t i = 0; i < part.size / sizeof (struct table_frame_counter); i++)
    {
      const struct table_frame_counter entry
          = ((const struct table_frame_counter *)part.start)[i];

      if (entry.counter >= table->header.counter_count
          || entry.frame >= frames.size / sizeof (struct table_frame))
        arena_fail (&tree->report->scratch,
                    "damaged: a table contradicts itself");
      add_function (
          tree, unit, entry.counter,
          (struct pair_key){
              .first = frame_number ((const struct table_frame *)frames.start
                                     + entry.frame) });
    }
}

static void
attach (struct cost_tree *tree, struct cost_branch *child,
        struct cost_branch *parent)
{
  struct cost_branch **first = parent ? &parent->first_child : &tree->roots;

  child->parent = parent;
  child->next_sibling = *first;
  *first = child;
}

/* Return the branch of STACK in THREAD.  A new one has no stack yet.  */
static struct cost_branch *
find_branch (struct cost_tree *tree, struct numbered_stack *stack,
             const char *thread)
{
  struct arena *arena = &tree->report->scratch;

  if (thread && (!stack->branch || stack->branch->thread != thread))
    stack->branch = pair_record (&tree->branches, arena, (uintptr_t)stack,
                                 (uintptr_t)thread, sizeof *stack->branch);
  else if (!stack->branch)
    stack->branch = arena_take (arena, sizeof *stack->branch);
  return stack->branch;
}

/* Return the branch of STACK in THREAD, and add those that lead to it.  */
static struct cost_branch *
grow_branch (struct cost_tree *tree, struct numbered_stack *stack,
             const char *thread)
{
  struct cost_branch *const last = find_branch (tree, stack, thread);

  for (struct cost_branch *branch = last; branch && !branch->stack;
       branch = branch->parent)
    {
      branch->stack = stack;
      branch->thread = thread;
      branch->function = pair_find (&tree->functions, stack->key.second, 0);
      stack = numbered_parent (stack);
      attach (tree, branch, stack ? find_branch (tree, stack, thread) : NULL);
    }
  return last;
}

/* Return a branch below PARENT for a FUNCTION that is not its last frame.  The
   stack may have been cut at its limit, or there may be none.  */
static struct cost_branch *
stray_branch (struct cost_tree *tree, struct cost_branch *parent,
              struct cost_function *function, const char *thread)
{
  struct cost_branch *branch = pair_record (
      &tree->branches, &tree->report->scratch, (uintptr_t)function,
      parent ? (uintptr_t)parent : (uintptr_t)thread, sizeof *branch);

  if (!branch->function)
    {
      branch->stack = parent ? parent->stack : NULL;
      branch->thread = thread;
      branch->function = function;
      attach (tree, branch, parent);
    }
  return branch;
}

void
cost_tree_add (struct cost_tree *tree, struct unit_reader *unit,
               uint32_t counter, const struct numbered_stack *stack,
               const char *thread, uint64_t count)
{
  if (counter >= unit->table->header.counter_count)
    arena_fail (&tree->report->scratch, STORE_CHANGED);

  struct cost_function *function = unit->cost_functions[counter];
  struct cost_branch *branch
      = stack ? grow_branch (tree, (struct numbered_stack *)stack, thread)
              : NULL;

  if (!function)
    function = add_function (tree, unit, counter,
                             (struct pair_key){ counter, (uintptr_t)unit });
  if (!branch || branch->function != function)
    branch = stray_branch (tree, branch, function, thread);
  branch->own += count;
}

/* Return the row of FUNCTION under STACK in THREAD.  It stands where the
   function does, whichever of its lines ran.  */
static struct row *
function_row (const struct cost_function *function, const struct stack *stack,
              const char *thread)
{
  struct unit_reader *unit = function->unit;
  const struct table_counter counter
      = unit->table->counters[function->counter];
  const struct table_site site = { .counter = function->counter,
                                   .function = counter.function,
                                   .file = counter.file,
                                   .line = counter.line,
                                   .shape = SHAPE_INSTRUCTIONS };

  unit->stack = stack;
  unit->thread = thread;

  struct row *row = unit_site_row (unit, &site, NULL, 0);
  if (!(row->flags & ROW_HAS_SITE))
    unit_place_row (unit, row, &site, 0);
  row->flags |= ROW_HAS_SITE;
  if ((row->flags & ROW_HAS_STACK) && stack && row->key.stack != stack->kept)
    row->flags |= ROW_IS_ABRIDGED;
  if (unit->report->view.context == CONTEXT_LINE
      && !line_keeps_inclusive (unit->report, row, stack))
    row->flags |= ROW_LACKS_INCLUSIVE;
  return row;
}

/* Return the tally of the row that BRANCH adds to, or null if it has none.  */
static struct tally *
tally_of (struct cost_tree *tree, struct cost_branch *branch)
{
  const struct stack *stack = branch->stack ? branch->stack->stack : NULL;
  const struct report_view *view = &tree->report->view;

  if (stack_charges_caller (stack) && branch->parent->function)
    branch->function = branch->parent->function;

  struct cost_function *function = branch->function;
  if (!function || !stack_is_wanted (tree->report, stack))
    return NULL;
  if (function->tally && !branch->thread && !view->stacks.splits_lines
      && !(function->tally->row->flags & ROW_HAS_STACK))
    return function->tally;

  struct row *row = function_row (function, stack, branch->thread);
  function->tally = pair_record (&tree->tallies, &tree->report->scratch,
                                 (uintptr_t)row, 0, sizeof *function->tally);
  function->tally->row = row;
  return function->tally;
}

/* Finish BRANCH, after all those below it.  */
static void
leave (struct cost_tree *tree, const struct cost_branch *branch)
{
  struct tally *tally = branch->tally;
  const uint64_t total = branch->own + branch->below;

  if (branch->parent)
    branch->parent->below += total;
  if (!tally)
    return;
  if (tree->report->view.context != CONTEXT_LINE)
    tally->row->count += branch->own;
  if (report_wants_parts (tree->report))
    row_part (tree->report, tally->row,
              branch->stack ? branch->stack->stack : NULL)
        ->count
        += branch->own;
  if (--tally->open_branches == 0)
    row_add_amount (&tree->report->arena, tally->row, FIGURE_INCLUSIVE, total);
}

void
cost_tree_finish (struct cost_tree *tree)
{
  const struct report_view *view = &tree->report->view;

  if (!tree->roots && tree->functions.count > 0 && !view->stacks.needs_frame
      && view->span != SPAN_BEFORE_RESET)
    report_note (tree->report, NOTE_COST_IDLE, NULL);
  /* Lines have their counts already.  If they are split by stack, the tree
     only adds the rows that hold inclusive figures.  */
  if (view->context == CONTEXT_LINE && !view->stacks.splits_lines)
    return;
  for (struct cost_branch *branch = tree->roots; branch;)
    {
      if ((branch->tally = tally_of (tree, branch)))
        branch->tally->open_branches++;
      if (branch->first_child)
        {
          branch = branch->first_child;
          continue;
        }
      for (leave (tree, branch); !branch->next_sibling && branch->parent;)
        leave (tree, branch = branch->parent);
      branch = branch->next_sibling;
    }
  report_spread_lack (tree->report);
}
