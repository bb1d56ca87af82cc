/* The parts of rows in a JSON report.  */

#include "report/format/json-parts.h"

#include <string.h>

#include "report/format/formats.h"
#include "report/rows/parts.h"
#include "report/rows/stacks.h"
#include "report/support/sort.h"

struct numbered
{
  struct pair_key key; /* The address of the thing.  */
  size_t index;
  struct numbered *next;
};

static size_t
index_of (struct arena *arena, struct numbering *numbering, const void *thing)
{
  const size_t count = numbering->set.count;
  struct numbered *item = pair_record (&numbering->set, arena,
                                       (uintptr_t)thing, 0, sizeof *item);

  if (numbering->set.count > count)
    {
      item->index = count;
      *(count > 0 ? &numbering->last->next : &numbering->first) = item;
      numbering->last = item;
    }
  return item->index;
}

static void
print_stack (struct sink *sink, struct parts_printer *printer,
             const struct stack *stack)
{
  if (stack)
    sink_number (sink, index_of (printer->arena, &printer->stacks, stack));
  else
    sink_text (sink, "null");
}

/* By their frames, so that the order in which threads ran does not show.  */
static int
compare_parts (const void *first, const void *second)
{
  const struct stack *a = ((const struct row_part *)first)->stack;
  const struct stack *b = ((const struct row_part *)second)->stack;

  for (; a && b; a = a->parent, b = b->parent)
    if (a->name != b->name)
      return strcmp (a->name, b->name);
  return !b - !a;
}

void
json_print_parts (struct sink *sink, struct parts_printer *printer,
                  const struct row *row)
{
  size_t count = 0;

  for (const struct row_part *part = row->parts; part; part = part->next)
    count++;
  if (count == 0)
    return;

  const struct row_part **parts
      = arena_array (printer->arena, count, sizeof (struct row_part *));
  count = 0;
  for (const struct row_part *part = row->parts; part; part = part->next)
    parts[count++] = part;
  sort_items (printer->arena, parts, count, NULL, compare_parts);
  for (size_t i = 0; i < count; i++)
    {
      sink_text (sink, i > 0 ? "],[" : ", \"parts\": [[");
      print_stack (sink, printer, parts[i]->stack);
      sink_text (sink, ",");
      sink_number (sink, parts[i]->count);
      if (parts[i]->bytes == 0)
        continue;
      sink_text (sink, ",");
      sink_number (sink, parts[i]->bytes);
    }
  sink_text (sink, "]]");
}

void
json_print_stacks (struct sink *sink, struct parts_printer *printer)
{
  /* The list grows as callers are met.  */
  for (const struct numbered *item = printer->stacks.first; item;
       item = item->next)
    {
      const struct stack *stack = (const void *)(uintptr_t)item->key.first;

      sink_text (sink, item->index > 0 ? ",[" : "\n ],\n \"stacks\": [\n  [");
      sink_number (sink,
                   index_of (printer->arena, &printer->frames, stack->name));
      sink_text (sink, ",");
      print_stack (sink, printer, stack->parent);
      sink_text (sink, "]");
    }
  for (const struct numbered *item = printer->frames.first; item;
       item = item->next)
    {
      sink_text (sink, item->index > 0 ? ", " : "\n ],\n \"frames\": [\n  ");
      json_print_string (sink, (const char *)(uintptr_t)item->key.first);
    }
}
