/* One row of a JSON report, and the values in it.  */

#include "tool/input/json-row.h"

#include <string.h>

#include "report/rows/notes.h"
#include "report/rows/processes.h"
#include "report/rows/sources.h"
#include "report/rows/stacks.h"
#include "tool/input/merge.h"

/* Up to here, a double holds every whole number.  */
#define EXACT_DOUBLE 9007199254740992.0

enum
{
  /* Decimal digits that always fit 127 bits.  */
  WIDE_DIGITS = 38
};

void
json_refuse (struct report *report, const char *name, const char *expected)
{
  arena_fail (&report->scratch, arena_concat (&report->arena, "\"", name,
                                              "\" must be ", expected, NULL));
}

/* Programs that pass JSON on may turn 1000 into 1000.0 or 1e3.  */
static struct wide
as_integer (struct report *report, const char *name, struct json_object *value)
{
  if (json_object_is_type (value, json_type_int))
    return json_object_get_int64 (value) < 0
               ? wide_signed (json_object_get_int64 (value))
               : wide_unsigned (json_object_get_uint64 (value));

  const double real = json_object_get_double (value);
  if (!json_object_is_type (value, json_type_double)
      || !(real >= -EXACT_DOUBLE && real <= EXACT_DOUBLE)
      || (double)(int64_t)real != real)
    json_refuse (report, name, "a whole number");
  return wide_signed ((int64_t)real);
}

uint64_t
json_as_count (struct report *report, const char *name,
               struct json_object *value)
{
  const struct wide count = as_integer (report, name, value);

  if (wide_is_negative (count))
    json_refuse (report, name, "0 or more");
  return count.low;
}

const char *
json_as_string (struct report *report, const char *name,
                struct json_object *value)
{
  const char *text = json_object_is_type (value, json_type_string)
                         ? json_object_get_string (value)
                         : NULL;

  if (!text || strlen (text) != (size_t)json_object_get_string_len (value))
    json_refuse (report, name, "a string, without NUL");
  return report_string (report, text);
}

/* An object whose members are being read.  */
struct members
{
  struct report *report;
  struct json_object *object;
};

static struct json_object *
member (const struct members *from, const char *name)
{
  return json_object_object_get (from->object, name);
}

static struct wide
get_integer (const struct members *from, const char *name)
{
  return as_integer (from->report, name, member (from, name));
}

static uint64_t
get_count (const struct members *from, const char *name)
{
  return json_as_count (from->report, name, member (from, name));
}

static uint64_t
get_count_or (const struct members *from, const char *name, uint64_t absent)
{
  return member (from, name) ? get_count (from, name) : absent;
}

static uint32_t
get_line (const struct members *from, const char *name)
{
  const uint64_t line = get_count_or (from, name, 0);

  if (line > UINT32_MAX)
    json_refuse (from->report, name, "a line number");
  return (uint32_t)line;
}

static const char *
get_string (const struct members *from, const char *name)
{
  return json_as_string (from->report, name, member (from, name));
}

static const char *
get_string_or_null (const struct members *from, const char *name)
{
  struct json_object *value = member (from, name);
  return value ? json_as_string (from->report, name, value) : NULL;
}

static bool
get_flag (const struct members *from, const char *name)
{
  struct json_object *value = member (from, name);

  if (value && !json_object_is_type (value, json_type_boolean))
    json_refuse (from->report, name, "true or false");
  return json_object_get_boolean (value);
}

static enum group
get_group (const struct members *from)
{
  const char *name = get_string (from, "group");

  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (strcmp (name, group_name (group)) == 0)
      return group;
  json_refuse (from->report, "group", "one that this dyncount knows");
}

static struct wide
get_sum (const struct members *from)
{
  const char *text = get_string_or_null (from, "exact_sum");
  struct wide sum = { 0, 0 };

  if (!text)
    return get_integer (from, "sum");

  const char *digits = text + (*text == '-');
  const size_t length = strspn (digits, "0123456789");
  if (length == 0 || length > WIDE_DIGITS + 1 || digits[length])
    json_refuse (from->report, "exact_sum", "a whole number in a string");
  for (const char *c = digits; *c; c++)
    sum = wide_add (wide_multiply (sum, 10),
                    wide_unsigned ((uint64_t)(*c - '0')));
  return digits == text ? sum : wide_negate (sum);
}

