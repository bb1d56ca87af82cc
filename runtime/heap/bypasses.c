/* The ways in which a program may allocate without libdyncount-heap.  */

#include "runtime/heap/library.h"

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/auxv.h>

#include "runtime/heap/operators.h"

#if __SIZEOF_SIZE_T__ == 8
#define OPERATOR_NEW "_Znwm"
#else
#define OPERATOR_NEW "_Znwj"
#endif

/* What well-known allocators call their malloc when they are bundled.  These
   references make the linker export it from an executable.  */
__attribute__ ((weak, visibility ("default"))) extern const char je_malloc[],
    _rjem_malloc[], sn_malloc[], dlmalloc[], rpmalloc[], scalable_malloc[],
    GC_malloc[];

/* The flags for what has happened since start-up.  */
static uint32_t late_flags;

void
note_flag (enum process_flag flag)
{
  const struct heap_hooks *runtime = runtime_hooks ();

  __atomic_fetch_or (&late_flags, flag, __ATOMIC_RELAXED);
  if (runtime)
    runtime->bypassed (flag);
}

/* Return true if the program's function NAME, given a size, is seen,
   or if it has no such function.  RELEASE frees what that returns.  */
static bool
is_metered (const char *name, const char *release)
{
  void *(*const allocate) (size_t)
      = (void *(*)(size_t))dlsym (RTLD_DEFAULT, name);
  void (*const deallocate) (void *)
      = (void (*) (void *))dlsym (RTLD_DEFAULT, release);

  if (!allocate || !deallocate)
    {
      dlerror ();
      return true;
    }

  const size_t seen = requests_seen;
  deallocate (allocate (1));
  return requests_seen != seen;
}

/* Return true if the program has one of those allocators, other than the one
   to which this library passes requests.  */
static bool
has_bundled_allocator (void)
{
  const char *const entries[]
      = { je_malloc, _rjem_malloc,    sn_malloc, dlmalloc,
          rpmalloc,  scalable_malloc, GC_malloc };
  const void *const next = owner_of (dlsym (RTLD_NEXT, "malloc")).dli_fbase;
  const void *const program
      = owner_of ((const void *)getauxval (AT_PHDR)).dli_fbase;

  for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
    if (entries[i] && owner_of (entries[i]).dli_fbase != next)
      return true;
  /* Calls to these can be redirected only if they are in a library.  */
  for (const struct own_entry *entry = own_entries; entry->name; entry++)
    if (entry->function && owner_of (entry->function).dli_fbase == program)
      return true;
  return false;
}

/* Return 1 if OBJECT has C++ in it, unless it is the C++ library or the one
   called ALLOCATOR: those come with jemalloc even into a C program.  */
static int
may_call_new (struct dl_phdr_info *object,
              size_t size __attribute__ ((unused)), void *allocator)
{
  const char *names = dynamic_table (object, DT_STRTAB);

  return names && !strstr (object->dlpi_name, "c++.so")
         && strcmp (object->dlpi_name, allocator) != 0
         && memmem (names, dynamic_value (object, DT_STRSZ), "\0_Z", 3);
}

uint32_t
__dyncount_heap_bypasses (void)
{
  static bool is_tried;
  static uint32_t flags;
  static const char *other_new; /* The object that has it, if one does.  */

  /* A signal handler has left the allocator by exit or longjmp.  */
  if (start_following () && is_allocating)
    note_flag (PROCESS_HEAP_INTERRUPTED);
  if (!is_tried)
    {
      is_tried = true;
      if (!is_metered ("malloc", "free"))
        flags = PROCESS_MALLOC_BYPASSES;
      else if (has_bundled_allocator ())
        flags = PROCESS_BUNDLE_BYPASSES;
      else if (!allocators_new && !is_metered (OPERATOR_NEW, "_ZdlPv"))
        other_new = owner_of (dlsym (RTLD_DEFAULT, OPERATOR_NEW)).dli_fname;
    }
  if (!flags && other_new && dl_iterate_phdr (may_call_new, (void *)other_new))
    flags = PROCESS_NEW_BYPASSES;
  if (redirect_own_entries ())
    note_flag (PROCESS_LIBRARY_BYPASSES);
  return flags | __atomic_load_n (&late_flags, __ATOMIC_RELAXED);
}

/* A library is looked at before it goes, since nothing else may have.  */
EXPORT int
dlclose (void *handle)
{
  static void *cache;
  __typeof__ (dlclose) *const next
      = (__typeof__ (next))next_definition (&cache, "dlclose");

  if (runtime_hooks () && redirect_own_entries ())
    note_flag (PROCESS_LIBRARY_BYPASSES);
  return next (handle);
}

/* Nothing here runs when dlopen returns, so a new library is looked at only
   later, and a process that is killed never gets that far.  Say so meanwhile,
   if the program has an allocator that the library could call directly.  */
static void
note_unchecked_library (void)
{
  const struct heap_hooks *runtime = runtime_hooks ();
  bool has_allocator = allocators_new;

  for (const struct own_entry *entry = own_entries; entry->name; entry++)
    has_allocator |= entry->function != NULL;
  if (runtime && has_allocator && pauses == 0)
    runtime->bypassed (PROCESS_LIBRARY_UNCHECKED);
}

/* A library that is opened with RTLD_DEEPBIND, or in another namespace, finds
   libc's malloc first.  The search for it depends on who calls, so these two
   must jump to the next definition.  */
#define JUMPS __attribute__ ((optimize ("O2", "optimize-sibling-calls")))

EXPORT JUMPS void *
dlopen (const char *file, int mode)
{
  static void *cache;
  __typeof__ (dlopen) *const next
      = (__typeof__ (next))next_definition (&cache, "dlopen");

#ifdef RTLD_DEEPBIND
  if (file && (mode & RTLD_DEEPBIND) && !(mode & RTLD_NOLOAD))
    note_flag (PROCESS_DEEP_BYPASSES);
#endif
  if (file && !(mode & RTLD_NOLOAD))
    note_unchecked_library ();
  return next (file, mode);
}

#ifdef RTLD_DEEPBIND

EXPORT JUMPS void *
dlmopen (Lmid_t space, const char *file, int mode)
{
  static void *cache;
  __typeof__ (dlmopen) *const next
      = (__typeof__ (next))next_definition (&cache, "dlmopen");

  if (space != LM_ID_BASE || (mode & RTLD_DEEPBIND))
    note_flag (PROCESS_DEEP_BYPASSES);
  return next (space, file, mode);
}

#endif
