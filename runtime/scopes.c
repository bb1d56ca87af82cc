/* Timed and memory scopes, which differ only in the meter that they read.

   A scope that was left by longjmp, or by a switch to another fibre, is
   closed as soon as that shows: at setjmp's return, when a scope outside it
   ends, or when a new one begins above it on the machine stack.  */

#include "scopes.h"

#include "slot.h"
#include "store.h"
#include "threads.h"

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))
#define BARRIER() __atomic_signal_fence (__ATOMIC_SEQ_CST)

enum
{
  FIRST_STACK_SIZE = 32,
  NESTING_BUCKETS = 1024
};

enum meter
{
  METER_TIME,
  METER_MEMORY
};

struct scope
{
  uint64_t *slots;
  const void *cookie;
  uintptr_t frame;
};

/* How many scopes of one counter or family a thread has open.  */
struct nesting
{
  uintptr_t depth;
  uint64_t name;
  struct nesting *next;
};

ALWAYS_INLINE struct scope_stack *
stack_of (struct thread *thread, enum meter meter)
{
  return meter == METER_TIME ? &thread->timers : &thread->allocators;
}

ALWAYS_INLINE uint64_t
read_meter (struct thread *thread, enum meter meter)
{
  if (meter == METER_MEMORY)
    return slot_read (&thread->meters->heap_bytes);

  const uint64_t now = nanoseconds (CLOCK_MONOTONIC);
  slot_write (&thread->meters->clock, now);
  return now;
}

ALWAYS_INLINE uintptr_t *
depth_in (const uint64_t *slot)
{
  return &((struct nesting *)slot_pointer (slot))->depth;
}

/* Adding this stops a stopwatch at NOW; subtracting it starts one.  */
ALWAYS_INLINE uint64_t
stop_at (uint64_t now)
{
  return 2 * now - 1;
}

ALWAYS_INLINE void
pop (struct scope_stack *stack, uint64_t now)
{
  uint64_t *slots = stack->top->slots;
  const uint64_t stop = stop_at (now);

  stack->top--;
  slot_add (&slots[SCOPE_SELF], stop);
  if (--*depth_in (&slots[SCOPE_COUNTER_DEPTH]) == 0)
    slot_add (&slots[SCOPE_TOTAL], stop);
  if (--*depth_in (&slots[SCOPE_FAMILY_DEPTH]) == 0)
    slot_add (&slots[SCOPE_FAMILY], stop);
  slot_add (&stack->top->slots[SCOPE_SELF], -stop);
}

ALWAYS_INLINE void
push (struct scope_stack *stack, struct scope scope, uint64_t now)
{
  uint64_t *slots = scope.slots;
  const uint64_t stop = stop_at (now);

  slot_add (&stack->top->slots[SCOPE_SELF], stop);
  slot_add (&slots[SCOPE_SELF], -stop);
  if (++*depth_in (&slots[SCOPE_COUNTER_DEPTH]) == 1)
    slot_add (&slots[SCOPE_TOTAL], -stop);
  if (++*depth_in (&slots[SCOPE_FAMILY_DEPTH]) == 1)
    slot_add (&slots[SCOPE_FAMILY], -stop);
  *++stack->top = scope;
}

static void
pop_to (struct scope_stack *stack, const struct scope *survivor, uint64_t now)
{
  while (stack->top > survivor)
    pop (stack, now);
}

void
scopes_close (struct scope_stack *stack, uint64_t now)
{
  pop_to (stack, stack->bottom, now);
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
      scopes->slots = allocate (SCOPE_SLOT_COUNT * sizeof (uint64_t));
      scopes->frame = UINTPTR_MAX;
      stack->nestings = allocate (NESTING_BUCKETS * sizeof (struct nesting *));
      if (!scopes->slots || !stack->nestings)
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
  struct nesting **link = &stack->nestings[name % NESTING_BUCKETS];

  while (*link && (*link)->name != name)
    link = &(*link)->next;
  if (!*link && !(*link = allocate (sizeof **link)))
    return false;
  (*link)->name = name;
  slot_write (slot, (uintptr_t)*link);
  return true;
}

static __attribute__ ((noinline, cold)) bool
prepare (struct scope_stack *stack, uint64_t *slots, uint64_t counter,
         uint64_t family)
{
  struct guard guard;
  bool is_ready = false;

  if (this_process && guard_enter (&guard))
    {
      is_ready = thread_find_slab (slots) && grow (stack)
                 && bind_nesting (stack, &slots[SCOPE_FAMILY_DEPTH], family)
                 && bind_nesting (stack, &slots[SCOPE_COUNTER_DEPTH], counter);
      if (!is_ready)
        store_flag (PROCESS_EVENTS_LOST);
      guard_leave (&guard);
    }
  return is_ready;
}

