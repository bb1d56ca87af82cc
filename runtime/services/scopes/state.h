/* The scopes that are open.

   A scope belongs to a fibre, which is one machine stack: a thread's own, or
   one that the program switches to.  A thread has one current fibre, whose
   stopwatches run in that thread's slots.  Those of all other fibres are
   stopped.  A fork, or the start of a thread, hands scopes on in the same
   stopped form.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_STATE_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_STATE_H

#include "runtime/clock.h"
#include "runtime/heap/heap.h"
#include "runtime/index.h"
#include "runtime/machine-stacks.h"
#include "runtime/threads.h"

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))
#define BARRIER() __atomic_signal_fence (__ATOMIC_SEQ_CST)

/* The stack pointer with which the current function was called.  */
#define CALLERS_FRAME() ((uintptr_t)__builtin_dwarf_cfa ())

enum meter
{
  METER_TIME,
  METER_MEMORY,
  METER_COUNT
};

enum scope_flag
{
  /* It times a call, whose callee has yet to enter a scope of its counter.  */
  SCOPE_AWAITS_CALLEE = 1 << 0,
  /* It began in the parent process, which has counted the call.  */
  SCOPE_IS_FORKED = 1 << 1,
  /* It has a share, as a scope in which threads were started.  */
  SCOPE_IS_SHARED = 1 << 2,
  /* It is such a thread's copy of that scope, and has the same share.  */
  SCOPE_IS_INHERITED = 1 << 3
};

struct scope
{
  uint64_t *slots;
  uintptr_t cookie, frame;
  /* The cookie, if the fast path may close the scope.  Else its inverse.  */
  uintptr_t tag;
  uint64_t names; /* As abi/services.def explains.  */
  /* For a timer, the thread's time at the entry.  For a scope that has a
     share, the serial number of that.  */
  uint64_t start;
  uint32_t flags;
  /* If it is making a tail call, its place in a chain of such scopes.  */
  uint32_t tail_calls;
  struct share *share;
};

/* BOTTOM is a sentinel, whose slots nobody reads.  */
struct scope_stack
{
  struct scope *bottom, *top, *last;
  size_t stopped_count; /* The open scopes, while the fibre is not current.  */
};

struct fibre
{
  struct index_key key; /* The number is the top of its machine stack.  */
  struct scope_stack stacks[METER_COUNT];
  struct scope_state *runner; /* The thread whose current fibre it is.  */
  struct thread *home;        /* The thread whose slots its scopes point to. */
  uint64_t stopped_at;        /* By CLOCK_MONOTONIC.  */
  bool is_threads_own;
  bool has_inherited;    /* Its outermost memory scopes are inherited.  */
  uintptr_t shares_seen; /* SHARES_CLOSED, when those were last checked.  */
  struct fibre *next, *next_unused;
  struct thread_start start; /* Of the thread that this is being handed to.  */
};

/* The end of a timer at which the clock is read.  */
enum edge
{
  EDGE_START,
  EDGE_STOP,
  EDGE_COUNT
};

/* A thread's time is CLOCK_MONOTONIC less what its timers have cost.  */
struct timekeeper
{
  uint64_t now;               /* At the last reading.  */
  uint64_t costs[EDGE_COUNT]; /* What each reading takes off.  */
  struct clock clock;
  uint64_t calibrated_at; /* The overhead at the last calibration.  */
};

/* Nanoseconds and overhead, or bytes and allocations.  */
struct reading
{
  uint64_t amount, extra;
};

/* A scope of a signal handler that found the thread busy.  */
struct detour
{
  uint64_t *slots;
  uintptr_t cookie;
  struct reading start;
};

enum
{
  DETOUR_LIMIT = 8
};

/* What a thread keeps for scopes.  Another thread may take the fibre from it,
   under the lock, once that has moved there.  */
struct scope_state
{
  struct extent window; /* Addresses that are on the current fibre's stack.  */
  struct fibre *fibre, *own_fibre;
  /* While scopes are being changed, the frame that is changing them.  */
  uintptr_t busy;
  struct thread_record *record;
  struct timekeeper time;
  struct thread *thread;
  struct index *nestings[METER_COUNT];
  /* The thread's own slots for those of other threads.  */
  struct index *adopted;
  uintptr_t last_abandoned; /* The cookie of a scope.  */
  /* The names of a timed call that was closed before it reached its callee. */
  uint64_t jumped_call;
  struct detour detours[DETOUR_LIMIT];
  size_t detour_count;
};

/* The calling thread's state.  Until it has one, this is one with an empty
   window and no scopes.  */
extern THREAD_LOCAL struct scope_state *this_state;

/* Begin to change the scopes of STATE.  Return false in a signal handler that
   has interrupted a change.  The test is by frame, so that a handler that
   never returns does not leave the thread busy for good.  */
ALWAYS_INLINE bool
claim (struct scope_state *state, uintptr_t frame)
{
  BARRIER ();
  if (state->busy > frame)
    return false;
  state->busy = frame;
  BARRIER ();
  return true;
}

ALWAYS_INLINE void
release (struct scope_state *state)
{
  BARRIER ();
  state->busy = 0;
  BARRIER ();
}

ALWAYS_INLINE struct scope_stack *
current_stack (const struct scope_state *state, enum meter meter)
{
  return &state->fibre->stacks[meter];
}

static inline size_t
open_count (const struct scope_stack *stack)
{
  return (size_t)(stack->top - stack->bottom);
}

#endif
