/* Reading JSON reports.  As json-c's objects a row takes kilobytes, so this
   file steps through the outer object and its array of rows itself, and has
   json-c parse one value at a time.  */

#include "tool/input/read-json.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report/read/old-notes.h"
#include "report/report.h"
#include "report/rows/notes.h"
#include "report/rows/processes.h"
#include "report/rows/sources.h"
#include "tool/input/json-row.h"
#include "tool/input/read-parts.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  /* Of arrays and objects within a row, or any other value of a report.  */
  DEPTH_LIMIT = 32
};

static const char truncated[] = "truncated";

struct json_reader
{
  struct report *report;
  const char *next, *end;
  const char *token; /* Where the last value or sign began.  */
  struct json_tokener *tokener;
  struct json_object *value; /* The last one parsed.  */
  struct parts_reader parts; /* Of the object at hand.  */
};

/* A string of "notes", "details" or "unmatched".  */
struct note_string
{
  struct pair_key text;
  /* How to add it, if it has no entry in "note_data".  */
  void (*add_old) (struct report *report, const char *text);
  bool has_data;
};

static _Noreturn void
fail (const struct json_reader *reader, const char *cause)
{
  arena_fail (&reader->report->scratch, cause);
}

/* Skip blanks, and return true if there is more.  */
static bool
has_more (struct json_reader *reader)
{
  reader->next += strspn (reader->next, " \t\r\n");
  return reader->next < reader->end;
}

static bool
accept_sign (struct json_reader *reader, char sign)
{
  if (!has_more (reader) || *reader->next != sign)
    return false;
  reader->token = reader->next++;
  return true;
}

static void
expect_sign (struct json_reader *reader, char sign)
{
  if (accept_sign (reader, sign))
    return;
  if (!has_more (reader))
    fail (reader, truncated);
  reader->token = reader->next;
  fail (reader, arena_concat (&reader->report->arena, "expected '",
                              (const char[]){ sign, '\0' }, "'", NULL));
}

/* Return true if the valid JSON from START to END has a whole number that
   json-c would silently replace with the nearest of 64 bits.  */
static bool
has_huge_number (const char *start, const char *end)
{
  bool is_quoted = false;

  errno = 0;
  for (const char *c = start; c < end; c++)
    if (*c == '"' || *c == '\\')
      {
        is_quoted ^= *c == '"';
        c += *c == '\\';
      }
    else if (!is_quoted && (*c == '-' || isdigit ((unsigned char)*c)))
      {
        (void)(*c == '-' ? (uint64_t)strtoll (c, NULL, 10)
                         : strtoull (c, NULL, 10));
        c += strspn (c, "+-.0123456789Ee") - 1;
      }
  return errno == ERANGE;
}

/* Return the next value, which lasts until the one after it is parsed.  */
static struct json_object *
parse_value (struct json_reader *reader)
{
  if (!has_more (reader))
    fail (reader, truncated);

  const size_t rest = (size_t)(reader->end - reader->next);
  reader->token = reader->next;
  json_object_put (reader->value);
  json_tokener_reset (reader->tokener);
  reader->value = json_tokener_parse_ex (reader->tokener, reader->next,
                                         rest < INT_MAX ? (int)rest : INT_MAX);

  const enum json_tokener_error error
      = json_tokener_get_error (reader->tokener);
  reader->next += json_tokener_get_parse_end (reader->tokener);
  if (error != json_tokener_success)
    {
      reader->token = reader->next;
      fail (reader, error == json_tokener_continue
                        ? truncated
                        : json_tokener_error_desc (error));
    }
  if (has_huge_number (reader->token, reader->next))
    fail (reader, "a number exceeds 64 bits");
  return reader->value;
}

/* Step into an array, and return true if it has an element.  */
static bool
has_first (struct json_reader *reader)
{
  expect_sign (reader, '[');
  return !accept_sign (reader, ']');
}

