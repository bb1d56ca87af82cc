/* Making reports, and adding one to another.  */

#include "tool/input/merge.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "report/rows/notes.h"
#include "report/rows/places.h"
#include "report/rows/parts.h"
#include "report/rows/processes.h"
#include "report/rows/sources.h"
#include "report/rows/stacks.h"
#include "report/support/numerals.h"
#include "tool/input/rejoin.h"
#include "tool/support/messages.h"

struct escape last_resort;

struct report *
new_report (const struct report_view *view)
{
  struct report *report = report_new (view);

  if (!report)
    fatal ("memory ran out");
  report->arena.escape = report->scratch.escape = &last_resort;
  return report;
}

struct row *
merge_row (struct report *report, const struct row *row)
{
  struct row *sum = report_row (report, &row->key);

  if (!sum->family)
    sum->family = row->family;
  if (!sum->signature)
    sum->signature = row->signature;
  row_offer_place (report, sum, &row->place, row->flags & ROW_OWN_PLACE,
                   row->count);
  sum->flags |= row->flags;
  row_add_amounts (&report->arena, sum, row);
  if (row->values)
    row_add_values (report, sum, row->values);
  return sum;
}

static struct row_key
adopt_key (struct report *report, const struct row_key *key,
           const struct stack *stack)
{
  return (struct row_key){ .group = key->group,
                           .name = report_string (report, key->name),
                           .symbol = report_string (report, key->symbol),
                           .local_to = report_string (report, key->local_to),
                           .context = report_string (report, key->context),
                           .context_local_to
                           = report_string (report, key->context_local_to),
                           .line_path = report_string (report, key->line_path),
                           .stack = stack };
}

/* Give ROW the STACK, which is REPORT's, and REPORT's copy of the names and
   the place of FROM.  */
static void
adopt_names (struct report *report, struct row *row, const struct row *from,
             const struct stack *stack)
{
  row->key = adopt_key (report, &from->key, stack);
  row->family = report_string (report, from->family);
  row->signature = report_string (report, from->signature);
  row->place = from->place;
  row->place.file = report_string (report, from->place.file);
  row->place.path = report_string (report, from->place.path);
  row->place.function = report_string (report, from->place.function);
  row->place.function_path = report_string (report, from->place.function_path);
}

/* Give ROW, whose context is a stack or a thread, the context of its function,
   or else none.  */
static void
drop_dynamic_context (struct report *report, struct row *row)
{
  const struct place *place = &row->place;
  const bool has_function
      = row->key.context && !place->is_in_several_functions;

  row->key.context = has_function ? place->function : NULL;
  row->key.context_local_to
      = has_function && place->function_is_local ? place->function_path : NULL;
  row->flags &= ~(unsigned)ROW_IS_DYNAMIC;
  if (!report->view.stacks.splits_lines)
    row->key.stack = NULL;
}

/* ROW is split by a stack beside its context, as in a baseline.  Make that
   its context if stacks are WANTED, and else keep it only if the view does. */
static void
use_further_stack (struct report *report, struct row *row,
                   enum report_context wanted)
{
  if (wanted == CONTEXT_STACK)
    {
      row->flags |= ROW_HAS_STACK;
      row->key.context_local_to = NULL;
    }
  else
    row->key.stack = report->view.stacks.splits_lines
                         ? stack_in_view (report, row->key.stack)
                         : NULL;
}

/* Give ROW, of instructions, the WANTED context, which is not its own.  Return
   false if that would split it.  Unless it is a line's, it stands where its
   function does, which says nothing of the lines that ran.  */
static bool
change_function_context (struct row *row, enum report_context wanted)
{
  struct place *place = &row->place;

  if (wanted == CONTEXT_LINE && row->key.line_path)
    return true;
  row->key.context = wanted == CONTEXT_FUNCTION ? place->function : NULL;
  row->key.context_local_to = row->key.context ? row->key.local_to : NULL;
  row->flags &= ~(unsigned)(ROW_IS_DYNAMIC | ROW_IS_ABRIDGED);
  row->flags |= ROW_OWN_PLACE;
  if (wanted == CONTEXT_LINE)
    row->flags |= ROW_LACKS_INCLUSIVE;
  if (row->key.line_path)
    *place = (struct place){ .file = place->path == place->function_path
                                         ? place->file
                                         : place->function_path,
                             .path = place->function_path,
                             .line = place->function_line,
                             .function = place->function,
                             .function_path = place->function_path,
                             .function_line = place->function_line };
  return wanted == CONTEXT_NONE || wanted == CONTEXT_FUNCTION;
}

/* Give ROW the WANTED context.  Return false if it is the sum of sites that
   cannot be told apart any more.  */
static bool
change_context (struct report *report, struct row *row,
                enum report_context wanted)
{
  if (row->key.stack && !(row->flags & ROW_HAS_STACK))
    use_further_stack (report, row, wanted);

  const char *function = row->place.function;
  const bool has_stack = row->flags & ROW_HAS_STACK;
  const bool is_dynamic = row->flags & ROW_IS_DYNAMIC;

