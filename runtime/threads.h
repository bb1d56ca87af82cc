/* What the runtime keeps for each thread.  */

#ifndef DYNCOUNT_RUNTIME_THREADS_H
#define DYNCOUNT_RUNTIME_THREADS_H

#include <sys/types.h>

#include "runtime/blocks.h"
#include "runtime/clock.h"
#include "runtime/guard.h"
#include "runtime/modules.h"

/* A thread's open scopes over one meter, which services/scopes.c keeps.  All
   zero is a stack with none.  */
struct scope_stack
{
  struct scope *bottom, *top, *last;
  /* While the stack is being changed, the frame that is changing it.  */
  uintptr_t busy;
  struct index *nestings;
  uint64_t *meter;
  const uint64_t *allocations; /* The second meter; null for timers.  */
  struct clock clock;          /* For timers.  */
  /* If set, closes the scopes that the thread left open when it ended.  */
  void (*close) (struct scope_stack *stack);
};

/* The state of a thread.  It outlives the thread and, unless that was among
   the first, passes with all its counts to a later one.  */
struct thread
{
  struct scope_stack timers, allocators;
  struct meters *meters; /* At the start of its thread_record.  */
  uint32_t number;
  pid_t owner;
  struct thread *next;         /* Of all.  */
  struct thread *next_in_ring; /* Of those that may pass to a later one.  */

  /* By module number; null where it has none yet.  */
  struct slab **slabs;
  size_t slab_capacity;

  struct block_writer key_writer, node_writer, octave_writer;
  struct index *nodes;
  uint32_t stacks_made;
};

/* Null until this thread has counted something.  */
extern THREAD_LOCAL struct thread *this_thread;

extern struct thread *all_threads; /* Needs the lock.  */

/* Point the calling thread's base for MODULE at a slab of its own.  This may
   run in a signal handler.  */
void thread_attach (struct module *module);

/* Likewise, but set only the word that MODULE has been lent.  */
void thread_attach_lent (struct module *module);

/* Read DYNCOUNT_THREADS.  Unless AT_END is null, each thread that has counted
   will call it when it ends.  */
void threads_configure (void (*at_end) (void));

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

/* Close the scopes that ended threads left open.  Needs the lock.  */
void threads_settle (void);

/* In a forked child, forget every thread.  Needs the lock.  */
void threads_forked (void);

#endif
