/* Timed and memory scopes, which differ only in the meter that they read.

   A scope that was left by longjmp, or by a switch to another fibre, is
   closed as soon as that shows: at setjmp's return, when a scope outside it
   ends, or when a new one begins above it on the machine stack.  */

#include "runtime/services/services.h"

#include "abi/slot.h"
#include "runtime/index.h"
#include "runtime/memory.h"
#include "runtime/services/frames.h"
#include "runtime/services/histograms.h"
#include "runtime/services/requests.h"
#include "runtime/store.h"
#include "runtime/threads.h"

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))
#define BARRIER() __atomic_signal_fence (__ATOMIC_SEQ_CST)

enum
{
  FIRST_STACK_SIZE = 32,
  SIGNAL_SCOPE_LIMIT = 32
};

enum meter
{
  METER_TIME,
  METER_MEMORY
};

struct scope
{
  uint64_t *slots;
  /* The cookie, inverted unless the scope is the outermost of its family.  */
  uintptr_t tag;
  uintptr_t frame;
  /* For a timed call, the high half of its names, until the function has
     entered a scope of the same counter.  Otherwise zero.  */
  uint32_t awaited;
  uint64_t start; /* The meter's reading at the entry.  */
};

/* Set in the value of scopes_mark if a request is open.  */
#define MARK_IN_REQUEST (UINT32_C (1) << 31)

/* What a thread has open of one counter or family.  */
struct nesting
{
  struct index_key key;      /* The number is the hash of its name.  */
  const uint64_t *outermost; /* For a family, the slots of that scope.  */
  uintptr_t depth; /* For a counter, its scopes within their family's first. */
};

/* Stands in until the thread has a scope stack.  It is always marked busy, so
   the fast path never uses it.  */
static struct scope no_scope;
static struct scope_stack no_stack
    = { .bottom = &no_scope, .top = &no_scope, .busy = UINTPTR_MAX };

/* The thread's stack for each meter, once that is ready.  */
static THREAD_LOCAL struct scope_stack *ready_stacks[]
    = { &no_stack, &no_stack };

static struct scope_stack *
stack_of (enum meter meter)
{
  return meter == METER_TIME ? &this_thread->timers : &this_thread->allocators;
}

ALWAYS_INLINE uint64_t
read_meter (struct scope_stack *stack, enum meter meter)
{
  if (meter == METER_MEMORY)
    return slot_read (stack->meter);

  const uint64_t time = clock_read (&stack->clock),
                 last = slot_read (stack->meter);
  const uint64_t now = time > last ? time : last;
  slot_write (stack->meter, now);
  return now;
}

ALWAYS_INLINE struct nesting *
family_of (const uint64_t *slots)
{
  return slot_pointer (&slots[SCOPE_FAMILY_NESTING]);
}

static struct nesting *
counter_of (const uint64_t *slots)
{
  return slot_pointer (&slots[SCOPE_COUNTER_NESTING]);
}

static bool
has_cookie (const struct scope *scope, const void *cookie)
{
  return scope->tag == (uintptr_t)cookie || scope->tag == ~(uintptr_t)cookie;
}

/* Adding this stops a stopwatch at NOW; subtracting it starts one.  */
ALWAYS_INLINE uint64_t
stop_at (uint64_t now)
{
  return 2 * now - 1;
}

enum direction
{
  ENTERING = -1,
  LEAVING = 1
};

/* Whether another scope of the same counter is open around a scope.  */
enum rank
{
  INNER,
  OUTERMOST
};

/* Start or stop the stopwatches over allocations of TOP, a scope of STACK, and
   do the reverse for the scope around it.  */
ALWAYS_INLINE void
switch_allocations (const struct scope_stack *stack, const struct scope *top,
                    enum direction direction, enum rank rank)
{
  const uint64_t stop
      = (uint64_t)direction * stop_at (slot_read (stack->allocations));

  if (rank == OUTERMOST)
    watch_add (&top->slots[ALLOCATIONS_TOTAL], stop);
  watch_add (&top->slots[ALLOCATIONS_SELF], stop);
  watch_subtract (&top[-1].slots[ALLOCATIONS_SELF], stop);
}

/* Add STOP to the watches of TOP, and take it from that of the scope around.
   TOP is not the outermost of its family, and its counter has OTHERS open
   inside that one.  Return the rank of TOP.  */
static enum rank
switch_nested (const struct scope *top, uint64_t stop, uintptr_t others)
{
  uint64_t *slots = top->slots;
  const bool is_outermost
      = others == 0
        && counter_of (family_of (slots)->outermost) != counter_of (slots);

  if (is_outermost)
    watch_add (&slots[SCOPE_TOTAL], stop);
  watch_add (&slots[SCOPE_SELF], stop);
  watch_add (&top[-1].slots[SCOPE_SELF], -stop);
  return is_outermost ? OUTERMOST : INNER;
}

