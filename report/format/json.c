/* The format for programs: one object, with a line for each row.  It holds
   all that is needed to merge it with other reports later.  */

#include "report/format/formats.h"
#include "report/format/json-parts.h"
#include "report/rows/order.h"
#include "report/rows/parts.h"
#include "report/rows/processes.h"
#include "report/rows/sources.h"
#include "report/rows/stacks.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

/* Print the member NAME of an object, up to its value.  */
#define PRINT_KEY(sink, name) sink_text (sink, ", \"" name "\": ")

/* The arrays of strings that hold notes and patterns.  */
enum note_strings
{
  STRINGS_NONE,
  STRINGS_NOTES,
  STRINGS_UNMATCHED,
  STRINGS_MATCHED,
  STRINGS_DETAILS
};

static void
print_escaped (struct sink *sink, const char *text)
{
  static const char digits[] = "0123456789abcdef";

  while (*text)
    {
      uint32_t code;
      const size_t length = utf8_control (text, &code);

      if (length > 0)
        {
          sink_text (sink, "\\u");
          for (int shift = 12; shift >= 0; shift -= 4)
            sink_bytes (sink, &digits[code >> shift & 15], 1);
          text += length;
          continue;
        }
      if (*text == '"' || *text == '\\')
        sink_text (sink, "\\");
      sink_bytes (sink, text++, 1);
    }
}

static void
print_quoted (struct sink *sink, const char *text)
{
  const size_t length = strlen (text);

  sink_text (sink, "\"");
  if (is_plain_ascii (text, length))
    sink_bytes (sink, text, length);
  else
    print_escaped (sink, text);
  sink_text (sink, "\"");
}

static inline void
print_string (struct sink *sink, const char *text)
{
  if (text)
    print_quoted (sink, text);
  else
    sink_text (sink, "null");
}

void
json_print_string (struct sink *sink, const char *text)
{
  print_string (sink, text);
}

/* Print BUCKET unless it is empty.  *SEPARATOR comes first.  */
static void
print_bucket (struct sink *sink, struct fine_bucket bucket,
              const char **separator)
{
  if (bucket.count == 0)
    return;
  sink_text (sink, *separator);
  sink_text (sink, "{\"low\": ");
  sink_text (sink, numeral_plain (bucket.low).text);
  PRINT_KEY (sink, "high");
  sink_text (sink, numeral_plain (bucket.high).text);
  PRINT_KEY (sink, "count");
  sink_number (sink, bucket.count);
  sink_text (sink, "}");
  *separator = ", ";
}

static void
print_buckets (struct sink *sink, const struct distribution *values)
{
  const char *separator = "";

  PRINT_KEY (sink, "buckets");
  sink_text (sink, "[");
  for (size_t i = 0; values && i < BUCKET_COUNT; i++)
    if (values->buckets[i] != 0)
      print_bucket (sink,
                    (struct fine_bucket){ bucket_low (i), bucket_high (i),
                                          values->buckets[i] },
                    &separator);
  sink_text (sink, "]");
  separator = ", \"fine_buckets\": [";
  for (const struct octave *octave = values ? values->octaves : NULL; octave;
       octave = octave->next)
    for (size_t i = 0; i < OCTAVE_PARTS; i++)
      print_bucket (sink, fine_bucket (octave, i), &separator);
  sink_text (sink, strchr (separator, '[') ? "" : "]");
}

/* Print the member PREFIX NAME SUFFIX, up to its value.  */
static void
print_figure_key (struct sink *sink, const char *prefix, const char *name,
                  const char *suffix)
{
  sink_text (sink, ", \"");
  sink_text (sink, prefix);
  sink_text (sink, name);
  sink_text (sink, suffix);
  sink_text (sink, "\": ");
}

static void
print_figure (struct sink *sink, const struct row *row, enum figure figure)
{
  const char *name = figure_table[figure].name;
  struct wide value;

  if ((figure_table[figure].needs_family && !row->family)
      || (row->flags & figure_table[figure].absent_if))
    return;
  print_figure_key (sink, "", name, "");
  if (!row_figure (row, figure, &value))
    sink_text (sink, "null");
  else if (!figure_overflows (row, figure, value))
    sink_text (sink, numeral_plain (value).text);
  else
    {
      sink_text (sink, "null");
      print_figure_key (sink, "", name, "_overflow");
      sink_text (sink, "true");
      print_figure_key (sink, "exact_", name, "");
      print_string (sink, numeral_plain (value).text);
    }
}