/* Step past an element, and return true if there is another.  */
static bool
has_next (struct json_reader *reader)
{
  if (accept_sign (reader, ','))
    return true;
  expect_sign (reader, ']');
  return false;
}

static void
read_array (struct json_reader *reader,
            void (*add) (struct report *, struct json_object *))
{
  for (bool more = has_first (reader); more; more = has_next (reader))
    add (reader->report, parse_value (reader));
}

static void
read_with_parts (struct json_reader *reader,
                 void (*take) (struct report *, struct parts_reader *,
                               struct json_object *))
{
  for (bool more = has_first (reader); more; more = has_next (reader))
    take (reader->report, &reader->parts, parse_value (reader));
}

static void
take_row (struct report *report, struct parts_reader *parts,
          struct json_object *object)
{
  parts_take_row (report, parts, json_add_row (report, object), object);
}

static void
add_build (struct report *report, struct json_object *value)
{
  report_add_build (report, json_as_string (report, "builds", value));
}

static struct note_string *
note_string_of (struct report *report, struct hash_set *strings,
                const char *text)
{
  return pair_record (strings, &report->scratch, (uintptr_t)text, 0,
                      sizeof (struct note_string));
}

/* Read the array NAME, of notes or patterns.  Its strings wait in STRINGS,
   since their data may come later.  */
static void
read_notes (struct json_reader *reader, const char *name,
            struct hash_set *strings)
{
  struct report *report = reader->report;
  struct json_object *notes = parse_value (reader);

  if (!json_object_is_type (notes, json_type_array))
    json_refuse (report, name, "an array");
  for (size_t i = 0; i < json_object_array_length (notes); i++)
    {
      struct json_object *note = json_object_array_get_idx (notes, i);

      if (strcmp (name, "note_data") == 0)
        note_string_of (report, strings, json_add_note (report, note))
            ->has_data
            = true;
      else if (strcmp (name, "matched") == 0)
        report_note (report, NOTE_MATCHED,
                     json_as_string (report, name, note));
      else
        note_string_of (report, strings, json_as_string (report, name, note))
            ->add_old
            = strcmp (name, "unmatched") == 0 ? add_old_unmatched
                                              : add_old_note;
    }
}

static void
add_old_notes (struct report *report, const struct hash_set *strings)
{
  for (size_t i = 0; i < strings->capacity; i++)
    {
      const struct note_string *string = strings->entries[i].item;

      if (string && !string->has_data)
        string->add_old (report, (const char *)(uintptr_t)string->text.first);
    }
}

static void
read_version (struct json_reader *reader)
{
  const uint64_t version
      = json_as_count (reader->report, "version", parse_value (reader));

  if (version > JSON_VERSION)
    fail (reader, "written by a newer dyncount");
  if (version != JSON_VERSION)
    json_refuse (reader->report, "version", "1 or more");
}

/* Return the member of FACTS that has the key NAME in a report, or null.  */
static uint64_t *
fact_named (struct process_facts *facts, const char *name)
{
  return strcmp (name, "unfinished") == 0    ? &facts->unfinished
         : strcmp (name, "last_start") == 0  ? &facts->last_start
         : strcmp (name, "exit_status") == 0 ? &facts->exit_status
         : strcmp (name, "signal") == 0      ? &facts->signal
         : strcmp (name, "succeeded") == 0   ? &facts->succeeded
                                             : NULL;
}