enum bucket_grain
{
  WHOLE_BUCKETS,
  FINE_BUCKETS
};

/* Add to VALUES the buckets in the array NAME.  */
static void
get_buckets (const struct members *from, const char *name,
             struct distribution *values, enum bucket_grain grain)
{
  struct json_object *buckets = member (from, name);

  if (!json_object_is_type (buckets, json_type_array))
    json_refuse (from->report, name, "an array");
  for (size_t i = 0; i < json_object_array_length (buckets); i++)
    {
      const struct members bucket
          = { from->report, json_object_array_get_idx (buckets, i) };
      const struct wide low = get_integer (&bucket, "low");
      const uint64_t count = get_count (&bucket, "count");

      if (bucket_of (low) != bucket_of (get_integer (&bucket, "high")))
        json_refuse (from->report, "high", "in the bucket of \"low\"");
      if (grain == FINE_BUCKETS)
        distribution_add_part (values, &from->report->scratch, low, count);
      else
        values->buckets[bucket_of (low)] += count;
    }
}

/* Read the distribution of ROW into VALUES.  */
static void
get_values (const struct members *from, struct row *row,
            struct distribution *values)
{
  const bool is_whole = group_table[row->key.group].has_histogram;

  get_buckets (from, "buckets", values, WHOLE_BUCKETS);
  if (member (from, "fine_buckets"))
    get_buckets (from, "fine_buckets", values, FINE_BUCKETS);
  values->sum = is_whole ? get_sum (from) : get_integer (from, "finished_sum");
  values->min = get_integer (from, "min");
  values->max = get_integer (from, "max");
  distribution_settle (values);
  if (is_whole && values->count != row->count)
    json_refuse (from->report, "count", "the sum of the buckets");
  row->values = values;
}

/* Read the figures that ROW keeps into AMOUNTS.  Only its sum must be there:
   without its parts, none of it is taken to be nested.  */
static void
get_amounts (const struct members *from, struct row *row, uint64_t *amounts)
{
  const struct group_info *group = &group_table[row->key.group];
  const struct figure_list figures = figures_in (row->key.group, IN_JSON);

  FOR_EACH_FIGURE (figure, figures)
    {
      const char *name = figure_table[figure].name;
      const bool is_part
          = figure == group->self || figure == group->family_sum;

      if (figure_table[figure].derive)
        continue;
      if (!member (from, name))
        row->flags |= figure_table[figure].absent_if;
      amounts[figure]
          = figure == group->sum
                ? get_count (from, name)
                : get_count_or (from, name, is_part ? amounts[group->sum] : 0);
      row->amounts = amounts;
    }
}

static struct place
get_place (const struct members *from)
{
  const char *file = get_string_or_null (from, "file");
  const char *path = get_string_or_null (from, "path");
  const char *function_path = get_string_or_null (from, "function_path");

  path = path ? path : file;
  return (struct place){
    .file = file ? file : path,
    .path = path,
    .function_path = function_path ? function_path : path,
    .is_one_of_several = get_flag (from, "several_sites"),
    .is_in_several_functions = get_flag (from, "several_functions"),
    .is_in_several_files = get_flag (from, "several_files"),
    .function_is_local = get_flag (from, "local_function"),
    .line = get_line (from, "line"),
    .function = get_string_or_null (from, "function"),
    .function_line = get_line (from, "function_line")
  };
}

static const struct stack *
get_stack (const struct members *from, const char *name)
{
  struct json_object *frames = member (from, name);
  const struct stack *stack = NULL;

  if (!json_object_is_type (frames, json_type_array))
    json_refuse (from->report, name, "an array");
  for (size_t i = 0; i < json_object_array_length (frames); i++)
    stack = report_stack (
        from->report, stack,
        json_as_string (from->report, name,
                        json_object_array_get_idx (frames, i)));
  return stack;
}