static void
print_stack (struct sink *sink, const struct listing *listing,
             const char *name, const struct stack *stack)
{
  const char **frames = stack_frames (listing->report, stack);

  print_figure_key (sink, "", name, "");
  sink_text (sink, "[");
  for (size_t i = 0; i < stack_depth (stack); i++)
    {
      sink_text (sink, i > 0 ? ", " : "");
      print_quoted (sink, frames[i]);
    }
  sink_text (sink, "]");
}

/* Print the members that are left out where they do not apply.  */
static void
print_details (struct sink *sink, const struct row *row)
{
  if (row->place.path)
    {
      PRINT_KEY (sink, "path");
      print_string (sink, row->place.path);
    }
  if (row->place.function)
    {
      PRINT_KEY (sink, "function");
      print_string (sink, row->place.function);
      PRINT_KEY (sink, "function_line");
      sink_number (sink, row->place.function_line);
      if (row->place.function_path
          && row->place.function_path != row->place.path)
        {
          PRINT_KEY (sink, "function_path");
          print_string (sink, row->place.function_path);
        }
    }
  if (row->signature)
    {
      PRINT_KEY (sink, "signature");
      print_string (sink, row->signature);
    }
  if ((row->flags & ROW_HAS_STACK) && (row->flags & ROW_LACKS_STACK))
    sink_text (sink, ", \"lacks_stack\": true");
  if ((row->flags & ROW_HAS_STACK) && (row->flags & ROW_IS_ABRIDGED))
    sink_text (sink, ", \"abridged\": true");
  if (row->flags & ROW_HAS_THREAD)
    sink_text (sink, ", \"by_thread\": true");
  if (row->key.local_to)
    {
      PRINT_KEY (sink, "local_to");
      print_string (sink, row->key.local_to);
    }
  if (row->key.context_local_to)
    {
      PRINT_KEY (sink, "context_local_to");
      print_string (sink, row->key.context_local_to);
    }
  if (row->place.path && !row->key.context && !(row->flags & ROW_OWN_PLACE))
    sink_text (sink, ", \"at_site\": true");
  if (row->place.is_one_of_several)
    sink_text (sink, ", \"several_sites\": true");
  if (row->place.is_in_several_files)
    sink_text (sink, ", \"several_files\": true");
  if ((row->flags & ROW_IS_DYNAMIC) && row->key.context
      && row->place.is_in_several_functions)
    sink_text (sink, ", \"several_functions\": true");
  if ((row->flags & ROW_IS_DYNAMIC) && row->key.context
      && row->place.function_is_local)
    sink_text (sink, ", \"local_function\": true");
  if (row->flags & ROW_EXPECTED)
    sink_text (sink, ", \"expected\": true");
  if (row_is_mispredicted (row))
    sink_text (sink, ", \"mostly_wrong\": true");
  if (row->flags & ROW_UNSIGNED)
    sink_text (sink, ", \"unsigned\": true");
  if (!(row->flags & ROW_HAS_SITE))
    sink_text (sink, ", \"placeholder\": true");
}

void
json_print_identity (struct sink *sink, const struct listing *listing,
                     const struct row *row)
{
  sink_text (sink, "{\"group\": \"");
  sink_text (sink, group_name (row->key.group));
  sink_text (sink, "\", \"name\": ");
  print_string (sink, row->key.name);
  PRINT_KEY (sink, "context");
  print_string (sink, row->key.context);
  if (row->flags & ROW_HAS_STACK)
    print_stack (sink, listing, "stack", row->key.stack);
  else if (row->key.stack)
    print_stack (sink, listing, "under", row->key.stack);
  PRINT_KEY (sink, "family");
  print_string (sink, row->family);
  PRINT_KEY (sink, "symbol");
  print_string (sink, row->key.symbol);
  PRINT_KEY (sink, "file");
  print_string (sink, row->place.file);
  PRINT_KEY (sink, "line");
  if (row->place.file)
    sink_number (sink, row->place.line);
  else
    sink_text (sink, "null");
}