  if (has_stack)
    {
      row->key.stack = stack_in_view (report, row->key.stack);
      row->key.context = stack_text (report, row->key.stack);
    }
  if (wanted == CONTEXT_AS_BUILT || (wanted == CONTEXT_STACK && has_stack)
      || (wanted == CONTEXT_THREAD && (row->flags & ROW_HAS_THREAD)))
    return true;
  if (is_dynamic)
    drop_dynamic_context (report, row);
  if (row->key.group == GROUP_INSTRUCTIONS)
    return change_function_context (row, wanted);
  if (wanted != CONTEXT_FUNCTION && wanted != CONTEXT_LINE)
    {
      if (row->key.context && !row_lies_in_its_function (row))
        row->place.function = NULL;
      row->key.context = row->key.context_local_to = NULL;
      return wanted == CONTEXT_NONE || row->count == 0;
    }
  /* The heap has no lines, even in a data file.  */
  if (row->key.group == GROUP_HEAP)
    return true;
  if (!function || !(row->flags & ROW_HAS_SITE))
    return row->count == 0;
  if (row_lies_in_its_function (row)
      || (is_dynamic && row->key.context && !row->place.is_one_of_several))
    {
      if (!row->key.context)
        row->key.context_local_to = row->key.local_to;
      if (!row->key.context || row->key.context == function)
        row->key.context = report_string (
            report,
            arena_concat (&report->scratch, function, ":",
                          numeral_plain (wide_unsigned (row->place.line)).text,
                          NULL));
    }
  if (wanted == CONTEXT_FUNCTION && row->key.context)
    row->key.context = function;
  return row->count == 0
         || (row->key.context
             && (wanted == CONTEXT_FUNCTION || row->key.context != function));
}

static void
merge_parts (struct report *report, struct row *sum, const struct row *from)
{
  for (const struct row_part *part = from->parts; part; part = part->next)
    {
      struct row_part *own
          = row_part (report, sum, adopt_stack (report, part->stack));

      own->count += part->count;
      own->bytes += part->bytes;
    }
}

void
merge_report (struct report *report, const struct report *other,
              context_chooser *choose, const void *data)
{
  struct rejoining rejoining = rejoin_start (report, other);
  bool is_split = true;

  report->additions++;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *from = other->rows[group]; from; from = from->next)
      {
        const struct stack *stack = adopt_stack (report, from->key.stack);
        struct row row = *from;

        if (!stack_is_wanted (report, stack))
          {
            if (((!row.key.stack && !(row.flags & ROW_HAS_STACK))
                 || (row.flags & ROW_LACKS_STACK))
                && !group_table[group].lacks_sites)
              stackless_row (report, group)->count += row.count;
            continue;
          }

        const enum report_context wanted
            = choose ? choose (from, data) : report->view.context;
        adopt_names (report, &row,
                     wanted == CONTEXT_LINE
                         ? from
                         : rejoin_owner (&rejoining, from, stack),
                     stack);
        is_split &= change_context (report, &row, wanted)
                    || group_table[group].lacks_sites;
        row_set_line_path (&row);

        struct row *sum = merge_row (report, &row);
        if (report->view.wants_file && sum->place.is_in_several_files)
          report_note (report, NOTE_SEVERAL_FILES, NULL);
        rejoin_add (&rejoining, from, stack, sum);
        if (report_wants_parts (report))
          merge_parts (report, sum, from);
      }
  rejoin_finish (&rejoining);
  for (const struct kept_note *kept = other->notes; kept; kept = kept->next)
    report_add_note (report, kept->note);
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    stackless_row (report, group)->count += stackless_count (other, group);
  report_merge_sources (report, other);
  if (!is_split)
    report_note (report,
                 report->view.context >= CONTEXT_STACK ? NOTE_NO_SUCH_CONTEXT
                                                       : NOTE_NO_SITES,
                 NULL);
  report->processes += other->processes;
  report_add_facts (report, &other->facts);
  if (other->program
      && (!report->program || other->start_time < report->start_time))
    {
      report->program = report_string (report, other->program);
      report->start_time = other->start_time;
    }
  arena_clear (&report->scratch);
}

struct report *
copy_report (const struct report *report, context_chooser *choose,
             const void *data)
{
  /* The view has been applied to the rows already.  */
  struct report *copy = new_report (&(struct report_view){
      .stacks.keeps_parts = report_wants_parts (report),
      .stacks.splits_lines = report->view.stacks.splits_lines });

  merge_report (copy, report, choose, data);
  copy->view = report->view;
  return copy;
}

struct row *
find_counterpart (struct report *report, const struct row *row)
{
  const struct row_key key
      = adopt_key (report, &row->key, adopt_stack (report, row->key.stack));
  return report_find_row (report, &key);
}

const struct stack *
stack_of_functions (struct report *report, const struct stack *stack)
{
  const size_t depth = stack_depth (stack);
  const char **names = XNEWVEC (const char *, depth);
  const struct stack *result = NULL;

  for (size_t i = depth; i-- > 0; stack = stack->parent)
    names[i] = stack->function;
  for (size_t i = 0; i < depth; i++)
    result = report_stack (report, result, names[i]);
  free (names);
  return result;
}
