/* Which row of a report a site of a unit adds to.  */

#include "report/read/unit-rows.h"

#include <string.h>

#include "report/rows/places.h"
#include "report/rows/sources.h"
#include "report/rows/stacks.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

void
unit_spend (const struct unit_reader *unit, size_t bytes)
{
  if (bytes > *unit->allowance)
    arena_fail (&unit->report->scratch,
                "its names are out of all proportion to its size");
  *unit->allowance -= bytes;
}

static const char *
read_string (struct unit_reader *unit, uint32_t offset)
{
  const uint32_t size = unit->table->header.strings_size;

  if (offset == 0 || offset >= size)
    return NULL;

  const char *text = unit->table->strings + offset;
  const size_t length = strnlen (text, size - offset);
  unit_spend (unit, length);
  return report_intern_bytes (unit->report, text, length);
}

/* Return where UNIT keeps the string that these numbers stand for.  */
static const char **
known_string (struct unit_reader *unit, uint64_t first, uint64_t second)
{
  struct known
  {
    struct pair_key key;
    const char *string;
  } *known = pair_record (unit->known_strings, &unit->report->scratch, first,
                          second, sizeof *known);

  return &known->string;
}

static const char *
recall_string (struct unit_reader *unit, uint32_t offset)
{
  const char **known = known_string (unit, 0, offset);

  return *known ? *known : (*known = read_string (unit, offset));
}

const char *
unit_string (struct unit_reader *unit, uint32_t offset)
{
  const size_t i = offset % RECENT_STRINGS;

  if (unit->recent[i].offset != offset)
    {
      unit->recent[i].string = unit->known_strings
                                   ? recall_string (unit, offset)
                                   : read_string (unit, offset);
      unit->recent[i].offset = offset;
    }
  return unit->recent[i].string;
}

const char *
unit_charged_string (struct unit_reader *unit, uint32_t offset)
{
  const char *text = unit_string (unit, offset);

  unit_spend (unit, text ? strlen (text) : 0);
  return text;
}

static inline const char *
path_of (struct unit_reader *unit, uint32_t file)
{
  if (file >= unit->table->header.file_count)
    return NULL;
  if (!unit->paths[file])
    {
      const struct table_file *entry = &unit->table->files[file];
      unit->paths[file]
          = read_string (unit, entry->path ? entry->path : entry->name);
    }
  return unit->paths[file];
}

static const struct table_function *
function_at (const struct unit_reader *unit, uint32_t index)
{
  return index < unit->table->header.function_count
             ? &unit->table->functions[index]
             : NULL;
}

/* Return FIRST, then SEPARATOR, then the LENGTH bytes at REST, interned.  */
static const char *
join (struct unit_reader *unit, const char *first, char separator,
      const char *rest, size_t length)
{
  char small[128];

  if (!is_plain_ascii (rest, length))
    {
      rest = utf8_distinct (&unit->report->scratch, rest, length);
      length = strlen (rest);
    }

  const size_t first_length = strlen (first);
  const size_t total = first_length + 1 + length;

  unit_spend (unit, total);

  char *text = total <= sizeof small
                   ? small
                   : arena_take (&unit->report->scratch, total);
  char *end = mempcpy (text, first, first_length);
  *end = separator;
  memcpy (end + 1, rest, length);
  return report_intern (unit->report, text, total);
}

/* Return "FUNCTION:LINE", interned.  */
static const char *
line_context (struct unit_reader *unit, const char *function, uint32_t line)
{
  const char *unknown = NULL;
  const char **text = unit->known_strings
                          ? known_string (unit, (uintptr_t)function, line)
                          : &unknown;

  if (!*text)
    {
      const struct numeral digits = numeral_plain (wide_unsigned (line));
      *text = join (unit, function, ':', digits.text, strlen (digits.text));
    }
  return *text;
}

static void
set_context (struct unit_reader *unit, struct row_key *key,
             const struct table_site *site)
{
  const struct table_function *function = function_at (unit, site->function);

  if (!function || !(key->context = unit_string (unit, function->name)))
    return;
  if (function->is_local)
    key->context_local_to = path_of (unit, function->file);
  if (unit->report->view.context == CONTEXT_LINE)
    {
      key->line_path = path_of (unit, site->file);
      key->context = line_context (unit, key->context, site->line);
    }
}

static struct place
place_at (struct unit_reader *unit, uint32_t file, uint32_t line)
{
  const char *path = path_of (unit, file);
  const char *name
      = path ? unit_string (unit, unit->table->files[file].name) : NULL;

  return (struct place){ .file = name ? name : path,
                         .path = path,
                         .line = path ? line : 0 };
}

void
unit_place_row (struct unit_reader *unit, struct row *row,
                const struct table_site *site, uint64_t count)
{
  const struct table_counter *counter = &unit->table->counters[site->counter];
  const bool is_own = !row->key.context && counter->file != TABLE_NONE;
  struct place place = place_at (unit, is_own ? counter->file : site->file,
                                 is_own ? counter->line : site->line);

  if ((row->flags & ROW_OWN_PLACE) && !place_precedes (&place, &row->place))
    return;

  const struct table_function *function = function_at (
      unit, row->key.context ? site->function : counter->function);
  if (function && (place.function = unit_string (unit, function->name)))
    {
      place.function_path = path_of (unit, function->file);
      place.function_line = function->line;
      place.function_is_local = function->is_local;
    }
  row_offer_place (unit->report, row, &place, is_own, count);
}

