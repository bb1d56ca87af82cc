/* libdyncount-heap: tells the runtime of each request for memory, and passes
   it on to the allocator that the program would have used.  It leaves operator
   new alone, since it could not tell which of several definitions a caller
   would get.  */

#include "runtime/heap/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

static const struct heap_hooks *hooks;
THREAD_LOCAL volatile size_t requests_seen;

/* One allocation function often calls another, which does not count again.  */
static THREAD_LOCAL volatile bool is_allocating;
static THREAD_LOCAL volatile bool is_resolving;

/* Counted programs name this, as HEAP_ENTRY, to keep the library on the link
   line.  The runtime must not, or a static link would need a definition.  */
EXPORT const char __dyncount_heap_wanted = 1;

void
__dyncount_heap_connect (const struct heap_hooks *runtime)
{
  __atomic_store_n (&hooks, runtime, __ATOMIC_RELEASE);
}

const struct heap_hooks *
runtime_hooks (void)
{
  return __atomic_load_n (&hooks, __ATOMIC_ACQUIRE);
}

void *
next_definition (void **cache, const char *name)
{
  void *next = __atomic_load_n (cache, __ATOMIC_RELAXED);

  if (!next && !is_resolving)
    {
      is_resolving = true;
      next = dlsym (RTLD_NEXT, name);
      is_resolving = false;
      __atomic_store_n (cache, next, __ATOMIC_RELAXED);
    }
  return next;
}

/* Return the bytes of a copy of at most LIMIT characters of TEXT.  */
static size_t
text_size (uintptr_t text, size_t limit)
{
  return text ? strnlen ((const char *)text, limit) + 1 : 0;
}

static void
tell_runtime (uint64_t bytes)
{
  const struct heap_hooks *runtime = runtime_hooks ();

  requests_seen++;
  if (runtime)
    runtime->request (bytes);
}

#define DECLARE_STANDARD(NAME) static void *next_##NAME;
#define DECLARE_OWN(NAME)
#define DECLARE_THROWING(NAME)
#define DEF_ENTRY(ROUTE, NAME, ...) DECLARE_##ROUTE (NAME)
#include "runtime/heap/entry-points.def"

/* As next_definition, but look up the commonest three together.  dlerror calls
   realloc, and a call to dlsym from there would free the error under it.  */
static void *
next_standard (void **cache, const char *name)
{
  void *next = __atomic_load_n (cache, __ATOMIC_RELAXED);

  if (next)
    return next;
  next_definition (&next_malloc, "malloc");
  next_definition (&next_calloc, "calloc");
  next_definition (&next_realloc, "realloc");
  return next_definition (cache, name);
}

#define PARAMETERS_1 size_t a
#define PARAMETERS_2 PARAMETERS_1, size_t b
#define PARAMETERS_3 PARAMETERS_2, size_t c
#define PARAMETERS_4 PARAMETERS_3, size_t d
#define PARAMETERS_5 PARAMETERS_4, size_t e
#define PARAMETERS_6 PARAMETERS_5, size_t f
#define ARGUMENTS_1 a
#define ARGUMENTS_2 a, b
#define ARGUMENTS_3 a, b, c
#define ARGUMENTS_4 a, b, c, d
#define ARGUMENTS_5 a, b, c, d, e
#define ARGUMENTS_6 a, b, c, d, e, f

/* Return the result of CALL, which asks for these BYTES.  */
#define PASS_ON_OWN(CALL, BYTES)                                              \
  if (is_allocating)                                                          \
    return CALL;                                                              \
  is_allocating = true;                                                       \
  const uintptr_t result = CALL;                                              \
  is_allocating = false;                                                      \
  tell_runtime (BYTES);                                                       \
  return result

/* Likewise if an exception may leave CALL, and so leave IS_ALLOCATING set.
   The request counts only if CALL has made none that did.  */
#define PASS_ON_THROWING(CALL, BYTES)                                         \
  const size_t seen = requests_seen;                                          \
  const uintptr_t result = CALL;                                              \
  if (!is_allocating && requests_seen == seen)                                \
    tell_runtime (BYTES);                                                     \
  return result

/* The result of an entry point of each form, if it has no next definition.  */
#define FAILURE_RETURNED 0
#define FAILURE_STORED ENOMEM

#define DEFINE_STANDARD(ROUTE, NAME, ARITY, FORM, BYTES)                      \
  EXPORT uintptr_t wrap_##NAME (PARAMETERS_##ARITY) __asm__(#NAME);           \
  uintptr_t wrap_##NAME (PARAMETERS_##ARITY)                                  \
  {                                                                           \
    __typeof__ (wrap_##NAME) *const next                                      \
        = (__typeof__ (next))next_standard (&next_##NAME, #NAME);             \
    if (!next)                                                                \
      return FAILURE_##FORM;                                                  \
    PASS_ON_OWN (next (ARGUMENTS_##ARITY), BYTES);                            \
  }

#define DEFINE_OWN(ROUTE, NAME, ARITY, FORM, BYTES)                           \
  EXPORT __attribute__ ((weak)) uintptr_t NAME (PARAMETERS_##ARITY);          \
  static uintptr_t wrap_##NAME (PARAMETERS_##ARITY)                           \
  {                                                                           \
    PASS_ON_##ROUTE (NAME (ARGUMENTS_##ARITY), BYTES);                        \
  }
#define DEFINE_THROWING DEFINE_OWN

#define DEF_ENTRY(ROUTE, NAME, ARITY, FORM, OLD, COUNT, SIZE)                 \
  DEFINE_##ROUTE (ROUTE, NAME, ARITY, FORM, metered_bytes (COUNT, SIZE))
#include "runtime/heap/entry-points.def"

#define LIST_STANDARD(NAME)
#define LIST_OWN(NAME) { #NAME, NAME, wrap_##NAME },
#define LIST_THROWING LIST_OWN

const struct own_entry own_entries[] = {
#define DEF_ENTRY(ROUTE, NAME, ...) LIST_##ROUTE (NAME)
#include "runtime/heap/entry-points.def"
  { NULL, NULL, NULL }
};
