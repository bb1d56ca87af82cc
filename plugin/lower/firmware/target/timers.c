/* The routines at the two ends of a timed scope.

   A meter holds the time that one task's scopes have been given so far: all
   scopes, those of one counter, or those of one family.  A scope that ends is
   given its duration, less what the meter has gained since it began.  That
   yields self time, and totals in which recursion counts once, without a
   stack.

   Within another timed call, each routine reads the clock at both its ends.
   The time between is overhead, which the calls around it leave out.  */

#include "plugin/lower/firmware/target/tasks.h"

HELPER (uint64_t, read_clock, (void))
{
  const uint64_t now = program_clock ();

  timers.setbacks += now < timers.last_reading;
  timers.last_reading = now;
  return now;
}

/* Claim the shared state, or return 0.  It is taken if the clock has called a
   timed function, or if masking could not keep an interrupt out.  */
INLINE int
claim_timers (void)
{
  if (timers.is_busy)
    return 0;
  timers.is_busy = 1;
  __atomic_signal_fence (__ATOMIC_SEQ_CST);
  return 1;
}

INLINE void
release_timers (void)
{
  __atomic_signal_fence (__ATOMIC_SEQ_CST);
  timers.is_busy = 0;
}

/* An assignment could call memcpy.  */
INLINE void
copy_innermost (volatile struct innermost *to, const struct innermost *from)
{
  to->stack = from->stack;
  to->depth = from->depth;
  to->handler = from->handler;
  to->awaited = from->awaited;
}

/* Set the bit of TASK in METER to IS_OPEN, and return what it was.  */
INLINE uint8_t
swap_open (struct meter *meter, unsigned task, unsigned is_open)
{
  const uint8_t was_open = meter->open >> task & 1;

  meter->open ^= (uint32_t)(was_open ^ is_open) << task;
  return was_open;
}

/* Make CALL, at ORIGIN, the innermost of its task.  */
INLINE void
push_call (struct timed_call *call, const struct origin *origin,
           struct meter *counter, struct meter *family)
{
  struct task *task = &timers.tasks[call->task];

  copy_innermost (&call->outer, &task->innermost);
  task->innermost.stack = origin->stack;
  task->innermost.depth++;
  task->innermost.handler = origin->handler;
  task->events++;
  call->serial = task->serial;
  call->self = task->self_meter;
  call->counter = counter->given[call->task];
  call->family = family->given[call->task];
  call->was_family_open = swap_open (family, call->task, 1);
  call->was_counter_open = family == counter
                               ? call->was_family_open
                               : swap_open (counter, call->task, 1);
}

INLINE void
begin_call (volatile uint64_t *slots, struct timed_call *call,
            const struct origin *origin, struct meter *counter,
            struct meter *family, enum timer_place place)
{
  const int is_within = timers.open_tasks != 0;
  const uint64_t arrival = is_within ? read_clock () : 0;
  const uint32_t name = (uint32_t)(uintptr_t)counter;

  call->task = (uint8_t)find_task (origin);

  struct task *task = call->task == NO_TASK ? 0 : &timers.tasks[call->task];
  if (task && task->innermost.awaited == name && place == TIMER_IN_SCOPE)
    task->innermost.awaited = 0;
  else
    {
      bump (&slots[SCOPE_CALLS]);
      call->is_open = 1;
      call->resets = (uint32_t)epochs[EPOCH_RESETS];
      if (task)
        push_call (call, origin, counter, family);
      if (task && place == TIMER_AROUND_CALL)
        task->innermost.awaited = name;
    }
  call->start = read_clock ();
  call->setbacks = timers.setbacks;
  if (task && is_within)
    task->overhead += call->start - arrival;
  call->overhead = task ? task->overhead : 0;
}

