/* Redirecting calls to the allocators' own entry points, such as mi_malloc, by
   rewriting the words that the dynamic linker has filled in.

   Defining those names here would be simpler, but not harmless.  A program
   that tests a weak reference to mallocx would think it had jemalloc, and
   --as-needed would drop the allocator from the link.  */

#include "runtime/heap/library.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime/heap/operators.h"

#if __SIZEOF_POINTER__ == 8
#define SYMBOL_OF ELF64_R_SYM
#else
#define SYMBOL_OF ELF32_R_SYM
#endif

/* Both kinds of relocation start with the fields of an ElfW (Rel).  */
#ifdef __i386__
enum
{
  RELOCATIONS = DT_REL,
  RELOCATIONS_SIZE = DT_RELSZ,
  STRIDE = sizeof (ElfW (Rel))
};
#else
enum
{
  RELOCATIONS = DT_RELA,
  RELOCATIONS_SIZE = DT_RELASZ,
  STRIDE = sizeof (ElfW (Rela))
};
#endif

struct scan
{
  /* The dynamic linker's count of the objects that it has loaded.  */
  unsigned long long loads;
  bool is_first, has_missed;
};

/* Return the segment of this TYPE that holds ADDRESS, or null.  */
static const ElfW (Phdr)
    * segment_at (const struct dl_phdr_info *object, unsigned type,
                  const void *address)
{
  for (size_t i = 0; i < object->dlpi_phnum; i++)
    {
      const ElfW (Phdr) *segment = &object->dlpi_phdr[i];

      if (segment->p_type == type
          && (uintptr_t)address - object->dlpi_addr - segment->p_vaddr
                 < segment->p_memsz)
        return segment;
    }
  return NULL;
}

uintptr_t
dynamic_value (const struct dl_phdr_info *object, long tag)
{
  const ElfW (Dyn) *entry = NULL;

  for (size_t i = 0; i < object->dlpi_phnum; i++)
    if (object->dlpi_phdr[i].p_type == PT_DYNAMIC)
      entry = (const void *)(object->dlpi_addr + object->dlpi_phdr[i].p_vaddr);
  for (; entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag)
      return entry->d_un.d_val;
  return 0;
}

/* Only some dynamic linkers relocate the entries.  */
const void *
dynamic_table (const struct dl_phdr_info *object, long tag)
{
  const uintptr_t address = dynamic_value (object, tag);

  return (const void *)(address != 0 && address < object->dlpi_addr
                            ? address + object->dlpi_addr
                            : address);
}

static const struct own_entry *
search (const struct own_entry *entries, const char *name)
{
  for (; entries->name; entries++)
    if (strcmp (entries->name, name) == 0)
      return entries;
  return NULL;
}

static bool
starts_with (const char *name, const char *start)
{
  return strncmp (name, start, strlen (start)) == 0;
}

/* Return the entry that NAME, which an object imports, is for, or null.  */
static const struct own_entry *
entry_named (const char *name)
{
  const struct own_entry *alias = search (own_aliases, name);

  if (alias)
    return alias->function ? alias : NULL;
  if (!starts_with (name, "mi_") && !starts_with (name, "tc_")
      && !starts_with (name, "free_") && !strstr (name, "allocx"))
    return NULL;

  const struct own_entry *entry = search (own_entries, name);
  return entry || !heap_is_wanted () ? entry : search (own_releases, name);
}

/* Return the entry for the operator NAME, if OBJECT's calls to it are to be
   redirected.  The C++ library's are, though it has definitions of its own. */
static const struct own_entry *
operator_named (const struct dl_phdr_info *object, const char *name)
{
  const struct own_entry *entry
      = starts_with (name, "_Zn") || starts_with (name, "_Zd")
            ? search (operator_entries, name)
            : NULL;

  return entry && entry->function
                 && !(allocators_new
                      && segment_at (object, PT_LOAD, allocators_new))
             ? entry
             : NULL;
}