struct row *
json_add_row (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };
  struct distribution values = { 0 };
  uint64_t amounts[FIGURE_LIMIT] = { 0 };
  struct row row = { 0 };

  if (!json_object_is_type (object, json_type_object))
    json_refuse (report, "counters", "an array of objects");
  row.key.group = get_group (&from);
  row.key.name = get_string (&from, "name");
  row.key.symbol = get_string_or_null (&from, "symbol");
  row.key.local_to = get_string_or_null (&from, "local_to");
  row.key.context = get_string_or_null (&from, "context");
  if (row.key.context)
    row.key.context_local_to = get_string_or_null (&from, "context_local_to");
  if (member (&from, "stack"))
    {
      row.flags = ROW_HAS_STACK;
      row.key.stack = get_stack (&from, "stack");
      row.key.context = stack_text (report, row.key.stack);
      row.flags |= get_flag (&from, "lacks_stack") ? ROW_LACKS_STACK : 0;
      row.flags |= get_flag (&from, "abridged") ? ROW_IS_ABRIDGED : 0;
    }
  else if (member (&from, "under"))
    row.key.stack = get_stack (&from, "under");
  else if (get_flag (&from, "by_thread"))
    row.flags = ROW_HAS_THREAD;
  row.signature = get_string_or_null (&from, "signature");
  row.family = get_string_or_null (&from, "family");
  row.place = get_place (&from);
  row_set_line_path (&row);
  row.count = get_count (&from, "count");
  row.flags
      |= (get_flag (&from, "expected") ? ROW_EXPECTED : 0)
         | (get_flag (&from, "unsigned") ? ROW_UNSIGNED : 0)
         | (get_flag (&from, "placeholder") ? 0 : ROW_HAS_SITE)
         | (row.place.path && !row.key.context && !get_flag (&from, "at_site")
                ? ROW_OWN_PLACE
                : 0);
  get_amounts (&from, &row, amounts);
  if (group_table[row.key.group].has_histogram
          ? row.count != 0
          : group_table[row.key.group].has_durations
                && member (&from, "buckets"))
    get_values (&from, &row, &values);
  else if (group_table[row.key.group].has_histogram && member (&from, "sum"))
    {
      values.sum = get_sum (&from);
      row.values = &values;
    }
  return merge_row (report, &row);
}

void
json_add_edition (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };
  const char *path = get_string (&from, "path");

  report_add_edition (report, path, (uint32_t)get_count (&from, "checksum"));
}

void
json_add_origin (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };
  struct origin origin = { .path = get_string (&from, "path") };

  origin.line = get_line (&from, "line");
  origin.real_file = get_string (&from, "real_file");
  origin.real_path = get_string (&from, "real_path");
  origin.real_line = get_line (&from, "real_line");
  report_add_origin (report, &origin);
}

void
json_add_reset (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };

  report_add_reset (report, (struct pair_key){ get_count (&from, "start"),
                                               get_count (&from, "after") });
}

void
json_add_thread (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };
  const struct pair_key thread
      = { get_count (&from, "start"), get_count (&from, "number") };

  report_label_thread (report, thread, get_string (&from, "context"));
}

const char *
json_add_note (struct report *report, struct json_object *object)
{
  const struct members from = { report, object };
  const char *kind = get_string (&from, "kind");
  const char *text = get_string (&from, "text");
  struct json_object *groups = member (&from, "groups");
  struct note note = { .subject = get_string_or_null (&from, "subject"),
                       .cause = get_string_or_null (&from, "cause"),
                       .is_loss = get_flag (&from, "loss"),
                       .function = get_string_or_null (&from, "function"),
                       .file = get_string_or_null (&from, "file"),
                       .path = get_string_or_null (&from, "path") };

  if (groups && !json_object_is_type (groups, json_type_array))
    json_refuse (report, "groups", "an array");
  for (size_t i = 0; groups && i < json_object_array_length (groups); i++)
    {
      const char *name = json_as_string (
          report, "groups", json_object_array_get_idx (groups, i));

      for (enum group group = 0; group < GROUP_LIMIT; group++)
        note.groups |= (uint32_t)(strcmp (name, group_name (group)) == 0)
                       << group;
    }
  report_add_stored_note (report, note, kind, text);
  return strcmp (kind, note_table[NOTE_UNMATCHED].name) == 0 ? note.subject
                                                             : text;
}
