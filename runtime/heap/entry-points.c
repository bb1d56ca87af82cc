/* libdyncount-heap: records each request for memory, and passes it on to the
   allocator that the program would have used.  */

#include "runtime/heap/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

#include "runtime/heap/ledger.h"
#include "runtime/heap/operators.h"

static const struct heap_hooks *hooks;
THREAD_LOCAL volatile size_t requests_seen;
THREAD_LOCAL volatile bool is_allocating;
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

/* Return the block that the pointer at ADDRESS holds, if there is one.  */
static uintptr_t
block_at (uintptr_t address)
{
  return address ? *(const uintptr_t *)address : 0;
}

static void
follow_block (const char *name, uintptr_t block, uint64_t size)
{
  /* Operator new asks malloc for at least a byte, and rounds up to its
     alignment.  */
  if (open_new.name && size - open_new.size <= open_new.alignment)
    {
      name = open_new.name;
      size = open_new.size;
    }
  open_new.name = NULL;
  if (block && pauses == 0)
    ledger_add (name, block, size);
}

void
finish_request (const char *name, uintptr_t block, uint64_t size)
{
  const struct heap_hooks *runtime = runtime_hooks ();

  requests_seen++;
  if (following == FOLLOWING_ON
      || (following == FOLLOWING_UNDECIDED && start_following ()))
    follow_block (name, block, size);
  if (runtime)
    runtime->request (metered_bytes (1, size));
}

static void *next_free;
#define DECLARE_STANDARD(NAME) static void *next_##NAME;
#define DECLARE_OWN(NAME)
#define DECLARE_THROWING(NAME)
#define DECLARE_ALIAS(NAME)
#define DEF_ENTRY(ROUTE, NAME, ...) DECLARE_##ROUTE (NAME)
#include "runtime/heap/entry-points.def"

/* As next_definition, but look up the commonest four together.  dlerror calls
   realloc, and a call to dlsym from there would free the error under it.  */
static void *
next_standard (void **cache, const char *name)
{
  void *next = __atomic_load_n (cache, __ATOMIC_RELAXED);

  if (next)
    return next;
  next_definition (&next_free, "free");
  next_definition (&next_malloc, "malloc");
  next_definition (&next_calloc, "calloc");
  next_definition (&next_realloc, "realloc");
  return next_definition (cache, name);
}

/* Return COUNT times SIZE, or the greatest number if that overflows.  */
static inline uint64_t
product (uint64_t count, uint64_t size)
{
  uint64_t bytes;

  return __builtin_mul_overflow (count, size, &bytes) ? UINT64_MAX : bytes;
}

/* See entry-points.def.  */
enum form
{
  FORM_RETURNED,
  FORM_RETURNED_OR_FREED,
  FORM_RETURNED_TEXT,
  FORM_STORED,
  FORM_IN_PLACE
};

/* A call to an entry point.  */
struct request
{
  const char *name;
  enum form form;
  uintptr_t first_argument, old;
  uint64_t size;
};

/* Record the RESULT of REQUEST.  OLD is the block that it was to replace.  */
static inline __attribute__ ((always_inline)) void
settle (struct request request, struct moving_block *old, uintptr_t result)
{
  uintptr_t block = result;

  if (request.form == FORM_RETURNED_TEXT && request.size == 0)
    return;
  if (request.form == FORM_RETURNED_TEXT)
    request.size = text_size (result, PTRDIFF_MAX);
  else if (request.form == FORM_STORED)
    block = (int)result == 0 ? block_at (request.first_argument) : 0;
  else if (request.form == FORM_IN_PLACE)
    block = result >= request.size ? request.old : 0;
  /* A request for no bytes may free the old block and return null.  */
  if (request.old
      && (block || request.size == 0
          || request.form == FORM_RETURNED_OR_FREED))
    ledger_finish_move (old);
  else if (request.old)
    ledger_cancel_move (old);
  finish_request (request.name, block, request.size);
}

/* Return the result of CALL, which makes the REQUEST.  */
#define PASS_ON_OWN(CALL, REQUEST)                                            \
  if (is_allocating)                                                          \
    return CALL;                                                              \
  const struct request request = REQUEST;                                     \
  struct moving_block old;                                                    \
  is_allocating = true;                                                       \
  if (request.old)                                                            \
    ledger_begin_move (request.old, &old);                                    \
  const uintptr_t result = CALL;                                              \
  is_allocating = false;                                                      \
  settle (request, &old, result);                                             \
  return result

