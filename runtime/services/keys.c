/* Tallies by key.  Each thread has a hash index for each site, over entries
   in the store.  Only a new key takes the lock.

   After dlclose, an address may come to mean something else.  A counted
   library says when it is unloaded, and the keys that it named are then taken
   out of use.  Any other library goes unnoticed, so each event there looks up
   its object, whose fingerprint is part of the key.  */

#include "runtime/services/general-registers.h"

#include "runtime/services/services.h"

#include <string.h>

#include "abi/slot.h"
#include "runtime/index.h"
#include "runtime/memory.h"
#include "runtime/services/symbols.h"
#include "runtime/store.h"
#include "runtime/threads.h"

/* A string has BYTES and a LENGTH.  An integer or an address has a VALUE, and
   its BYTES are null.  */
struct key
{
  uint64_t value;
  const void *bytes;
  size_t length;
};

/* Set in the values that stand in for addresses, and in no real address.  */
#define NOT_AN_ADDRESS (UINT64_C (1) << 63)

/* A key that holds only while the module that named it is loaded.  */
struct lease
{
  struct key_entry *entry;
  uint64_t *way; /* In the site's cache; null if it has none.  */
  struct lease *next;
};

static uint64_t
hash_number (const void *item)
{
  return ((const struct key_entry *)item)->value;
}

static uint64_t
hash_string (const void *item)
{
  const struct key_entry *entry = item;
  return hash_bytes (entry + 1, (size_t)entry->length);
}

static inline bool
is_number (const void *item, const void *key)
{
  return hash_number (item) == ((const struct key *)key)->value;
}

static inline bool
is_string (const void *item, const void *key)
{
  const struct key_entry *entry = item;
  const struct key *string = key;
  return entry->length == string->length
         && memcmp (entry + 1, string->bytes, string->length) == 0;
}

/* Return the entry for KEY at the site with these SLOTS, or null.  */
static inline __attribute__ ((always_inline)) struct key_entry *
find_entry (const uint64_t *slots, struct key key)
{
  const struct index *index = slot_pointer (&slots[KEYS_INDEX]);

  return key.bytes ? index_search (index, hash_bytes (key.bytes, key.length),
                                   is_string, &key)
                   : index_search (index, key.value, is_number, &key);
}

/* Store KEY for SITE.  NAME is the text of an address, and else null.  */
static struct key_entry *
new_entry (struct site_address site, struct key key,
           const struct address_name *name)
{
  const size_t part_limit
      = name ? sizeof name->parts / sizeof *name->parts : 0;
  struct block_writer *writer = &this_thread->key_writer;
  size_t length = key.length;

  for (size_t i = 0; i < part_limit && name->parts[i]; i++)
    length += strlen (name->parts[i]);

  struct key_entry *entry = block_reserve (
      writer, RECORD_KEYS, this_thread->number, key_entry_size (length));
  if (!entry)
    return NULL;
  *entry = (struct key_entry){ .value = key.value,
                               .length = length,
                               .module = site.module,
                               .slot = site.slot };

  char *text = (char *)(entry + 1);
  if (key.length > 0)
    memcpy (text, key.bytes, key.length);
  for (size_t i = 0; i < part_limit && name->parts[i]; i++)
    text = mempcpy (text, name->parts[i], strlen (name->parts[i]));
  block_commit (writer, key_entry_size (length));
  return entry;
}

/* Return the entry for KEY, adding it if need be.  Needs the lock.  */
static struct key_entry *
intern (uint64_t *slots, struct key key, const struct address_name *name)
{
  struct index *index = slot_pointer (&slots[KEYS_INDEX]);
  struct key_entry *entry = find_entry (slots, key);
  struct site_address site;

  /* A signal handler may have come first.  */
  if (entry)
    return entry;
  /* Copying the address from an earlier key is quicker than locating it.  */
  if (index)
    {
      const struct key_entry *earlier = index->newest;
      site = (struct site_address){ earlier->module, earlier->slot };
    }
  else if (!locate_site (slots, &site))
    return NULL;
  if (!(entry = new_entry (site, key, name))
      || !index_add (&index, entry, key.bytes ? hash_string : hash_number))
    return NULL;
  slot_write (&slots[KEYS_INDEX], (uintptr_t)index);
  return entry;
}

static bool
has_room (const uint64_t *slots)
{
  const struct index *index = slot_pointer (&slots[KEYS_INDEX]);

  return this_process && (!index || index->count < KEY_LIMIT);
}

static __attribute__ ((noinline, cold)) struct key_entry *
add_unseen (uint64_t *slots, uint64_t value, const char *bytes, size_t length,
            const struct address_name *name)
{
  struct key_entry *entry = NULL;
  struct guard guard;

  if (has_room (slots) && guard_enter (&guard))
    {
      entry = intern (slots, (struct key){ value, bytes, length }, name);
      guard_leave (&guard);
    }
  slot_add (entry ? &entry->count : &slots[KEYS_OVERFLOW], 1);
  return entry;
}