/* Print ROW, up to its closing brace.  */
static void
print_row (struct sink *sink, const struct listing *listing,
           const struct row *row, const struct figure_list *figures)
{
  json_print_identity (sink, listing, row);
  PRINT_KEY (sink, "count");
  sink_number (sink, row->count);
  FOR_EACH_FIGURE (figure, *figures)
    print_figure (sink, row, figure);
  if (group_table[row->key.group].has_histogram)
    print_buckets (sink, row->values);
  else if (row->values && row->values->count != 0)
    {
      PRINT_KEY (sink, "finished_sum");
      sink_number (sink, row->values->sum.low);
      print_buckets (sink, row->values);
    }
  print_details (sink, row);
}

/* Return the array of strings in which LISTED belongs, or STRINGS_NONE.  */
static enum note_strings
strings_of (const struct listed_note *listed)
{
  if (listed->role == LISTED_PRINTED)
    return listed->note.kind == NOTE_UNMATCHED ? STRINGS_UNMATCHED
                                               : STRINGS_NOTES;
  return listed->role == LISTED_MATCHED  ? STRINGS_MATCHED
         : listed->role == LISTED_DETAIL ? STRINGS_DETAILS
                                         : STRINGS_NONE;
}

static void
print_notes (struct sink *sink, const struct listing *listing,
             const char *name, enum note_strings strings)
{
  const char *separator = "";

  sink_text (sink, ",\n ");
  print_string (sink, name);
  sink_text (sink, ": [");
  for (size_t i = 0; i < listing->note_count; i++)
    if (strings_of (listing->notes[i]) == strings)
      {
        sink_text (sink, separator);
        print_string (sink, strings == STRINGS_UNMATCHED
                                ? listing->notes[i]->note.subject
                                : listing->notes[i]->text);
        separator = ", ";
      }
  sink_text (sink, "]");
}

static void
print_note_data (struct sink *sink, const struct listed_note *listed)
{
  const struct note *note = &listed->note;
  const char *const members[][2]
      = { { "subject", note->subject },   { "cause", note->cause },
          { "function", note->function }, { "file", note->file },
          { "path", note->path },         { "text", listed->text } };
  const char *separator = "";

  sink_text (sink, "\n  {\"kind\": ");
  print_string (sink, note_table[note->kind].name);
  PRINT_KEY (sink, "loss");
  sink_text (sink, note->is_loss ? "true" : "false");
  sink_text (sink, ", \"groups\": [");
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (note->groups >> group & 1)
      {
        sink_text (sink, separator);
        print_string (sink, group_name (group));
        separator = ", ";
      }
  sink_text (sink, "]");
  for (size_t i = 0; i < sizeof members / sizeof *members; i++)
    {
      sink_text (sink, ", ");
      print_string (sink, members[i][0]);
      sink_text (sink, ": ");
      print_string (sink, members[i][1]);
    }
  sink_text (sink, "}");
}

/* End the array before, and print the array NAME of these SOURCES, if there
   are any, up to its end.  */
static void
print_sources (struct sink *sink, const struct listing *listing,
               const char *name, const struct hash_set *sources)
{
  const struct origin **list = list_sources (listing->arena, sources);

  for (size_t i = 0; i < sources->count; i++)
    {
      sink_text (sink, i > 0 ? ","
                             : arena_concat (listing->arena, "\n ],\n \"",
                                             name, "\": [", NULL));
      sink_text (sink, "\n  {\"path\": ");
      print_string (sink, list[i]->path);
      if (list[i]->real_path)
        {
          PRINT_KEY (sink, "line");
          sink_number (sink, list[i]->line);
          PRINT_KEY (sink, "real_file");
          print_string (sink, list[i]->real_file);
          PRINT_KEY (sink, "real_path");
          print_string (sink, list[i]->real_path);
          PRINT_KEY (sink, "real_line");
          sink_number (sink, list[i]->real_line);
        }
      else
        {
          PRINT_KEY (sink, "checksum");
          sink_number (sink, list[i]->key.second);
        }
      sink_text (sink, "}");
    }
}