void
enter (volatile uint64_t *slots, struct timed_call *call,
       struct meter *counter, struct meter *family, void *frame_base,
       unsigned place)
{
  const uintptr_t state = mask_interrupts ();
  const struct origin origin
      = { .stack = (uint32_t)(uintptr_t)__builtin_dwarf_cfa (),
          .base = (uint32_t)(uintptr_t)frame_base,
          .identity = running_task (state),
          .handler = running_handler (state) };

  call->is_open = 0;
  if (claim_timers ())
    {
      begin_call (slots, call, &origin, counter, family, place);
      release_timers ();
    }
  else
    bump (&slots[SCOPE_CALLS]);
  restore_interrupts (state);
}

/* Return DURATION less what METER has gained since START, and add it there. */
HELPER (uint64_t, give, (uint64_t * meter, uint64_t start, uint64_t duration))
{
  const uint64_t within = *meter - start;
  const uint64_t share = duration > within ? duration - within : 0;

  *meter += share;
  return share;
}

/* Return the task of CALL.  Return null if it has none, or if a call that was
   taken to be around it has ended first.  */
INLINE struct task *
task_of (const struct timed_call *call)
{
  struct task *task = &timers.tasks[call->task];

  return call->task != NO_TASK && task->serial == call->serial
                 && task->innermost.depth > call->outer.depth
             ? task
             : 0;
}

/* Add CALL, which lasted DURATION, to SLOTS.  TASK may be null.  */
INLINE void
add_call (volatile uint64_t *slots, const struct timed_call *call,
          struct task *task, struct meter *counter, struct meter *family,
          uint64_t duration)
{
  uint64_t total = duration, self = duration, in_family = duration;

  if (task)
    {
      total = give (&counter->given[call->task], call->counter, duration);
      in_family = family == counter ? total
                                    : give (&family->given[call->task],
                                            call->family, duration);
      self = give (&task->self_meter, call->self, duration);
      if (!call->was_counter_open)
        slots[TASK_TIMER_OVERHEAD] += task->overhead - call->overhead;
    }
  if (!task
      || (task->may_be_host && host_of (task)
          && family->open >> task->host & 1))
    slots[TASK_TIMER_DOUBTS]++;
  slots[SCOPE_TOTAL] += total;
  slots[SCOPE_FAMILY] += in_family;
  slots[SCOPE_SELF] += self;
  add_value (&slots[TASK_TIMER_VALUES], duration, VALUE_UNSIGNED);
}

/* Take CALL off its TASK.  It lasted DURATION, until END.  */
INLINE void
pop_call (const struct timed_call *call, struct task *task, uint64_t duration,
          uint64_t end)
{
  copy_innermost (&task->innermost, &call->outer);
  task->events++;
  if (call->outer.depth > 0)
    {
      task->overhead += read_clock () - end;
      return;
    }
  timers.open_tasks &= ~(UINT32_C (1) << call->task);

  struct task *host = host_of (task);
  if (host)
    {
      host->self_meter += duration;
      host->overhead += task->overhead + (read_clock () - end);
    }
}

INLINE void
end_call (volatile uint64_t *slots, const struct timed_call *call,
          struct meter *counter, struct meter *family)
{
  const uint64_t end = read_clock ();
  struct task *task = task_of (call);
  const uint64_t duration
      = end - call->start - (task ? task->overhead - call->overhead : 0);

  /* A call that began before the last reset adds nothing.  */
  if (call->resets == (uint32_t)epochs[EPOCH_RESETS])
    {
      if (call->setbacks == timers.setbacks)
        add_call (slots, call, task, counter, family, duration);
      else
        slots[TASK_TIMER_SETBACKS]++;
    }
  if (task)
    {
      swap_open (counter, call->task, call->was_counter_open);
      swap_open (family, call->task, call->was_family_open);
      pop_call (call, task, duration, end);
    }
}

void
leave (volatile uint64_t *slots, struct timed_call *call,
       struct meter *counter, struct meter *family)
{
  const uintptr_t state = mask_interrupts ();

  if (call->is_open && claim_timers ())
    {
      end_call (slots, call, counter, family);
      release_timers ();
    }
  call->is_open = 0;
  restore_interrupts (state);
}