void
unit_add_sources (struct unit_reader *unit)
{
  const struct table_part editions = unit->table->sections[SECTION_EDITIONS];
  const struct table_part origins = unit->table->sections[SECTION_ORIGINS];
  const struct table_part build = unit->table->sections[SECTION_BUILD];

  if (build.size >= sizeof (uint32_t))
    report_add_build (unit->report,
                      unit_string (unit, *(const uint32_t *)build.start));
  for (size_t i = 0; i < editions.size / sizeof (struct table_edition); i++)
    {
      const struct table_edition edition
          = ((const struct table_edition *)editions.start)[i];
      report_add_edition (unit->report, path_of (unit, edition.file),
                          edition.checksum);
    }
  for (size_t i = 0; i < origins.size / sizeof (struct table_origin); i++)
    {
      const struct table_origin origin
          = ((const struct table_origin *)origins.start)[i];
      const struct place real
          = place_at (unit, origin.real_file, origin.real_line);
      report_add_origin (unit->report,
                         &(struct origin){ .path = path_of (unit, origin.file),
                                           .line = origin.line,
                                           .real_file = real.file,
                                           .real_path = real.path,
                                           .real_line = real.line });
    }
}

static const char *
signature_of (struct unit_reader *unit, uint32_t counter)
{
  const struct table_part part = unit->table->sections[SECTION_SIGNATURES];
  const struct table_signature *first = part.start;

  for (size_t count = part.size / sizeof *first; count > 0;)
    {
      const struct table_signature middle = first[count / 2];

      if (middle.counter == counter)
        return unit_string (unit, middle.text);
      if (middle.counter < counter)
        first += count / 2 + 1;
      count = (count - (middle.counter < counter)) / 2;
    }
  return NULL;
}

static enum report_context
context_of (const struct report *report, const struct table_counter *counter)
{
  const enum report_context wanted = report->view.context;
  const struct stack_view *stacks = &report->view.stacks;

  if (wanted != CONTEXT_AS_BUILT && wanted != CONTEXT_STACK)
    return wanted;
  if (wanted == CONTEXT_STACK || stacks->is_preferred || stacks->depth != 0
          ? counter_has_stacks (counter)
          : counter->flags & COUNTER_STACKED)
    return CONTEXT_STACK;
  return wanted == CONTEXT_AS_BUILT && (counter->flags & COUNTER_CONTEXT)
             ? CONTEXT_FUNCTION
             : CONTEXT_NONE;
}

/* Give KEY, the row of SITE, the site's file if the view does not want that.
   The row then stands in that file alone, where a filter can leave it out.  */
static void
set_apart (struct unit_reader *unit, struct row_key *key,
           const struct table_site *site)
{
  const struct report_view *view = &unit->report->view;
  const struct place place = place_at (unit, site->file, site->line);

  if (place.path
      && !view->wants_file (place.file, place.path, view->stacks.data))
    key->local_to = place.path;
}

struct row *
unit_site_row (struct unit_reader *unit, const struct table_site *site,
               const char *key, size_t length)
{
  struct report *report = unit->report;
  const struct table_counter *counter = &unit->table->counters[site->counter];
  const char *name = unit_string (unit, counter->name);
  if (!name)
    name = report_string (report, "");

  struct row_key identity
      = { .group = counter->group,
          .name = key ? join (unit, name, '/', key, length) : name,
          .symbol = unit_string (unit, counter->symbol) };
  if (identity.group >= GROUP_LIMIT
      || !shape_suits_group (site->shape, identity.group))
    arena_fail (&report->scratch, STORE_CHANGED);
  /* The readers skip unwanted stacks, but not slabs, which have none.  */
  if (site->shape != SHAPE_HELPER && !stack_is_wanted (report, unit->stack))
    return stackless_row (report, identity.group);
  if (counter->flags & COUNTER_LOCAL)
    identity.local_to = path_of (
        unit, counter->file != TABLE_NONE ? counter->file : site->file);
  if (group_table[identity.group].is_by_line)
    identity.line_path = path_of (unit, counter->file);

  const enum report_context context = context_of (report, counter);
  if (context == CONTEXT_STACK || report->view.stacks.splits_lines)
    {
      unit_spend (unit,
                  unit->stack && !unit->stack->text ? unit->stack->depth : 0);
      identity.stack = stack_in_view (report, unit->stack);
    }
  if (context == CONTEXT_STACK)
    identity.context = stack_text (report, identity.stack);
  else if (context == CONTEXT_THREAD)
    identity.context = unit->thread;
  else if (context != CONTEXT_NONE)
    set_context (unit, &identity, site);
  if (report->view.wants_file
      && (identity.context || counter->file == TABLE_NONE))
    set_apart (unit, &identity, site);

  struct row *row = report_row (report, &identity);
  if (context == CONTEXT_STACK)
    row->flags |= ROW_HAS_STACK;
  if (context == CONTEXT_THREAD)
    row->flags |= ROW_HAS_THREAD;
  if (!row->signature && identity.symbol)
    row->signature = signature_of (unit, site->counter);
  if (key)
    row->family = name;
  else if (!row->family && counter->family != 0)
    row->family = unit_string (unit, counter->family);
  if (counter->flags & COUNTER_EXPECTED)
    row->flags |= ROW_EXPECTED;
  return row;
}

struct row *
unit_counter_row (struct unit_reader *unit, uint32_t counter)
{
  /* A helper suits any group.  */
  const struct table_site nowhere = { .counter = counter,
                                      .shape = SHAPE_HELPER,
                                      .function = TABLE_NONE,
                                      .file = TABLE_NONE };
  const struct stack *stack = unit->stack;
  const char *thread = unit->thread;

  unit->stack = NULL;
  unit->thread = NULL;

  struct row *row = unit_site_row (unit, &nowhere, NULL, 0);
  unit_place_row (unit, row, &nowhere, 0);
  unit->stack = stack;
  unit->thread = thread;
  return row;
}