/* Likewise for the resets or the threads of the report, in SET.  */
static void
print_facts (struct sink *sink, const struct listing *listing,
             const char *name, const struct hash_set *set)
{
  const struct pair_key **list = list_facts (listing->arena, set);
  const bool has_threads = set == &listing->report->facts.threads;

  for (size_t i = 0; list[i]; i++)
    {
      sink_text (sink, i > 0 ? ","
                             : arena_concat (listing->arena, "\n ],\n \"",
                                             name, "\": [", NULL));
      sink_text (sink, "\n  {\"start\": ");
      sink_number (sink, list[i]->first);
      sink_text (sink, has_threads ? ", \"number\": " : ", \"after\": ");
      sink_number (sink, list[i]->second);
      if (has_threads)
        {
          PRINT_KEY (sink, "context");
          print_string (sink, ((const struct thread_label *)list[i])->label);
        }
      sink_text (sink, "}");
    }
}

static void
print_builds (struct sink *sink, const struct listing *listing)
{
  const struct build **builds = list_builds (listing->arena, listing->report);

  for (size_t i = 0; builds[i]; i++)
    {
      sink_text (sink, i > 0 ? ", " : "\n ],\n \"builds\": [\n  ");
      print_string (sink, builds[i]->text);
    }
}

/* Print the member NAME, unless its VALUE is 0.  */
static void
print_if_any (struct sink *sink, const char *name, uint64_t value)
{
  if (value == 0)
    return;
  print_figure_key (sink, "", name, "");
  sink_number (sink, value);
}

void
json_print_ending (struct sink *sink, const struct listing *listing)
{
  bool has_details = false, has_data = false;

  sink_text (sink, "\n ]");
  for (size_t i = 0; i < listing->note_count; i++)
    if (listing->notes[i]->note.kind != NOTE_MATCHED)
      {
        sink_text (sink, has_data ? "," : ",\n \"note_data\": [");
        print_note_data (sink, listing->notes[i]);
        has_data = true;
        has_details |= listing->notes[i]->role == LISTED_DETAIL;
      }
  sink_text (sink, has_data ? "\n ]" : "");
  print_notes (sink, listing, "notes", STRINGS_NOTES);
  print_notes (sink, listing, "unmatched", STRINGS_UNMATCHED);
  print_notes (sink, listing, "matched", STRINGS_MATCHED);
  if (has_details)
    print_notes (sink, listing, "details", STRINGS_DETAILS);
  sink_text (sink, "}\n");
}

void
format_json (struct sink *sink, const struct listing *listing)
{
  const struct process_facts *facts = &listing->report->facts;
  const bool has_parts
      = !listing->view.time && parts_are_whole (listing->report);
  struct parts_printer parts = { .arena = listing->arena };
  const char *separator = "\n  ";

  sink_text (sink, "{\"version\": ");
  sink_number (sink, JSON_VERSION);
  if (listing->view.time)
    {
      PRINT_KEY (sink, "time");
      print_string (sink, listing->view.time);
    }
  PRINT_KEY (sink, "processes");
  sink_number (sink, listing->processes);
  print_if_any (sink, "unfinished", facts->unfinished);
  print_if_any (sink, "last_start", facts->last_start);
  print_if_any (sink, "exit_status", facts->exit_status);
  print_if_any (sink, "signal", facts->signal);
  print_if_any (sink, "succeeded", facts->succeeded);
  sink_text (sink, ", \"counters\": [");
  for (size_t i = 0; i < listing->section_count; i++)
    {
      const struct section *section = &listing->sections[i];
      const struct figure_list figures = figures_in (section->group, IN_JSON);

      order_rows (listing->arena, section->rows, section->row_count,
                  listing->view.sort);
      for (size_t j = 0; j < section->row_count; j++)
        {
          sink_text (sink, separator);
          print_row (sink, listing, section->rows[j], &figures);
          if (has_parts)
            json_print_parts (sink, &parts, section->rows[j]);
          sink_text (sink, "}");
          separator = ",\n  ";
        }
    }
  json_print_stacks (sink, &parts);
  print_sources (sink, listing, "sources", &listing->report->editions);
  print_sources (sink, listing, "origins", &listing->report->origins);
  print_builds (sink, listing);
  print_facts (sink, listing, "resets", &facts->resets);
  print_facts (sink, listing, "threads", &facts->threads);
  json_print_ending (sink, listing);
}
