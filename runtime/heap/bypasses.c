/* The ways in which a program may allocate without libdyncount-heap.  */

#include "runtime/heap/heap.h"

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>

#include "abi/slot.h"
#include "abi/store.h"

#if __SIZEOF_SIZE_T__ == 8
#define OPERATOR_NEW "_Znwm"
#else
#define OPERATOR_NEW "_Znwj"
#endif

/* What well-known allocators call their malloc when they are bundled.  These
   references make the linker export it from an executable.  */
__attribute__ ((weak, visibility ("default"))) extern const char je_malloc[],
    _rjem_malloc[], tc_malloc[], mi_malloc[], sn_malloc[], dlmalloc[],
    rpmalloc[], scalable_malloc[], GC_malloc[];

/* Return true if the program's function NAME, given a size, moves the meter,
   or if it has no such function.  RELEASE frees what that returns.  */
static bool
is_metered (const char *name, const char *release)
{
  void *(*const allocate) (size_t)
      = (void *(*)(size_t))dlsym (RTLD_DEFAULT, name);
  void (*const deallocate) (void *)
      = (void (*) (void *))dlsym (RTLD_DEFAULT, release);
  struct meters meters = { 0 };

  if (!allocate || !deallocate)
    {
      dlerror ();
      return true;
    }
  __dyncount_heap_meters (&meters);
  deallocate (allocate (1));
  __dyncount_heap_meters (NULL);
  return slot_read (&meters.heap_bytes) != 0;
}

static Dl_info
owner_of (const void *address)
{
  Dl_info owner = { 0 };

  dladdr (address, &owner);
  return owner;
}

/* Return true if the program has one of those allocators, other than the one
   to which this library passes requests.  */
static bool
has_bundled_allocator (void)
{
  const char *const entries[]
      = { je_malloc, _rjem_malloc, tc_malloc,       mi_malloc, sn_malloc,
          dlmalloc,  rpmalloc,     scalable_malloc, GC_malloc };
  const void *const next = owner_of (dlsym (RTLD_NEXT, "malloc")).dli_fbase;

  for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
    if (entries[i] && owner_of (entries[i]).dli_fbase != next)
      return true;
  return false;
}

/* Return 1 if OBJECT has C++ in it, unless it is the C++ library or the one
   called ALLOCATOR: those come with jemalloc even into a C program.  */
static int
may_call_new (struct dl_phdr_info *object,
              size_t size __attribute__ ((unused)), void *allocator)
{
  const ElfW (Dyn) *entry = NULL;
  uintptr_t names = 0, length = 0;

  if (strstr (object->dlpi_name, "c++.so")
      || strcmp (object->dlpi_name, allocator) == 0)
    return 0;
  for (size_t i = 0; i < object->dlpi_phnum; i++)
    if (object->dlpi_phdr[i].p_type == PT_DYNAMIC)
      entry = (const void *)(object->dlpi_addr + object->dlpi_phdr[i].p_vaddr);
  for (; entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == DT_STRTAB)
      names = entry->d_un.d_ptr;
    else if (entry->d_tag == DT_STRSZ)
      length = entry->d_un.d_val;
  /* Only some dynamic linkers relocate the entry.  */
  if (names < object->dlpi_addr)
    names += object->dlpi_addr;
  return names && memmem ((const void *)names, length, "\0_Z", 3);
}

uint32_t
__dyncount_heap_bypasses (void)
{
  static bool is_tried;
  static uint32_t flags;
  static const char *other_new; /* The object that has it, if one does.  */

  if (!is_tried)
    {
      is_tried = true;
      if (!is_metered ("malloc", "free"))
        flags = PROCESS_MALLOC_BYPASSES;
      else if (has_bundled_allocator ())
        flags = PROCESS_BUNDLE_BYPASSES;
      else if (!is_metered (OPERATOR_NEW, "_ZdlPv"))
        other_new = owner_of (dlsym (RTLD_DEFAULT, OPERATOR_NEW)).dli_fname;
    }
  if (!flags && other_new && dl_iterate_phdr (may_call_new, (void *)other_new))
    flags = PROCESS_NEW_BYPASSES;
  return flags;
}