ALWAYS_INLINE void
pop_outermost (struct scope_stack *stack, uint64_t now)
{
  struct scope *top = stack->top;
  uint64_t *slots = top->slots;
  const uint64_t stop = stop_at (now);

  watch_add (&slots[SCOPE_SELF], stop);
  watch_add (&slots[SCOPE_TOTAL], stop);
  watch_add (&slots[SCOPE_FAMILY], stop);
  family_of (slots)->outermost = NULL;
  watch_subtract (&top[-1].slots[SCOPE_SELF], stop);
  stack->top = top - 1;
}

static void
pop (struct scope_stack *stack, uint64_t now)
{
  const struct scope *top = stack->top;
  struct nesting *counter = counter_of (top->slots);
  enum rank rank = OUTERMOST;

  if (counter->depth == 0)
    pop_outermost (stack, now);
  else
    {
      stack->top--;
      rank = switch_nested (top, stop_at (now), --counter->depth);
    }
  if (stack->allocations)
    switch_allocations (stack, top, LEAVING, rank);
}

/* A signal handler must never see a stale scope on top.  */
ALWAYS_INLINE void
set_top (struct scope_stack *stack, struct scope scope)
{
  struct scope *top = stack->top + 1;

  *top = scope;
  BARRIER ();
  stack->top = top;
}

/* The meter is read last, so that the scope does not measure this.  */
ALWAYS_INLINE void
push_outermost (struct scope_stack *stack, enum meter meter,
                struct nesting *family, struct scope scope)
{
  family->outermost = scope.slots;
  set_top (stack, scope);

  const uint64_t stop
      = stop_at (stack->top->start = read_meter (stack, meter));
  uint64_t *slots = stack->top->slots;
  watch_add (&stack->top[-1].slots[SCOPE_SELF], stop);
  watch_subtract (&slots[SCOPE_SELF], stop);
  watch_subtract (&slots[SCOPE_TOTAL], stop);
  watch_subtract (&slots[SCOPE_FAMILY], stop);
  if (meter == METER_MEMORY)
    switch_allocations (stack, stack->top, ENTERING, OUTERMOST);
}

static void
push (struct scope_stack *stack, enum meter meter, struct scope scope)
{
  if (!family_of (scope.slots)->outermost)
    push_outermost (stack, meter, family_of (scope.slots), scope);
  else
    {
      scope.tag = ~scope.tag;
      set_top (stack, scope);

      const enum rank rank = switch_nested (
          stack->top, -stop_at (stack->top->start = read_meter (stack, meter)),
          counter_of (scope.slots)->depth++);
      if (meter == METER_MEMORY)
        switch_allocations (stack, stack->top, ENTERING, rank);
    }
}

static void
pop_to (struct scope_stack *stack, const struct scope *survivor, uint64_t now)
{
  while (stack->top > survivor)
    pop (stack, now);
}

/* Close all scopes of STACK at the meter's last reading.  */
static void
close_all (struct scope_stack *stack)
{
  pop_to (stack, stack->bottom, slot_read (stack->meter));
  stack->busy = 0;
}

/* Make room for one more scope.  The bottom one is a sentinel whose slots
   nobody reads.  Needs the lock.  */
static bool
grow (struct scope_stack *stack)
{
  if (stack->top != stack->last)
    return true;

  const size_t count
      = stack->bottom ? (size_t)(stack->top - stack->bottom) + 1 : 0;
  const size_t capacity = 2 * count + FIRST_STACK_SIZE;
  struct scope *scopes = allocate_copy (stack->bottom, count * sizeof *scopes,
                                        capacity * sizeof *scopes);
  if (!scopes)
    return false;
  if (count == 0)
    {
      scopes->slots = allocate (ALLOCATIONS_SLOT_COUNT * sizeof (uint64_t));
      scopes->frame = UINTPTR_MAX;
      if (!scopes->slots)
        return false;
    }
  stack->bottom = scopes;
  stack->top = count == 0 ? scopes : &scopes[count - 1];
  stack->last = &scopes[capacity - 1];
  return true;
}

/* Point SLOT at the nesting of NAME.  Needs the lock.  */
static bool
bind_nesting (struct scope_stack *stack, uint64_t *slot, uint64_t name)
{
  struct nesting *nesting = index_find (stack->nestings, NULL, name);

  if (!nesting)
    {
      if (!(nesting = allocate (sizeof *nesting)))
        return false;
      nesting->key.number = name;
      if (!index_add (&stack->nestings, nesting, index_hash_key))
        return false;
    }
  slot_write (slot, (uintptr_t)nesting);
  return true;
}