/* Likewise if an exception may leave CALL, and so leave IS_ALLOCATING set.
   The request counts only if CALL has made none that did.  */
#define PASS_ON_THROWING(CALL, REQUEST)                                       \
  if (is_allocating)                                                          \
    return CALL;                                                              \
  const struct request request = REQUEST;                                     \
  const size_t seen = requests_seen;                                          \
  struct moving_block old;                                                    \
  ledger_begin_move (request.old, &old);                                      \
  const uintptr_t result = CALL;                                              \
  if (requests_seen == seen)                                                  \
    settle (request, &old, result);                                           \
  else                                                                        \
    ledger_finish_move (&old);                                                \
  return result

/* The result of an entry point of each form, if it has no next definition.  */
#define FAILURE_RETURNED 0
#define FAILURE_STORED ENOMEM

#define DEFINE_STANDARD(ROUTE, NAME, ARITY, FORM, REQUEST)                    \
  EXPORT uintptr_t wrap_##NAME (PARAMETERS_##ARITY) __asm__(#NAME);           \
  uintptr_t wrap_##NAME (PARAMETERS_##ARITY)                                  \
  {                                                                           \
    __typeof__ (wrap_##NAME) *const next                                      \
        = (__typeof__ (next))next_standard (&next_##NAME, #NAME);             \
    if (!next)                                                                \
      return FAILURE_##FORM;                                                  \
    PASS_ON_OWN (next (ARGUMENTS_##ARITY), REQUEST);                          \
  }

/* NAME has another name here, since libc may declare it with other types.  */
#define DEFINE_OWN(ROUTE, NAME, ARITY, FORM, REQUEST)                         \
  EXPORT __attribute__ ((weak))                                               \
  uintptr_t own_##NAME (PARAMETERS_##ARITY) __asm__(#NAME);                   \
  static uintptr_t wrap_##NAME (PARAMETERS_##ARITY)                           \
  {                                                                           \
    PASS_ON_##ROUTE (own_##NAME (ARGUMENTS_##ARITY), REQUEST);                \
  }
#define DEFINE_THROWING DEFINE_OWN
#define DEFINE_ALIAS DEFINE_OWN
#define PASS_ON_ALIAS PASS_ON_OWN

#define DEF_ENTRY(ROUTE, NAME, ARITY, FORM, OLD, COUNT, SIZE)                 \
  DEFINE_##ROUTE (ROUTE, NAME, ARITY, FORM,                                   \
                  ((struct request){ #NAME, FORM_##FORM, a, OLD,              \
                                     product (COUNT, SIZE) }))
#include "runtime/heap/entry-points.def"

#define LIST_STANDARD(NAME)
#define LIST_OWN(NAME) { #NAME, own_##NAME, wrap_##NAME },
#define LIST_THROWING LIST_OWN
#define LIST_ALIAS(NAME)

const struct own_entry own_entries[] = {
#define DEF_ENTRY(ROUTE, NAME, ...) LIST_##ROUTE (NAME)
#include "runtime/heap/entry-points.def"
  { NULL, NULL, NULL }
};

#undef LIST_OWN
#undef LIST_ALIAS
#define LIST_OWN(NAME)
#define LIST_ALIAS(NAME) { #NAME, own_##NAME, wrap_##NAME },

struct own_entry own_aliases[] = {
#define DEF_ENTRY(ROUTE, NAME, ...) LIST_##ROUTE (NAME)
#include "runtime/heap/entry-points.def"
  { NULL, NULL, NULL }
};

void
find_aliases (void)
{
  const void *mimalloc = owner_of (own_mi_malloc).dli_fbase;

  for (struct own_entry *entry = own_aliases; entry->name; entry++)
    if (!mimalloc || owner_of (entry->function).dli_fbase != mimalloc)
      entry->function = NULL;
}

EXPORT void
free (void *block)
{
  void (*const next) (void *)
      = (void (*) (void *))next_standard (&next_free, "free");

  if (following == FOLLOWING_ON)
    ledger_remove ((uintptr_t)block);
  if (next)
    next (block);
}