static void
read_object (struct json_reader *reader)
{
  struct report *report = reader->report;
  bool has_version = false, has_rows = false;
  uint64_t processes = 1;
  struct process_facts facts = { 0 };
  struct hash_set note_strings = { 0 };

  reader->parts = (struct parts_reader){ 0 };
  expect_sign (reader, '{');
  while (!accept_sign (reader, '}'))
    {
      const char *name
          = json_as_string (report, "a key", parse_value (reader));

      expect_sign (reader, ':');
      if (strcmp (name, "version") == 0)
        {
          read_version (reader);
          has_version = true;
        }
      else if (strcmp (name, "counters") == 0)
        {
          read_with_parts (reader, take_row);
          has_rows = true;
        }
      else if (strcmp (name, "stacks") == 0)
        read_with_parts (reader, parts_take_stack);
      else if (strcmp (name, "frames") == 0)
        read_with_parts (reader, parts_take_frame);
      else if (strcmp (name, "sources") == 0)
        read_array (reader, json_add_edition);
      else if (strcmp (name, "origins") == 0)
        read_array (reader, json_add_origin);
      else if (strcmp (name, "builds") == 0)
        read_array (reader, add_build);
      else if (strcmp (name, "resets") == 0)
        read_array (reader, json_add_reset);
      else if (strcmp (name, "threads") == 0)
        read_array (reader, json_add_thread);
      else if (fact_named (&facts, name))
        *fact_named (&facts, name)
            = json_as_count (report, name, parse_value (reader));
      else if (strcmp (name, "processes") == 0)
        processes = json_as_count (report, name, parse_value (reader));
      else if (strcmp (name, "note_data") == 0 || strcmp (name, "notes") == 0
               || strcmp (name, "details") == 0
               || strcmp (name, "unmatched") == 0
               || strcmp (name, "matched") == 0)
        read_notes (reader, name, &note_strings);
      else
        parse_value (reader);
      if (!has_more (reader) || *reader->next != '}')
        expect_sign (reader, ',');
    }
  if (!has_version || !has_rows)
    fail (reader, "not a report: it lacks \"version\" or \"counters\"");
  parts_finish (report, &reader->parts);
  add_old_notes (report, &note_strings);
  report->processes += processes;
  report_add_facts (report, &facts);
}

/* Return true if another object follows.  Files that were joined may each
   have a byte order mark.  */
static bool
has_object (struct json_reader *reader)
{
  while (has_more (reader)
         && strncmp (reader->next, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK))
                == 0)
    reader->next += strlen (BYTE_ORDER_MARK);
  return has_more (reader);
}

static void
read_objects (struct report *report, void *data)
{
  struct json_reader *reader = data;

  (void)report;
  while (has_object (reader))
    read_object (reader);
}

/* Return null, or the cause of failure.  If that has a place, it is the token
   of READER.  */
static const char *
read_all (struct json_reader *reader)
{
  const char *start = reader->next;

  if (!has_object (reader))
    return "empty";
  if (strncmp (start, "\xff\xfe", 2) == 0
      || strncmp (start, "\xfe\xff", 2) == 0)
    return "in UTF-16, but a JSON report must be in UTF-8";
  if (*reader->next != '{')
    return "neither a data file nor a JSON report";
  /* json-c takes a level for the innermost value too.  */
  if (!(reader->tokener = json_tokener_new_ex (DEPTH_LIMIT + 1)))
    return "memory ran out";

  const char *cause = report_try (reader->report, read_objects, reader);
  json_object_put (reader->value);
  json_tokener_free (reader->tokener);
  return cause;
}

bool
may_be_json (const char *bytes, size_t size)
{
  struct json_reader reader
      = { .report = report_new (&(struct report_view){ 0 }),
          .next = bytes,
          .end = bytes + size };
  const char *cause = reader.report ? read_all (&reader) : NULL;

  report_free (reader.report);
  /* The last bytes may be the start of a byte order mark.  */
  return !cause || cause == truncated
         || (reader.token
             && (size_t)(reader.end - reader.token)
                    < strlen (BYTE_ORDER_MARK));
}

const char *
read_json (struct report *report, const char *bytes, size_t size)
{
  struct json_reader reader
      = { .report = report, .next = bytes, .end = bytes + size };
  const char *cause = read_all (&reader);

  if (!cause || !reader.token)
    return cause;

  uint64_t line = 1;
  for (const char *c = bytes; c < reader.token; c++)
    line += *c == '\n';

  /* The report's memory may be what ran out.  */
  static char message[256];
  snprintf (message, sizeof message, "line %ju: %s", (uintmax_t)line, cause);
  return message;
}