static bool
prepare (enum meter meter, uint64_t *slots, uint64_t names)
{
  struct scope_stack *stack = stack_of (meter);
  struct guard guard;

  if (stack->top == stack->last || !family_of (slots))
    {
      if (!this_process || !guard_enter (&guard))
        return false;
      const bool is_ready
          = store_holds (slots) && grow (stack)
            && bind_nesting (stack, &slots[SCOPE_COUNTER_NESTING], names)
            && bind_nesting (stack, &slots[SCOPE_FAMILY_NESTING],
                             (uint32_t)names);
      guard_leave (&guard);
      if (!is_ready)
        {
          store_flag (PROCESS_EVENTS_LOST);
          return false;
        }
    }
  stack->meter = meter == METER_TIME ? &this_thread->meters->clock
                                     : &this_thread->meters->heap_bytes;
  stack->allocations
      = meter == METER_TIME ? NULL : &this_thread->meters->allocations;
  stack->close = close_all;
  ready_stacks[meter] = stack;
  return true;
}

static bool
is_on_signal_stack (void)
{
  stack_t current;
  return sigaltstack (NULL, &current) == 0 && (current.ss_flags & SS_ONSTACK);
}

/* Close the scopes that cannot still be open if a new one begins with this
   COOKIE and FRAME.  Scopes inlined into one function share their frame.  */
static void
close_abandoned (struct scope_stack *stack, enum meter meter,
                 const void *cookie, uintptr_t frame)
{
  const struct scope *survivor = stack->top;

  for (const struct scope *scope = stack->top; scope->frame <= frame; scope--)
    if (frame_was_left (scope->frame, scope->tag, frame)
        || has_cookie (scope, cookie))
      survivor = scope - 1;
  if (survivor != stack->top && !is_on_signal_stack ())
    pop_to (stack, survivor, read_meter (stack, meter));
}

/* A signal handler that finds the stack half changed counts its call and
   leaves its cost to the scope around it.  The test is by frame, so that a
   handler that never returns does not leave the stack busy for good.  */
ALWAYS_INLINE bool
claim (struct scope_stack *stack, uintptr_t frame)
{
  BARRIER ();
  if (stack->busy > frame)
    return false;
  stack->busy = frame;
  BARRIER ();
  return true;
}

ALWAYS_INLINE void
release (struct scope_stack *stack)
{
  BARRIER ();
  stack->busy = 0;
  BARRIER ();
}

/* Where a scope is opened: in the code that it measures, or around a call.  */
enum placement
{
  IN_BODY,
  AROUND_CALL
};

ALWAYS_INLINE struct scope
new_scope (uint64_t *slots, const void *cookie, uint64_t names,
           uintptr_t frame, enum placement placement)
{
  return (struct scope){ .slots = slots,
                         .tag = (uintptr_t)cookie,
                         .frame = frame,
                         .awaited = placement == AROUND_CALL
                                        ? (uint32_t)(names >> 32)
                                        : 0 };
}

/* Return true if the top scope times the call that is now being entered.  */
ALWAYS_INLINE bool
is_awaited (const struct scope_stack *stack, enum meter meter, uint64_t names,
            enum placement placement)
{
  return meter == METER_TIME && placement != AROUND_CALL
         && stack->top->awaited == (uint32_t)(names >> 32);
}

static __attribute__ ((noinline)) void
enter_slowly (uint64_t *slots, const void *cookie, uint64_t names,
              uintptr_t frame, enum meter meter, enum placement placement)
{
  if (!this_thread || !claim (stack_of (meter), frame))
    {
      slot_add (&slots[SCOPE_CALLS], 1);
      return;
    }

  struct scope_stack *stack = stack_of (meter);
  const bool is_ready = prepare (meter, slots, names);
  if (is_ready)
    close_abandoned (stack, meter, cookie, frame);
  if (is_ready && is_awaited (stack, meter, names, placement))
    stack->top->awaited = 0;
  else
    {
      slot_add (&slots[SCOPE_CALLS], 1);
      if (is_ready)
        push (stack, meter,
              new_scope (slots, cookie, names, frame, placement));
    }
  release (stack);
}

/* The usual scope is the outermost of its family, in a frame of its own.  */
ALWAYS_INLINE void
enter (enum meter meter, enum placement placement, uint64_t *slots,
       const void *cookie, uint64_t names)
{
  uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa ();
  struct scope_stack *stack = ready_stacks[meter];

  if (meter == METER_MEMORY && open_request.cookie
      && frame_was_left (open_request.frame, open_request.cookie, frame))
    request_close ();
  if (claim (stack, frame))
    {
      struct nesting *nesting = family_of (slots);
      if (__builtin_expect (
              nesting && !nesting->outermost && stack->top != stack->last
                  && stack->top->frame > frame
                  && !is_awaited (stack, meter, names, placement),
              1))
        {
          slot_add (&slots[SCOPE_CALLS], 1);
          push_outermost (stack, meter, nesting,
                          new_scope (slots, cookie, names, frame, placement));
          release (stack);
          return;
        }
      release (stack);
    }
  enter_slowly (slots, cookie, names, frame, meter, placement);
}

