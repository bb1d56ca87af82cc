/* Callgrind's profile format, version 1, as Valgrind's manual describes it.
   Each group is an event, charged to the function and the line of a site.  */

#include "report/rows/order.h"
#include "report/rows/tree.h"
#include "report/support/unicode.h"
#include "tool/export/call-graph.h"
#include "tool/export/export.h"
#include "tool/support/output.h"

#define UNKNOWN "???"

struct profile
{
  struct sink *sink;
  const struct listing *listing;
  struct hash_set numbers; /* Of the names printed so far.  */
  struct call_graph graph;
};

enum name_kind
{
  FILE_NAME,
  FUNCTION_NAME
};

struct numbered_name
{
  struct pair_key key;
  size_t number;
};

/* Print NAME, an interned string or null, in the format's compressed form.
   That also keeps a name that starts with "(1)" from being misread.  */
static void
print_name (struct profile *profile, const char *field, enum name_kind kind,
            const char *name)
{
  struct arena *arena = profile->listing->arena;
  struct numbered_name *entry = pair_record (
      &profile->numbers, arena, (uintptr_t)name, kind, sizeof *entry);

  if (entry->number != 0)
    sink_printf (profile->sink, "%s=(%zu)\n", field, entry->number);
  else
    {
      entry->number = profile->numbers.count;
      sink_printf (profile->sink, "%s=(%zu) %s\n", field, entry->number,
                   !name || !*name ? UNKNOWN
                   : kind == FILE_NAME
                       ? export_path (profile->sink, arena, name)
                       : utf8_printable (arena, name));
    }
}

/* Print a cost line, with an element of COSTS for each event.  */
static void
print_costs (const struct profile *profile, uint32_t line,
             const uint64_t *costs)
{
  sink_number (profile->sink, line);
  for (size_t i = 0; i < profile->listing->section_count; i++)
    {
      sink_text (profile->sink, " ");
      sink_number (profile->sink, costs[i]);
    }
  sink_text (profile->sink, "\n");
}

static void
print_function (struct profile *profile, const struct function *function)
{
  sink_text (profile->sink, "\n");
  print_name (profile, "fl", FILE_NAME, function->path);
  print_name (profile, "fn", FUNCTION_NAME, function->name);
}

/* Viewers ignore a call whose count is 0, so a call that began before a reset
   gets a count of 1.  */
static void
print_call (struct profile *profile, const struct call *call, uint32_t line)
{
  print_name (profile, "cfi", FILE_NAME, call->callee->path);
  print_name (profile, "cfn", FUNCTION_NAME, call->callee->name);
  sink_printf (profile->sink, "calls=%ju %u\n",
               (uintmax_t)(call->count ? call->count : 1),
               (unsigned)call->callee->line);
  print_costs (profile, line, call->costs);
}

static void
print_row (struct profile *profile, const struct row *row, size_t event)
{
  const struct function *function = function_of (&profile->graph, row);
  const struct call *call = call_of (&profile->graph, row);
  uint64_t costs[GROUP_LIMIT] = { 0 };

  costs[event] = row_own_weight (row);
  print_function (profile, function);
  if (row->place.path != function->path)
    print_name (profile, "fi", FILE_NAME, row->place.path);
  print_costs (profile, row->place.line, costs);
  if (call)
    print_call (profile, call, row->place.line);
}

/* A stack does not say from which line a frame was called.  */
static void
print_frame_calls (struct profile *profile)
{
  for (const struct function *caller = profile->graph.list; caller;
       caller = caller->next)
    for (const struct call *call = caller->calls; call; call = call->next)
      {
        print_function (profile, caller);
        print_call (profile, call, caller->line);
      }
}

static void
print_header (struct sink *sink, const struct call_graph *graph)
{
  const struct listing *listing = graph->listing;

  sink_text (sink, "# callgrind format\nversion: 1\n"
                   "creator: dyncount " DYNCOUNT_VERSION "\n");
  export_comments (sink, listing, ALL_NOTES);
  /* Viewers show such lines.  */
  if (!graph->has_stacks && graph->calls.count > 0)
    sink_text (sink, "desc: Note: inclusive costs are estimates; stacks= "
                     "makes them exact\n");
  if (graph->has_stacks && listing_section (listing, GROUP_INSTRUCTIONS)
      && !listing->report->rows[GROUP_FUNCTIONS])
    sink_text (sink,
               "desc: Note: cost does not count calls, so each edge says "
               "1\n");
  sink_text (sink, "positions: line\nevents:");
  for (size_t i = 0; i < listing->section_count; i++)
    sink_printf (sink, " %s", group_name (listing->sections[i].group));
  sink_text (sink,
             listing->section_count ? "\nsummary:" : " none\nsummary: 0");
  for (size_t i = 0; i < listing->section_count; i++)
    sink_printf (sink, " %ju",
                 (uintmax_t)row_own_weight (&listing->sections[i].total));
  sink_text (sink, "\n");
}

static void
print_callgrind (struct sink *sink, const struct listing *rows,
                 const struct listing *lines)
{
  struct profile profile = { .sink = sink, .listing = lines };

  (void)rows;
  for (size_t i = 0; i < lines->section_count; i++)
    order_rows (lines->arena, lines->sections[i].rows,
                lines->sections[i].row_count, SORT_NAME);
  call_graph_build (&profile.graph, lines);
  print_header (sink, &profile.graph);
  for (size_t i = 0; i < lines->section_count; i++)
    for (size_t j = 0; j < lines->sections[i].row_count; j++)
      if (row_own_weight (lines->sections[i].rows[j]) != 0)
        print_row (&profile, lines->sections[i].rows[j], i);
  if (profile.graph.has_stacks)
    print_frame_calls (&profile);
}

const struct export export_callgrind = { .name = "callgrind",
                                         .needs_lines = true,
                                         .needs_stacks = true,
                                         .holds_notes = true,
                                         .print = print_callgrind };
