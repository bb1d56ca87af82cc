/* Reading the dumps in a console log.  Of each boot, the last dump that is
   whole counts.  */

#include <ctype.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "tool/input/firmware/boots.h"
#include "tool/support/messages.h"

enum
{
  ESCAPE = 033,
  CHECKSUM_DIGITS = 8
};

enum position
{
  BETWEEN_DUMPS,
  IN_DUMP,
  IN_REFUSED_DUMP
};

struct log_reader
{
  const struct firmware *list;
  const struct firmware_listener *listener;
  size_t line; /* Of the log.  */
  struct boot **boots;

  /* The boot.  */
  bool has_build; /* A log may start after the first line of a dump.  */
  uint64_t build, next_dump;
  bool has_start;
  struct boot *boot; /* Null until one of its dumps is whole.  */
  /* What is wrong with its last dump, if anything.  */
  const char *fault;
  size_t fault_line;

  /* The dump being read.  */
  enum position position;
  struct dump open;
  uint64_t next_line;
  size_t last_line; /* In the log.  */
  uint32_t crc;
  const struct firmware_unit *unit;
  uint64_t slot;
};

/* The items of a line, which have the form that they should.  */
struct items
{
  const char *start, *end;
  uint32_t crc;
};

/* Tell of the last fault, if any.  It loses no counts if a later dump replaces
   the faulty one.  */
static void
report_fault (struct log_reader *reader, enum severity severity)
{
  if (!reader->fault)
    return;

  char *cause = severity == COUNTS_LOST && reader->boot
                    ? formatted ("%s; the dump at line %zu is used instead",
                                 reader->fault, reader->boot->last.first_line)
                    : xstrdup (reader->fault);
  reader->listener->object (reader->fault_line, cause, severity,
                            reader->listener->data);
  free (cause);
  reader->fault = NULL;
}

static void
refuse_dump (struct log_reader *reader, size_t line, const char *fault)
{
  if (reader->position != IN_REFUSED_DUMP)
    {
      report_fault (reader, COUNTS_INTACT);
      reader->fault = fault;
      reader->fault_line = line;
    }
  reader->position = IN_REFUSED_DUMP;
}

static void
end_dump (struct log_reader *reader)
{
  if (reader->position == IN_DUMP)
    refuse_dump (reader, reader->last_line,
                 "the dump breaks off after this line");
  reader->position = BETWEEN_DUMPS;
}

static void
end_boot (struct log_reader *reader)
{
  report_fault (reader, COUNTS_LOST);
  reader->boot = NULL;
  reader->has_start = false;
}

/* Read up to LIMIT digits at *TEXT.  */
static uint64_t
take_number (const char **text, int limit)
{
  uint64_t number = 0;

  for (; limit > 0 && isxdigit ((unsigned char)**text) && !isupper (**text);
       limit--, ++*text)
    number
        = number << 4 | (isdigit (**text) ? **text - '0' : **text - 'a' + 10);
  return number;
}

/* If ITEMS start with one of this KIND, take it, and set *NUMBER.  */
static bool
take_item (struct items *items, enum dump_item kind, uint64_t *number)
{
  if (items->start == items->end || *items->start != (char)kind)
    return false;
  items->start++;
  *number = take_number (&items->start, 2 * sizeof *number);
  return true;
}

/* Find the *ITEMS of the line at TEXT, or return false.  */
static bool
split_line (const char *text, struct items *items)
{
  if (strncmp (text, DUMP_LINE_START, strlen (DUMP_LINE_START)) != 0)
    return false;
  items->start = text + strlen (DUMP_LINE_START);
  for (text = items->start; isalnum ((unsigned char)*text);)
    text++;
  items->end = text;
  if (*text++ != '*')
    return false;
  items->crc = (uint32_t)take_number (&text, CHECKSUM_DIGITS);
  return text == items->end + 1 + CHECKSUM_DIGITS;
}

static bool
has_checksum (struct items items, uint32_t before)
{
  return xcrc32 ((const unsigned char *)items.start,
                 (int)(items.end - items.start), before)
         == items.crc;
}

/* Begin a dump if ITEMS are its first line.  */
static bool
begin_dump (struct log_reader *reader, struct items items)
{
  const struct firmware *firmware = reader->list;
  uint64_t line, number, build;

  if (!has_checksum (items, UINT32_MAX)
      || !take_item (&items, ITEM_LINE, &line)
      || !take_item (&items, ITEM_DUMP, &number)
      || !take_item (&items, ITEM_BUILD, &build))
    return false;
  end_dump (reader);
  if (number < reader->next_dump
      || (reader->has_build && build != reader->build))
    end_boot (reader);
  reader->has_start |= number == 0;
  while (firmware && firmware->build != build)
    firmware = firmware->next;
  reader->has_build = true;
  reader->build = build;
  reader->next_dump = number + 1;
  reader->position = IN_DUMP;
  reader->open.firmware = firmware;
  reader->open.first_line = reader->last_line = reader->line;
  reader->open.number = number;
  reader->open.resets = 0;
  reader->open.has_lineage
      = take_item (&items, ITEM_FIRST, &reader->open.first_crc)
        && take_item (&items, ITEM_PREVIOUS, &reader->open.previous_crc)
        && take_item (&items, ITEM_RESETS, &reader->open.resets);
  reader->open.count = 0;
  reader->next_line = 1;
  reader->crc = items.crc;
  reader->unit = NULL;
  if (!firmware)
    refuse_dump (
        reader, reader->line,
        reader->list
            ? "the dump is of another build than that of --elf"
            : "a dump needs the program that wrote it: give --elf FILE");
  return true;
}

