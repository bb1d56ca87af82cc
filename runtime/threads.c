/* Giving each thread its slabs.

   A thread keeps them when it exits, so whatever it does while it is torn down
   is counted as usual.  Instead a new thread asks the kernel whether
   some earlier ones are gone, and takes over from one that is.  The first few
   are left alone, so that a report can tell them apart.  */

#include "runtime/threads.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "report/rows/view.h"
#include "report/support/thread-name.h"
#include "runtime/forks.h"
#include "runtime/memory.h"
#include "runtime/store.h"
#include "runtime/streams.h"

/* How many earlier threads a new one checks for having exited.  In the long
   run, about one struct thread in this many lies unused.  */
enum
{
  PROBE_COUNT = 8
};

/* An owner that is never found to be gone.  */
#define UNKNOWN_OWNER ((pid_t)0)

THREAD_LOCAL struct thread *this_thread;
struct thread *all_threads;

static uint32_t thread_count;
static size_t kept_count = 64;

/* A circular list of the threads after the first KEPT_COUNT.  This points to
   where the last search ended.  */
static struct thread *ring;

static pthread_key_t exit_key;
static void (*exit_hook) (void); /* Null unless there is such a key.  */
static void (*close_hook) (struct scope_state *);

static void
take_own_name (void)
{
  prctl (PR_GET_NAME, this_thread->record->name);
}

static void
end_thread (void *unused __attribute__ ((unused)))
{
  if (!this_thread)
    return;
  take_own_name ();
  exit_hook ();
}

void
threads_configure (void (*at_end) (void),
                   void (*when_gone) (struct scope_state *))
{
  const char *value = getenv ("DYNCOUNT_THREADS");

  if (value && *value && !parse_size (value, &kept_count))
    complain ("ignoring DYNCOUNT_THREADS=", value,
              ": expected a number of threads", NULL);
  close_hook = when_gone;
  if (at_end && pthread_key_create (&exit_key, end_thread) == 0)
    exit_hook = at_end;
}

/* A child of vfork borrows the thread-local storage of a thread that will
   outlive it, and whose id it cannot know.  */
static pid_t
calling_owner (void)
{
  return getpid () == (pid_t)this_process->pid ? (pid_t)syscall (SYS_gettid)
                                               : UNKNOWN_OWNER;
}

static bool
is_gone (const struct thread *thread)
{
  return thread->owner != UNKNOWN_OWNER
         && syscall (SYS_tgkill, this_process->pid, thread->owner, 0) != 0
         && errno == ESRCH;
}

static void
close_scopes (struct thread *thread)
{
  if (thread->scopes)
    close_hook (thread->scopes);
}

static struct thread *
find_abandoned (void)
{
  for (uint32_t i = 0;
       ring && i < PROBE_COUNT && i < thread_count - kept_count; i++)
    {
      ring = ring->next_in_ring;
      if (is_gone (ring))
        {
          close_scopes (ring);
          return ring;
        }
    }
  return NULL;
}

static struct thread *
new_thread (void)
{
  struct thread *thread = allocate (sizeof *thread);

  if (!thread)
    return NULL;
  thread->number = thread_count++;
  thread->record = store_append (
      (struct record_header){ .kind = RECORD_THREAD,
                              .module = TABLE_NONE,
                              .thread = thread->number,
                              .first_slot = TABLE_NONE,
                              .length = sizeof (struct thread_record) },
      NULL);
  if (!thread->record)
    return NULL;
  thread->next = all_threads;
  all_threads = thread;
  if (thread->number >= kept_count)
    {
      thread->next_in_ring = ring ? ring->next_in_ring : thread;
      if (ring)
        ring->next_in_ring = thread;
      ring = thread;
    }
  return thread;
}

bool
thread_begin (void)
{
  if (!forks_have_store ())
    return false;
  if (this_thread)
    return true;

  struct thread *thread = find_abandoned ();
  if (!thread && !(thread = new_thread ()))
    return false;
  thread->owner = calling_owner ();
  this_thread = thread;
  thread->record->owner_count++;
  thread->record->id = (uint32_t)thread->owner;
  take_own_name ();
  if (exit_hook)
    pthread_setspecific (exit_key, thread);
  return true;
}

static const struct slab *
slab_for (struct thread *thread, struct module_state *state)
{
  if (state->number >= thread->slab_capacity)
    {
      const size_t capacity = 2 * (size_t)state->number + 8;
      struct slab **slabs = allocate_copy (
          thread->slabs, thread->slab_capacity * sizeof (struct slab *),
          capacity * sizeof (struct slab *));
      if (!slabs)
        return NULL;
      thread->slabs = slabs;
      __atomic_store_n (&thread->slab_capacity, capacity, __ATOMIC_RELEASE);
    }
  if (!thread->slabs[state->number])
    thread->slabs[state->number]
        = module_add_slab (state, thread->number, thread->record);
  return thread->slabs[state->number];
}

/* Give the calling thread its slab of MODULE.  Set the module's own words too,
   unless THREAD_WORDS is null.  */
static void
attach (struct module *module, uintptr_t *(*thread_words) (void))
{
  struct guard guard;
  uintptr_t spare[2];

  if (!this_process && !forks_store_is_due ())
    return;

  /* This may call the dynamic linker, so it comes before the lock.  */
  uintptr_t *words = thread_words ? thread_words () : spare;
  if (!guard_enter (&guard))
    return;

  const struct slab *slab
      = thread_begin () ? slab_for (this_thread, module->state) : NULL;
  if (!slab)
    store_flag (PROCESS_EVENTS_LOST);
  else if (module->home == 0)
    words[0] = (uintptr_t)slab->slots - (uintptr_t)module->slots;
  else
    {
      words[0] = (uintptr_t)slab->slots;
      words[1] = true;
    }
  guard_leave (&guard);
}

void
thread_attach (struct module *module)
{
  attach (module, module->thread_words);
}

void
thread_make_slab (struct module *module)
{
  attach (module, NULL);
}

/* Return the slab of THREAD that holds SLOTS, or null.  */
static const struct slab *
slab_holding (const struct thread *thread, const uint64_t *slots)
{
  for (size_t i = 0; i < thread->slab_capacity; i++)
    {
      const struct slab *slab = thread->slabs[i];
      if (slab
          && (uintptr_t)slots - (uintptr_t)slab->slots
                 < slab->module->slot_count * sizeof *slots)
        return slab;
    }
  return NULL;
}

bool
thread_locate (const uint64_t *slots, struct site_address *address)
{
  const struct slab *slab = slab_holding (this_thread, slots);

  if (slab)
    *address = (struct site_address){ slab->module->number,
                                      (uint32_t)(slots - slab->slots) };
  return slab;
}

uint64_t *
thread_adopt (const struct thread *home, const uint64_t *slots)
{
  const struct slab *slab = slab_holding (home, slots);
  const struct slab *own = slab ? slab_for (this_thread, slab->module) : NULL;

  return own ? own->slots + (slots - slab->slots) : NULL;
}

void
threads_settle (void)
{
  for (struct thread *thread = all_threads; thread; thread = thread->next)
    if (is_gone (thread))
      close_scopes (thread);
}

void
threads_rename (void)
{
  for (struct thread *thread = all_threads; thread; thread = thread->next)
    read_thread_name (this_process->pid, (uint32_t)thread->owner,
                      thread->record->name);
}

void
threads_forked (void)
{
  all_threads = ring = this_thread = NULL;
  thread_count = 0;
}