/* Record that SCOPE has come to its end at NOW.  One that was left in some
   other way has no duration that is known.  */
ALWAYS_INLINE void
add_duration (const struct scope *scope, uint64_t now)
{
  uint64_t *values = &scope->slots[TIMER_VALUES];
  const uint64_t duration = now - scope->start;

  if (!histogram_add_quickly (values, duration, UNSIGNED_VALUE))
    histogram_add_slowly (values, duration, UNSIGNED_VALUE, scope->slots);
}

/* Close the scope with this COOKIE, if it is open, and all within it.  */
static __attribute__ ((noinline)) void
leave_slowly (const void *cookie, uintptr_t frame, enum meter meter)
{
  struct scope_stack *stack = ready_stacks[meter];

  if (!claim (stack, frame))
    return;
  for (const struct scope *scope = stack->top; scope > stack->bottom; scope--)
    if (has_cookie (scope, cookie))
      {
        const uint64_t now = read_meter (stack, meter);

        pop_to (stack, scope - 1, now);
        if (meter == METER_TIME)
          add_duration (scope, now);
        break;
      }
    /* Outer scopes have higher frames, so the cookie cannot be further out.
       Only a few, left by a handler on a signal stack, may be out of order. */
    else if (stack->top - scope > SIGNAL_SCOPE_LIMIT && scope->frame > frame
             && scope->frame > (uintptr_t)cookie)
      break;
  release (stack);
}

/* Close the scope with this COOKIE.  If it is on top, this cannot be a signal
   handler that interrupted a change to the stack, so it need not claim that.
 */
ALWAYS_INLINE void
leave (enum meter meter, const void *cookie)
{
  struct scope_stack *stack = ready_stacks[meter];

  if (__builtin_expect (stack->top->tag != (uintptr_t)cookie, 0))
    leave_slowly (cookie, (uintptr_t)__builtin_dwarf_cfa (), meter);
  else
    {
      stack->busy = (uintptr_t)__builtin_dwarf_cfa ();
      BARRIER ();
      if (meter == METER_MEMORY)
        switch_allocations (stack, stack->top, LEAVING, OUTERMOST);

      const uint64_t now = read_meter (stack, meter);
      pop_outermost (stack, now);
      if (meter == METER_TIME)
        add_duration (stack->top + 1, now);
      release (stack);
    }
}

static uint32_t
open_count (enum meter meter)
{
  const struct scope_stack *stack = ready_stacks[meter];
  return (uint32_t)(stack->top - stack->bottom);
}

void
scopes_forked (void)
{
  ready_stacks[METER_TIME] = ready_stacks[METER_MEMORY] = &no_stack;
}

void
scopes_enter_timer (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_TIME, IN_BODY, slots, cookie, names);
}

void
scopes_enter_call (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_TIME, AROUND_CALL, slots, cookie, names);
}

void
scopes_enter_memory (uint64_t *slots, const void *cookie, uint64_t names)
{
  enter (METER_MEMORY, IN_BODY, slots, cookie, names);
}

void
scopes_enter_request (const void *cookie, uint64_t count, uint64_t size)
{
  request_open ((struct request){ .cookie = (uintptr_t)cookie,
                                  .frame = (uintptr_t)__builtin_dwarf_cfa (),
                                  .scope_count = open_count (METER_MEMORY) },
                count, size);
}

void
scopes_leave_time (const void *cookie)
{
  leave (METER_TIME, cookie);
}

void
scopes_leave_memory (const void *cookie)
{
  leave (METER_MEMORY, cookie);
  if (open_request.cookie
      && open_count (METER_MEMORY) < open_request.scope_count)
    request_close ();
}

uint64_t
scopes_mark (void)
{
  return (uint64_t)open_count (METER_TIME) << 32 | open_count (METER_MEMORY)
         | (open_request.cookie ? MARK_IN_REQUEST : 0);
}

static void
unwind (enum meter meter, uint32_t kept, uintptr_t frame)
{
  struct scope_stack *stack = ready_stacks[meter];

  if (!claim (stack, frame))
    return;
  if (open_count (meter) > kept)
    pop_to (stack, &stack->bottom[kept], read_meter (stack, meter));
  release (stack);
}

void
scopes_end_thread (void)
{
  unwind (METER_TIME, 0, (uintptr_t)__builtin_dwarf_cfa ());
}

void
scopes_unwind (uint64_t mark)
{
  const uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa ();

  unwind (METER_TIME, (uint32_t)(mark >> 32), frame);
  unwind (METER_MEMORY, (uint32_t)mark & ~MARK_IN_REQUEST, frame);
  if (open_request.cookie && !(mark & MARK_IN_REQUEST))
    request_close ();
}
