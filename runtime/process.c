/* The runtime's life in a process: registration, fork, and the report at exit.
 */

#include <errno.h>
#include <pthread.h>
#include <string.h>

#include "runtime/clock.h"
#include "runtime/data-file.h"
#include "runtime/forks.h"
#include "runtime/heap-meter.h"
#include "runtime/machine-stacks.h"
#include "runtime/namespace.h"
#include "runtime/output.h"
#include "runtime/services/lent-words.h"
#include "runtime/services/services.h"
#include "runtime/services/trampolines.h"
#include "runtime/store.h"
#include "runtime/streams.h"
#include "runtime/switches.h"
#include "runtime/threads.h"

/* Called by each unit's constructor.  VERSIONS is explained at
   TABLE_VERSION_UNIT.  UNIT is passed only so that the linker keeps it.  */
void __dyncount_register (uint32_t versions, struct module *module,
                          const struct unit *unit)
    __attribute__ ((visibility ("default")));

static bool is_started, is_exiting;

static void
finish (void *unused __attribute__ ((unused)))
{
  struct guard guard;

  if ((forks_store_is_due () && !scopes_have_forked_timers ())
      || !enter_settled (&guard))
    return;
  const bool is_first = !(this_process->flags & PROCESS_FINISHED);
  store_flag (PROCESS_FINISHED);
  if (store_has_file ())
    threads_rename ();
  if (is_first && !(this_process->flags & PROCESS_FORKED))
    switches_complain_of_unmatched ();
  guard_leave (&guard);
  if (is_first)
    serve_report ();
}

/* Report once exit is under way and every unit's destructors have run.  */
static void
finish_if_due (void)
{
  if (!is_exiting || modules_are_loaded ())
    return;
#ifdef __GLIBC__
  /* glibc runs destructors from an exit handler, and then any handler that
     they add.  That is later still than the destructors of libraries built
     without the plugin, which may call back into counted code.  */
  extern int __cxa_atexit (void (*) (void *), void *, void *);
  heap_pause ();
  const bool is_put_off
      = !is_in_second_namespace () && __cxa_atexit (finish, NULL, NULL) == 0;
  heap_resume ();
  if (is_put_off)
    return;
#endif
  finish (NULL);
}

/* The runtime is never unloaded, so this runs only at exit.  */
static __attribute__ ((destructor)) void
note_exit (void)
{
  is_exiting = true;
  /* A child may have been forked while the dynamic linker was locked.  */
  if (this_process && !(this_process->flags & PROCESS_FORKED))
    store_flag (heap_flags ());
  finish_if_due ();
}

static void
unregister (struct module *module)
{
  struct guard guard;

  if (guard_enter (&guard))
    {
      module_unload (module);
      if (!module->state->module)
        keys_forget (module->state);
      guard_leave (&guard);
      finish_if_due ();
    }
}

static void
start_child (void)
{
  struct guard guard;

  guard_forked ();
  if (!guard_enter (&guard))
    return;
  scopes_forked ();
  nodes_forked ();
  threads_forked ();
  lent_words_forked ();
  forks_forget ();
  heap_forked ();
  guard_leave (&guard);
}

static void
start (void)
{
  static const struct heap_hooks hooks = { .request = requests_from_heap,
                                           .before_thread = scopes_bequeath,
                                           .thread_failed = scopes_revoke,
                                           .bypassed = store_flag };

  is_started = true;
  streams_start ();
  output_configure ();
  data_file_configure ();
  switches_configure ();
  clock_configure ();
  threads_configure (is_in_second_namespace () ? NULL : scopes_end_thread,
                     scopes_thread_gone);
  machine_stacks_configure ();
  heap_connect (&hooks);
  if (pthread_atfork (switches_before_fork, NULL, start_child) != 0
      || !store_start (heap_is_wanted () ? PROCESS_FOLLOWS_HEAP : 0))
    complain_of_memory ();
}

/* Other threads may be running the module's code already.  */
static void
connect_module (struct module *module)
{
  typedef void service (void);
  static service *const services[] = {
#define DEF_SERVICE(ID, ACCESS, RESULT, FUNCTION, ...) (service *)(FUNCTION),
#include "abi/services.def"
  };

  module->unregister = unregister;
  __atomic_store_n (&module->attach, thread_attach, __ATOMIC_RELEASE);
  __atomic_store_n (&module->attach_preserving, attach_preserving (module),
                    __ATOMIC_RELEASE);
  for (size_t i = 0; i < SERVICE_LIMIT; i++)
    __atomic_store_n (&module->services[i], services[i], __ATOMIC_RELEASE);
}

/* Leave uncounted a unit whose module has this VERSION.  It goes on running as
   it would without a runtime.  */
static void
refuse_unit (uint32_t version)
{
  static bool has_complained;

  store_flag (PROCESS_UNIT_REFUSED);
  if (!has_complained)
    complain ("part of this program is not counted: it was compiled by ",
              version < MODULE_VERSION ? "an older" : "a newer",
              " dyncount than its runtime; compile it again with "
              "dyncount " DYNCOUNT_VERSION,
              NULL);
  has_complained = true;
}

/* Start the runtime if need be, and look at what has been loaded.  */
static void
start_once (void)
{
  /* This may call the program's allocator, so it comes before the lock.  */
  const uint32_t flags = heap_flags ();
  struct guard guard;

  if (!guard_enter (&guard))
    return;

  const bool is_first = !is_started;
  if (is_first)
    start ();
  forks_have_store ();
  store_flag (flags);
  guard_leave (&guard);
  if (is_first && this_process)
    heap_follow (heap_rows_find);
}

void
__dyncount_start (void)
{
  start_once ();
}

void
__dyncount_register (uint32_t versions, struct module *module,
                     const struct unit *unit __attribute__ ((unused)))
{
  const uint32_t version = versions % TABLE_VERSION_UNIT;
  struct guard guard;

  start_once ();
  if (!guard_enter (&guard))
    return;
  if (version != MODULE_VERSION
      || versions / TABLE_VERSION_UNIT > TABLE_VERSION)
    refuse_unit (version);
  else if (this_process && module_load (module))
    connect_module (module);
  else if (this_process)
    complain ("cannot count part of this program: ", strerror (ENOMEM), NULL);
  guard_leave (&guard);
}
