/* Finding the object that holds an address, and its dynamic symbol.  */

#include "runtime/dynamic-symbols.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/auxv.h>

#include "abi/hash.h"

typedef ElfW (Dyn) elf_entry;
typedef ElfW (Sym) elf_symbol;

/* Return OBJECT's entry with this TAG, or null.  */
static const elf_entry *
entry_of (const struct loaded_object *object, long tag)
{
  for (const elf_entry *entry = object->dynamic_section;
       entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag)
      return entry;
  return NULL;
}

/* Return the table that has this TAG, or null.  Some dynamic linkers have
   relocated the entries, and some have not.  */
static const void *
table_at (const struct loaded_object *object, long tag)
{
  const elf_entry *entry = entry_of (object, tag);

  if (!entry)
    return NULL;
  return (
      const void *)(entry->d_un.d_ptr
                    + (entry->d_un.d_ptr < object->base ? object->base : 0));
}

/* Only a hash table says how many symbols there are.  In GNU's, the last chain
   ends with the last symbol.  */
static size_t
count_symbols (const struct loaded_object *object)
{
  const uint32_t *table = table_at (object, DT_GNU_HASH);

  if (!table)
    {
      const Elf_Symndx *old = table_at (object, DT_HASH);
      return old ? old[1] : 0;
    }

  const uint32_t bucket_count = table[0], first_hashed = table[1];
  const uint32_t *buckets
      = (const uint32_t *)((const uintptr_t *)&table[4] + table[2]);
  uint32_t last = 0;
  for (uint32_t i = 0; i < bucket_count; i++)
    last = buckets[i] > last ? buckets[i] : last;
  if (last < first_hashed)
    return first_hashed;
  while (!(buckets[bucket_count + last - first_hashed] & 1))
    last++;
  return (size_t)last + 1;
}

/* Of aliases, people write the one with fewer underscores, else the shorter.
 */
static bool
is_plainer (const char *name, const char *other)
{
  const size_t hidden = strspn (name, "_"), other_hidden = strspn (other, "_");

  return hidden != other_hidden ? hidden < other_hidden
                                : strlen (name) < strlen (other);
}

const char *
find_dynamic_symbol (const struct loaded_object *object, uintptr_t address,
                     uintptr_t *start)
{
  const elf_symbol *symbols = table_at (object, DT_SYMTAB);
  const char *names = table_at (object, DT_STRTAB), *found = NULL;

  for (size_t i = symbols && names ? count_symbols (object) : 0; i-- > 0;)
    {
      const uintptr_t offset = address - object->base - symbols[i].st_value;
      const int type = ELF64_ST_TYPE (symbols[i].st_info);
      const char *name = names + symbols[i].st_name;

      if (symbols[i].st_value != 0
          && (type == STT_FUNC
                  ? offset == 0
                  : type == STT_OBJECT && offset < symbols[i].st_size)
          && (!found || is_plainer (name, found)))
        {
          found = name;
          *start = address - offset;
        }
    }
  return found;
}

static const char *
file_name (const char *path)
{
  if (!path || !*path)
    return program_invocation_short_name;
  return strrchr (path, '/') ? strrchr (path, '/') + 1 : path;
}

/* musl never unloads a library.  */
#ifdef __GLIBC__

/* An object starts with its headers and build id, which lie within this.  */
enum
{
  FINGERPRINT_BYTES = 1024
};

static struct loaded_object
object_of (const struct link_map *map)
{
  return (struct loaded_object){ .name = file_name (map->l_name),
                                 .base = map->l_addr,
                                 .dynamic_section = map->l_ld };
}

/* Return the place from FIRST of the library that is NEEDED, or 0.  */
static size_t
place_of (const struct link_map *first, const char *needed)
{
  size_t place = 1;

  for (const struct link_map *map = first->l_next; map;
       map = map->l_next, place++)
    {
      const struct loaded_object object = object_of (map);
      const elf_entry *soname = entry_of (&object, DT_SONAME);
      const char *names = table_at (&object, DT_STRTAB);

      if (strcmp (object.name, file_name (needed)) == 0
          || (soname && strcmp (names + soname->d_un.d_val, needed) == 0))
        return place;
    }
  return 0;
}