static void
add_value (struct dump *dump, struct slot_value value)
{
  if (dump->count == dump->capacity)
    dump->values = XRESIZEVEC (struct slot_value, dump->values,
                               dump->capacity = 2 * dump->capacity + 1);
  dump->values[dump->count++] = value;
}

static void
accept_dump (struct log_reader *reader)
{
  const enum succession succession
      = reader->boot ? dump_succession (&reader->boot->last, &reader->open)
                     : SAME_BOOT;

  if (succession == OTHER_BOOT || succession == OTHER_BOOT_BY_COUNTS)
    end_boot (reader);
  report_fault (reader, COUNTS_INTACT);
  if (succession == OTHER_BOOT_BY_COUNTS)
    reader->listener->object (reader->open.first_line,
                              "counts have fallen without a reset, so this "
                              "dump is taken for a new boot",
                              COUNTS_INTACT, reader->listener->data);
  if (!reader->boot)
    {
      reader->boot = XNEW (struct boot);
      *reader->boot = (struct boot){ .has_start = reader->has_start,
                                     .listener = *reader->listener,
                                     .next = *reader->boots };
      *reader->boots = reader->boot;
    }
  reader->open.crc = reader->crc;
  boot_add (reader->boot, &reader->open);
  reader->position = BETWEEN_DUMPS;
}

/* Return false if the ITEMS do not fit the program.  */
static bool
read_items (struct log_reader *reader, struct items items)
{
  for (uint64_t number; items.start < items.end;)
    {
      const struct firmware_unit *unit = reader->unit;
      const uint64_t room = unit ? unit->slot_count - reader->slot : 0;

      if (take_item (&items, ITEM_END, &number))
        {
          accept_dump (reader);
          break;
        }
      if (take_item (&items, ITEM_UNIT, &number))
        {
          reader->unit = firmware_unit (reader->open.firmware, number);
          reader->slot = 0;
        }
      else if (room > 0 && take_item (&items, ITEM_VALUE, &number))
        add_value (&reader->open, (struct slot_value){
                                      &unit->slots[reader->slot++], number });
      else if (take_item (&items, ITEM_ZEROS, &number) && number < room)
        reader->slot += number;
      else
        return false;
    }
  return true;
}

/* Return what is wrong with the line at TEXT, which begins no dump.  ITEMS are
   null unless it has the right form.  */
static const char *
continue_dump (struct log_reader *reader, const char *text,
               const struct items *items)
{
  const char *version = text + strlen (DUMP_TAG);
  struct items rest = items ? *items : (struct items){ 0 };
  uint64_t line;

  if (strtoul (version, NULL, 10) > DUMP_VERSION
      && reader->position != IN_DUMP)
    return "the dump is damaged here, or written by a newer dyncount";
  if (!take_item (&rest, ITEM_LINE, &line))
    return "the dump is damaged here";
  if (reader->position == IN_DUMP ? line > reader->next_line : line > 0)
    return "lines of the dump are missing before this one";
  if (reader->position != IN_DUMP || !has_checksum (*items, reader->crc))
    return "the dump is damaged here";
  reader->crc = items->crc;
  reader->next_line++;
  reader->last_line = reader->line;
  return read_items (reader, rest) ? NULL
                                   : "the dump does not fit the program";
}

static void
read_dump_line (struct log_reader *reader, const char *text)
{
  struct items items;
  const bool has_form = split_line (text, &items);

  if (has_form && begin_dump (reader, items))
    return;
  /* Without its first line, a dump may be a boot of its own.  */
  if (reader->position == BETWEEN_DUMPS)
    reader->next_dump++;

  const char *fault = continue_dump (reader, text, has_form ? &items : NULL);
  if (fault)
    refuse_dump (reader, reader->line, fault);
  if (fault && has_form
      && memchr (items.start, ITEM_END, (size_t)(items.end - items.start)))
    end_dump (reader);
}

/* Copy the line at *TEXT to LINE, and go on to the next.  Leave out the
   terminal's control sequences, and NUL, as UTF-16 has in each character.  */
static void
take_line (const char **text, const char *end, char *line)
{
  enum
  {
    PLAIN,
    AFTER_ESCAPE,
    IN_SEQUENCE
  } state
      = PLAIN;

  for (char c; *text < end && (c = *(*text)++) != '\n';)
    if (c == '\0')
      continue;
    else if (c == ESCAPE)
      state = AFTER_ESCAPE;
    else if (state == AFTER_ESCAPE && c == '[')
      state = IN_SEQUENCE;
    else if (state == IN_SEQUENCE && c != DUMP_TAG[0])
      state = c >= '@' ? PLAIN : IN_SEQUENCE;
    else
      {
        state = PLAIN;
        *line++ = c;
      }
  *line = '\0';
}

/* The tag alone may be the program's own text, in a copy of its flash.  */
static bool
starts_dump_line (const char *tag)
{
  const char *version = tag + strlen (DUMP_TAG);
  const char *end = version + strspn (version, "0123456789");

  return end > version && end[0] == ' ' && end[1] == ITEM_LINE;
}

bool
read_log (const struct firmware *list, const char *bytes, size_t size,
          const struct firmware_listener *listener, struct boot **boots)
{
  struct log_reader reader
      = { .list = list, .listener = listener, .boots = boots };
  const char *end = bytes + size;
  char *line = xmalloc (size + 1);
  bool has_dump = false;

  while (bytes < end)
    {
      take_line (&bytes, end, line);
      reader.line++;
      for (const char *tag = line; (tag = strstr (tag, DUMP_TAG)); tag++)
        if (starts_dump_line (tag))
          {
            has_dump = true;
            read_dump_line (&reader, tag);
          }
    }
  end_dump (&reader);
  end_boot (&reader);
  free (reader.open.values);
  free (line);
  return has_dump;
}
