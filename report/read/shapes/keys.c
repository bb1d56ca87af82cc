/* Reading tallies by key.  The keys of all sites are in records of their own,
   so each site is first noted, and the keys are then read in one go.  */

#include <stdlib.h>
#include <string.h>

#include "report/read/shapes/readers.h"
#include "report/rows/notes.h"
#include "report/rows/stacks.h"

#define OTHER_KEYS "(other keys)"

enum key_type
{
  KEY_SIGNED,
  KEY_UNSIGNED,
  KEY_STRING
};

struct key_site
{
  struct pair_key where;
  struct unit_reader *unit;
  struct table_site site;
  enum key_type type;
  const struct hash_set *labels; /* By value; null if it has none.  */
};

struct key_node
{
  struct pair_key number;
  struct pair_key site; /* Its module and slot.  */
  const struct stack *stack;
};

struct label_list
{
  struct pair_key address;
  struct hash_set labels;
  bool is_read;
};

struct label
{
  struct pair_key value;
  const char *text;
  size_t length;
};

/* Return the enumerators in LINES, an interned string, by value.  Of several
   with one value, the first holds.  */
static const struct hash_set *
read_labels (struct store_reader *store, const char *lines)
{
  struct arena *arena = &store->report->scratch;
  struct label_list *list = pair_record (&store->label_lists, arena,
                                         (uintptr_t)lines, 0, sizeof *list);

  while (!list->is_read && *lines)
    {
      const char *end = strchrnul (lines, '\n');
      const bool is_negative = *lines == '-';
      uint64_t value = 0;

      for (lines += is_negative; *lines >= '0' && *lines <= '9'; lines++)
        value = value * 10 + (uint64_t)(*lines - '0');

      struct label *label
          = pair_record (&list->labels, arena, is_negative ? -value : value, 0,
                         sizeof *label);
      if (!label->text && *lines == ' ')
        {
          label->text = lines + 1;
          label->length = (size_t)(end - label->text);
        }
      lines = *end ? end + 1 : end;
    }
  list->is_read = true;
  return &list->labels;
}

static void
add_to_key (const struct key_site *owner, const char *key, size_t length,
            uint64_t count)
{
  struct row *row = unit_site_row (owner->unit, &owner->site, key, length);

  row->flags |= ROW_HAS_SITE;
  row->count += count;
  unit_place_row (owner->unit, row, &owner->site, count);
}

static void
read_key_site (const struct site_reading *reading, enum key_type type)
{
  if (is_duplicate (reading))
    return;

  struct store_reader *store = reading->store;
  struct key_site *owner = pair_record (
      &store->key_sites, &store->report->scratch, reading->source->module,
      (uint64_t)reading->source->first_slot + reading->site.slot,
      sizeof *owner);
  const char *labels = unit_string (reading->unit, reading->site.labels);

  owner->unit = reading->unit;
  owner->site = reading->site;
  owner->type = type;
  owner->labels = labels ? read_labels (store, labels) : NULL;
  /* The placeholder, in case it has no key.  */
  if (!owner->unit->stack && !owner->unit->thread)
    unit_place_row (owner->unit,
                    unit_site_row (owner->unit, &owner->site, NULL, 0),
                    &owner->site, 0);
  if (reading->slots[KEYS_OVERFLOW] == 0)
    return;
  add_to_key (owner, OTHER_KEYS, strlen (OTHER_KEYS),
              reading->slots[KEYS_OVERFLOW]);
  report_note (
      store->report, NOTE_KEY_LIMIT,
      unit_string (owner->unit,
                   reading->source->table.counters[owner->site.counter].name));
}

void
read_signed_keys (const struct site_reading *reading)
{
  read_key_site (reading, KEY_SIGNED);
}

void
read_unsigned_keys (const struct site_reading *reading)
{
  read_key_site (reading, KEY_UNSIGNED);
}

void
read_string_keys (const struct site_reading *reading)
{
  read_key_site (reading, KEY_STRING);
}

void
note_key_node (const struct site_reading *reading,
               const struct snapshot_node *node, const struct stack *stack)
{
  struct store_reader *store = reading->store;
  struct key_node *entry
      = pair_record (&store->key_nodes, &store->report->scratch,
                     node->header.number, 0, sizeof *entry);

  entry->site
      = (struct pair_key){ node->header.module, node->header.first_slot };
  entry->stack = stack;
}

/* Add the key of an address.  Each number in its text gives way to the
   distinction of that function or variable.  */
static void
add_address_key (struct store_reader *store, const struct key_site *owner,
                 const struct snapshot_key *key)
{
  struct arena *arena = &store->report->scratch;
  char *text = arena_string (arena, key->text, key->length);
  char *mark;

  /* Where the linker has merged two functions, the text names both.  */
  for (int i = 0; i < 2 && (mark = strchr (text, IDENTITY_MARK)); i++)
    {
      char *rest;
      const uint64_t number = strtoull (mark + 1, &rest, 16);
      const char *distinction = distinction_of (&store->namesakes, number);

      unit_spend (owner->unit, strlen (distinction));
      *mark = '\0';
      text = arena_concat (arena, text, distinction, rest, NULL);
    }
  add_to_key (owner, text, strlen (text), key->count);
}

static void
read_key (const struct snapshot_key *key, void *data)
{
  struct store_reader *store = data;
  const struct key_node *node
      = key->module == TABLE_NONE ? pair_find (&store->key_nodes, key->slot, 0)
                                  : NULL;
  const struct key_site *owner
      = node ? pair_find (&store->key_sites, node->site.first,
                          node->site.second)
             : pair_find (&store->key_sites, key->module, key->slot);

  /* Its library or its node may have come after the snapshot was taken.  */
  if (!owner || (node && !stack_is_wanted (store->report, node->stack)))
    return;
  owner->unit->stack = node ? node->stack : NULL;
  owner->unit->thread = thread_context (store, key->thread);

  const struct label *label
      = owner->labels ? pair_find (owner->labels, key->value, 0) : NULL;
  if (owner->site.shape == SHAPE_TARGETS
      || owner->site.shape == SHAPE_ADDRESS_KEYS)
    add_address_key (store, owner, key);
  else if (owner->type == KEY_STRING)
    add_to_key (owner, key->text, key->length, key->count);
  else if (label && label->text)
    add_to_key (owner, label->text, label->length, key->count);
  else
    {
      const struct numeral number = numeral_plain (
          owner->type == KEY_SIGNED ? wide_signed ((int64_t)key->value)
                                    : wide_unsigned (key->value));
      add_to_key (owner, number.text, strlen (number.text), key->count);
    }
}

void
read_all_keys (struct store_reader *store)
{
  snapshot_visit_keys (store->snapshot, read_key, store);
}