/* Return how many objects were loaded at the start with the executable, FIRST.
   They head the dynamic linker's list and never leave it, so that part can be
   read without a lock.  */
static size_t
count_permanent (const struct link_map *first)
{
  const struct link_map *map = first;
  size_t count = 1;

  for (size_t i = 0; i < count; i++, map = map->l_next)
    {
      const struct loaded_object object = object_of (map);
      const char *names = table_at (&object, DT_STRTAB);

      for (const elf_entry *entry = map->l_ld;
           entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_NEEDED)
          {
            const size_t place = place_of (first, names + entry->d_un.d_val);
            count = place < count ? count : place + 1;
          }
    }
  return count;
}

/* Return the first entry in the dynamic linker's list, or null.  */
static const struct link_map *
executable_map (void)
{
  /* This macro comes with _dl_find_object, in glibc 2.35.  */
#ifdef DLFO_STRUCT_HAS_EH_DBASE
  struct dl_find_object executable;

  return _dl_find_object ((void *)getauxval (AT_ENTRY), &executable) == 0
             ? executable.dlfo_link_map
             : NULL;
#else
  return _r_debug.r_map;
#endif
}

static bool
is_permanent (const struct loaded_object *object)
{
  /* Threads that race to set these find the same values.  */
  static const struct link_map *first;
  static size_t count;
  const struct link_map *map = __atomic_load_n (&first, __ATOMIC_ACQUIRE);

  if (!map)
    {
      if (!(map = executable_map ()))
        return false;
      count = count_permanent (map);
      __atomic_store_n (&first, map, __ATOMIC_RELEASE);
    }
  for (size_t i = 1; i < count && map->l_ld != object->dynamic_section; i++)
    map = map->l_next;
  return map->l_ld == object->dynamic_section;
}

/* Return the fingerprint of OBJECT, which is mapped from START.  The name
   alone would not do: a library may be rebuilt and loaded again.  */
static uint64_t
fingerprint (const struct loaded_object *object, const uint64_t *start)
{
  if (is_permanent (object))
    return 0;

  uint64_t sum = hash_bytes (object->name, strlen (object->name));
  for (size_t i = 0; i < FINGERPRINT_BYTES / sizeof *start; i++)
    sum = (sum << 7 | sum >> 57) + start[i];
  return (sum + object->base) | 1;
}

#else
#define fingerprint(OBJECT, START) ((void)(START), 0)
#endif

#ifdef DLFO_STRUCT_HAS_EH_DBASE

struct loaded_object
find_object (uintptr_t address)
{
  struct dl_find_object found;

  if (_dl_find_object ((void *)address, &found) != 0)
    return (struct loaded_object){ 0 };

  struct loaded_object object = object_of (found.dlfo_link_map);
  object.fingerprint = fingerprint (&object, found.dlfo_map_start);
  return object;
}

#else

/* Here the lock cannot be avoided.  musl frees it in a forked child.  */

struct search
{
  uintptr_t address;
  struct loaded_object found;
};

static int
search_object (struct dl_phdr_info *info, size_t size, void *data)
{
  struct search *search = data;
  struct loaded_object object
      = { .name = file_name (info->dlpi_name), .base = info->dlpi_addr };
  const uint64_t *headers = NULL;
  bool is_inside = false;

  (void)size;
  for (size_t i = 0; i < info->dlpi_phnum; i++)
    {
      const ElfW (Phdr) *segment = &info->dlpi_phdr[i];
      const uintptr_t start = object.base + segment->p_vaddr;

      if (segment->p_type == PT_DYNAMIC)
        object.dynamic_section = (const void *)start;
      if (segment->p_type == PT_LOAD && !headers)
        headers = (const uint64_t *)(start & -getauxval (AT_PAGESZ));
      is_inside |= segment->p_type == PT_LOAD
                   && search->address - start < segment->p_memsz;
    }
  if (is_inside)
    {
      object.fingerprint = fingerprint (&object, headers);
      search->found = object;
    }
  return is_inside;
}

struct loaded_object
find_object (uintptr_t address)
{
  struct search search = { .address = address };

  dl_iterate_phdr (search_object, &search);
  return search.found;
}

#endif
