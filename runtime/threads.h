/* What the runtime keeps for each thread.  */

#ifndef DYNCOUNT_RUNTIME_THREADS_H
#define DYNCOUNT_RUNTIME_THREADS_H

#include <sys/types.h>

#include "abi/nodes.h"
#include "runtime/blocks.h"
#include "runtime/guard.h"
#include "runtime/modules.h"

/* The state of a thread.  It outlives the thread and, unless that was among
   the first, passes with all its counts to a later one.  */
struct thread
{
  struct scope_state *scopes; /* Null until it has needed that.  */
  struct thread_record *record;
  uint32_t number;
  pid_t owner;
  struct thread *next;         /* Of all.  */
  struct thread *next_in_ring; /* Of those that may pass to a later one.  */

  /* By module number; null where it has none yet.  */
  struct slab **slabs;
  size_t slab_capacity;

  struct block_writer key_writer, node_writer, octave_writer, heap_writer;
  struct index *nodes, *heap_rows;
  uint32_t stacks_made;
  struct stack_link root_link; /* For calls that no counted code has made.  */
};

/* Null until this thread has counted something.  */
extern THREAD_LOCAL struct thread *this_thread;

extern struct thread *all_threads; /* Needs the lock.  */

/* Point the calling thread's base for MODULE at a slab of its own.  This may
   run in a signal handler.  */
void thread_attach (struct module *module);

/* Likewise, but leave alone the module's thread-local words.  */
void thread_make_slab (struct module *module);

/* Read DYNCOUNT_THREADS.  Unless AT_END is null, each thread that has counted
   will call it when it ends.  WHEN_GONE is called, with the lock, for the
   scopes of a thread that is found to have ended.  */
void threads_configure (void (*at_end) (void),
                        void (*when_gone) (struct scope_state *));

/* Record the current names of the running threads.  Needs the lock.  */
void threads_rename (void);

/* Set THIS_THREAD if need be.  Return false if memory ran out.  Needs the
   lock.  */
bool thread_begin (void);

/* Where the slots of a site are, as a key_entry gives it.  */
struct site_address
{
  uint32_t module, slot;
};

/* Return true if SLOTS, those of a site, are in a slab of the calling
   thread, and set *ADDRESS.  Needs the lock.  */
bool thread_locate (const uint64_t *slots, struct site_address *address);

/* Return the calling thread's slots for the site that has SLOTS in a slab of
   HOME, or null.  HOME may be a thread of the parent process.  Needs the lock.
 */
uint64_t *thread_adopt (const struct thread *home, const uint64_t *slots);

/* Close the scopes that ended threads left open.  Needs the lock.  */
void threads_settle (void);

/* In a forked child, forget every thread.  Needs the lock.  */
void threads_forked (void);

#endif