static bool
is_on_signal_stack (void)
{
  stack_t current;
  return sigaltstack (NULL, &current) == 0 && (current.ss_flags & SS_ONSTACK);
}

/* Close the scopes that cannot still be open if a new one begins with this
   COOKIE and FRAME.  Scopes inlined into one function share their frame.  */
static __attribute__ ((noinline)) void
close_abandoned (struct thread *thread, enum meter meter, const void *cookie,
                 uintptr_t frame)
{
  struct scope_stack *stack = stack_of (thread, meter);
  const struct scope *survivor = stack->top;

  for (const struct scope *scope = stack->top; scope->frame <= frame; scope--)
    if (scope->frame < frame || scope->cookie == cookie)
      survivor = scope - 1;
  if (survivor != stack->top && !is_on_signal_stack ())
    pop_to (stack, survivor, read_meter (thread, meter));
}

/* A signal handler that finds the stack half changed counts its call and
   leaves its cost to the scope around it.  The test is by frame, so that a
   handler that never returns does not leave the stack busy for good.  */
ALWAYS_INLINE bool
claim (struct scope_stack *stack, uintptr_t frame)
{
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
}

ALWAYS_INLINE void
enter (enum meter meter, uint64_t *slots, const void *cookie, uint64_t counter,
       uint64_t family)
{
  const uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa ();
  struct thread *thread = this_thread;

  slot_add (&slots[SCOPE_CALLS], 1);
  if (!thread)
    return;

  struct scope_stack *stack = stack_of (thread, meter);
  if (!claim (stack, frame))
    return;
  if ((stack->top != stack->last && slot_read (&slots[SCOPE_COUNTER_DEPTH]))
      || prepare (stack, slots, counter, family))
    {
      if (stack->top->frame <= frame)
        close_abandoned (thread, meter, cookie, frame);
      push (stack, (struct scope){ slots, cookie, frame },
            read_meter (thread, meter));
    }
  release (stack);
}

/* Close the scope with this COOKIE, if it is open, and all within it.  */
static __attribute__ ((noinline, cold)) void
close_buried (struct scope_stack *stack, const void *cookie, uint64_t now)
{
  for (const struct scope *scope = stack->top; scope > stack->bottom; scope--)
    if (scope->cookie == cookie)
      {
        pop_to (stack, scope - 1, now);
        return;
      }
}

ALWAYS_INLINE void
leave (enum meter meter, const void *cookie)
{
  struct thread *thread = this_thread;

  if (!thread)
    return;

  struct scope_stack *stack = stack_of (thread, meter);
  if (!stack->top || !claim (stack, (uintptr_t)__builtin_dwarf_cfa ()))
    return;

  const uint64_t now = read_meter (thread, meter);
  if (stack->top->cookie == cookie)
    pop (stack, now);
  else
    close_buried (stack, cookie, now);
  release (stack);
}

void
scopes_enter_time (uint64_t *slots, const void *cookie, uint64_t counter,
                   uint64_t family)
{
  enter (METER_TIME, slots, cookie, counter, family);
}

void
scopes_enter_memory (uint64_t *slots, const void *cookie, uint64_t counter,
                     uint64_t family)
{
  enter (METER_MEMORY, slots, cookie, counter, family);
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
}

static uint32_t
open_count (const struct scope_stack *stack)
{
  return stack->top ? (uint32_t)(stack->top - stack->bottom) : 0;
}

uint64_t
scopes_mark (void)
{
  const struct thread *thread = this_thread;
  return thread ? (uint64_t)open_count (&thread->timers) << 32
                      | open_count (&thread->allocators)
                : 0;
}

static void
unwind (enum meter meter, uint32_t kept, uintptr_t frame)
{
  struct scope_stack *stack = stack_of (this_thread, meter);

  if (!claim (stack, frame))
    return;
  if (open_count (stack) > kept)
    pop_to (stack, &stack->bottom[kept], read_meter (this_thread, meter));
  release (stack);
}

void
scopes_unwind (uint64_t mark)
{
  const uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa ();

  if (this_thread)
    {
      unwind (METER_TIME, (uint32_t)(mark >> 32), frame);
      unwind (METER_MEMORY, (uint32_t)mark, frame);
    }
}