/* Count KEY and return true, if it has been seen before.  */
static inline __attribute__ ((always_inline)) bool
add_seen (uint64_t *slots, struct key key)
{
  struct key_entry *entry = find_entry (slots, key);

  if (entry)
    slot_add (&entry->count, 1);
  return entry;
}

void
keys_add_integer (uint64_t *slots, uint64_t key)
{
  if (!add_seen (slots, (struct key){ key, NULL, 0 }))
    add_unseen (slots, key, NULL, 0, NULL);
}

void
keys_add_string (uint64_t *slots, const char *text, size_t length)
{
  if (!text)
    text = length == 0 ? "" : "(null)";
  if (length == SIZE_MAX)
    length = strlen (text);
  if (!add_seen (slots, (struct key){ 0, text, length }))
    add_unseen (slots, 0, text, length, NULL);
}

/* Give the target ENTRY its way in the cache of the site with these SLOTS, and
   return that.  Return null if it is taken.  Needs the lock.  */
static uint64_t *
take_way (uint64_t *slots, const struct key_entry *entry)
{
  uint64_t *way = &slots[KEYS_SLOT_COUNT
                         + (entry->value & TARGET_WAY_MASK) / sizeof *slots];

  if (way[WAY_TARGET])
    return NULL;
  slot_write (&way[WAY_DISTANCE], (uintptr_t)&entry->count - (uintptr_t)slots);
  slot_write (&way[WAY_TARGET], entry->value);
  return way;
}

static void
add_lease (struct module_state *module, struct key_entry *entry, uint64_t *way)
{
  struct lease *lease = allocate (sizeof *lease);

  if (!lease)
    {
      store_flag (PROCESS_EVENTS_LOST);
      return;
    }
  *lease = (struct lease){ entry, way, module->leases };
  __atomic_store_n (&module->leases, lease, __ATOMIC_RELEASE);
}

void
keys_forget (struct module_state *module)
{
  for (const struct lease *lease = module->leases; lease; lease = lease->next)
    {
      slot_write (&lease->entry->value,
                  (uintptr_t)lease->entry | NOT_AN_ADDRESS);
      if (lease->way)
        slot_write (&lease->way[WAY_TARGET], 0);
    }
  module->leases = NULL;
  symbols_forget (module);
}

/* Count ADDRESS, which is not itself a key so far, under its name.  */
static __attribute__ ((noinline, cold)) void
add_unseen_address (uint64_t *slots, uint64_t address, enum address_kind kind)
{
  const struct loaded_object object = find_object ((uintptr_t)address);
  const uint64_t with_object
      = (object.fingerprint * INDEX_SCATTER + address) | NOT_AN_ADDRESS;
  struct address_name name = { 0 };
  struct guard guard;

  if (object.fingerprint
      && add_seen (slots, (struct key){ with_object, NULL, 0 }))
    return;
  if (has_room (slots))
    name_address (&name, (uintptr_t)address, &object, kind);
  if (object.fingerprint && !name.module)
    {
      add_unseen (slots, with_object, NULL, 0, &name);
      return;
    }

  struct key_entry *entry = add_unseen (slots, address, NULL, 0, &name);
  if (entry && (kind == ADDRESS_OF_CODE || object.fingerprint)
      && guard_enter (&guard))
    {
      uint64_t *way = kind == ADDRESS_OF_CODE ? take_way (slots, entry) : NULL;

      if (object.fingerprint)
        add_lease (name.module, entry, way);
      guard_leave (&guard);
    }
}

void
keys_add_address (uint64_t *slots, uint64_t address)
{
  if (!add_seen (slots, (struct key){ address, NULL, 0 }))
    add_unseen_address (slots, address, ADDRESS_OF_DATA);
}

bool
keys_add_known_target (uint64_t *slots, uint64_t address)
{
  return add_seen (slots, (struct key){ address, NULL, 0 });
}

void
keys_add_target (uint64_t *slots, uint64_t address)
{
  if (!add_seen (slots, (struct key){ address, NULL, 0 }))
    add_unseen_address (slots, address, ADDRESS_OF_CODE);
}

static void
reset_block (void *contents)
{
  struct block *block = contents;

  for (uint64_t offset = 0; offset < block->used;)
    {
      struct key_entry *entry = (void *)((char *)(block + 1) + offset);
      slot_write (&entry->baseline, slot_read (&entry->count));
      offset += key_entry_size (entry->length);
    }
}

void
keys_reset (void)
{
  store_visit (RECORD_KEYS, reset_block);
}