/* Store VALUE in WORD, which OBJECT may have made read-only.  */
static bool
overwrite (const struct dl_phdr_info *object, const void **word,
           const void *value)
{
  const uintptr_t page_size = (uintptr_t)getpagesize ();
  char *page = (char *)((uintptr_t)word & -page_size);
  const ElfW (Phdr) *segment = segment_at (object, PT_LOAD, word);
  /* A page that the protected part does not fill to its end stays writable. */
  const bool is_protected
      = segment_at (object, PT_GNU_RELRO, page + page_size - 1);

  if (!segment || !(segment->p_flags & PF_W)
      || (is_protected
          && mprotect (page, page_size, PROT_READ | PROT_WRITE) != 0))
    return false;
  __atomic_store_n (word, value, __ATOMIC_RELAXED);
  if (is_protected)
    mprotect (page, page_size, PROT_READ);
  return true;
}

/* Redirect WORD, which OBJECT has for the operator ENTRY.  Return false if a
   block may have been missed, or may yet be.  An object that dlopen has loaded
   is left alone, since it may not bind to the first definition.  */
static bool
redirect_operator (const struct dl_phdr_info *object, const void **word,
                   const struct own_entry *entry, const struct scan *scan)
{
  const bool is_redirected = *word == entry->wrapper
                             || (scan->is_first
                                 && (*word == entry->function
                                     || segment_at (object, PT_LOAD, *word))
                                 && overwrite (object, word, entry->wrapper));

  return is_redirected || !allocators_new;
}

/* Redirect WORD, which OBJECT has for ENTRY.  Return false if a call may have
   gone past the wrapper, or may yet.  */
static bool
redirect (const struct dl_phdr_info *object, const void **word,
          const struct own_entry *entry, const struct scan *scan)
{
  /* Until its first call, a word that is bound lazily points to its object. */
  const bool is_unbound = segment_at (object, PT_LOAD, *word);

  if (!*word || *word == entry->wrapper)
    return true;
  /* Another object that was loaded later has the function, or this is a
     position-dependent program whose own stub stands for it.  */
  if (!entry->function || (!is_unbound && *word != entry->function)
      || segment_at (object, PT_LOAD, entry->function))
    return false;
  /* A later object may have made calls already, or be half relocated.  */
  return (is_unbound || scan->is_first)
         && overwrite (object, word, entry->wrapper);
}

static void
scan_relocations (const struct dl_phdr_info *object, long table_tag,
                  long size_tag, struct scan *scan)
{
  const ElfW (Sym) *symbols = dynamic_table (object, DT_SYMTAB);
  const char *names = dynamic_table (object, DT_STRTAB);
  const char *table = dynamic_table (object, table_tag);
  const size_t size = table ? dynamic_value (object, size_tag) : 0;

  for (size_t offset = 0; offset < size; offset += STRIDE)
    {
      const ElfW (Rel) *relocation = (const void *)(table + offset);
      const ElfW (Sym) *symbol = &symbols[SYMBOL_OF (relocation->r_info)];
      const void **word = (void *)(object->dlpi_addr + relocation->r_offset);

      if (symbol->st_name == 0)
        continue;

      const char *name = names + symbol->st_name;
      const struct own_entry *entry = operator_named (object, name);
      if (entry)
        scan->has_missed |= !redirect_operator (object, word, entry, scan);
      /* An allocator's calls to its own functions are left alone.  */
      else if (symbol->st_shndx == SHN_UNDEF && (entry = entry_named (name))
               && !redirect (object, word, entry, scan))
        scan->has_missed
            |= entry->function || ELF64_ST_BIND (symbol->st_info) != STB_WEAK;
    }
}

static int
scan_object (struct dl_phdr_info *object, size_t size __attribute__ ((unused)),
             void *data)
{
  struct scan *scan = data;

  if (!segment_at (object, PT_LOAD, own_entries))
    {
      scan_relocations (object, RELOCATIONS, RELOCATIONS_SIZE, scan);
      scan_relocations (object, DT_JMPREL, DT_PLTRELSZ, scan);
    }
  return 0;
}

static int
count_loads (struct dl_phdr_info *object, size_t size __attribute__ ((unused)),
             void *loads)
{
  *(unsigned long long *)loads = object->dlpi_adds;
  return 1;
}

bool
redirect_own_entries (void)
{
  static struct scan last = { .is_first = true };
  unsigned long long loads = 0;

  if (last.is_first)
    find_aliases ();
  dl_iterate_phdr (count_loads, &loads);
  if (last.is_first || loads != last.loads)
    dl_iterate_phdr (scan_object, &last);
  last.loads = loads;
  last.is_first = false;
  return last.has_missed;
}
