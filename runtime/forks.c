/* A forked child.  */

#include "runtime/forks.h"

#include <unistd.h>

#include "runtime/store.h"
#include "runtime/streams.h"
#include "runtime/switches.h"

static const uint32_t inherited_flags
    = PROCESS_COST_UNLINKED | PROCESS_HAS_HEAP | PROCESS_MALLOC_BYPASSES
      | PROCESS_NEW_BYPASSES | PROCESS_BUNDLE_BYPASSES
      | PROCESS_LIBRARY_BYPASSES | PROCESS_DEEP_BYPASSES | PROCESS_UNIT_REFUSED
      | PROCESS_HAS_ALLOCATOR | PROCESS_FOLLOWS_HEAP
      | PROCESS_LIBRARY_UNCHECKED;

/* The child that has yet to begin its store, and the flags for that.  */
static pid_t pending;
static uint32_t flags;

void
forks_forget (void)
{
  if (!this_process && !pending)
    return;
  if (this_process)
    flags = PROCESS_FORKED | (this_process->flags & inherited_flags);
  pending = getpid ();

  /* The command can only switch a process that has a file.  */
  const bool needs_file = switches_forked () && store_has_file ();
  store_forked ();
  modules_forked ();
  if (needs_file)
    {
      forks_have_store ();
      switches_catch_up ();
    }
  store_unmap_parent ();
}

bool
forks_store_is_due (void)
{
  return pending;
}

bool
forks_have_store (void)
{
  if (pending)
    {
      const bool is_begun = store_start (flags);

      /* This may be a child of vfork, which counts for its parent.  */
      if (is_begun)
        this_process->pid = (uint32_t)pending;
      pending = 0;
      if (!is_begun || (store_has_file () && !modules_store_tables ())
          || !switches_store ())
        complain_of_memory ();
    }
  return this_process;
}
