/* What the plugin passes to the routines, and makes room for.  The plugin
   computes sizes on the host, so no member's width depends on the machine.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_STATE_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_STATE_H

#include <stdint.h>

enum value_sign
{
  VALUE_UNSIGNED,
  VALUE_SIGNED
};

enum timer_place
{
  TIMER_IN_SCOPE,
  TIMER_AROUND_CALL
};

enum
{
  /* So many tasks and handlers can be inside timed calls at once.  */
  TASK_LIMIT = 16,
  NO_TASK = TASK_LIMIT
};

/* What a task and each of its calls know of the innermost open call.
   Addresses are cut to 32 bits.  */
struct innermost
{
  uint32_t stack;   /* Its stack pointer.  */
  uint32_t depth;   /* 1 for the outermost call, or 0 if none is open.  */
  uint32_t handler; /* See running_handler.  */
  /* The meter of the counter whose call is being timed, until the callee has
     entered a scope of the same counter.  */
  uint32_t awaited;
};

/* A task or an interrupt handler, while it is inside a timed call.  */
struct task
{
  uint64_t self_meter;
  uint64_t overhead; /* The time that its timers have taken.  */
  struct innermost innermost;
  uint32_t base;     /* The upper end of its outermost call's frame.  */
  uint32_t identity; /* See running_task.  */
  uint32_t serial;   /* Tells it from earlier users of this structure.  */
  uint32_t events;   /* Rises whenever one of its calls begins or ends.  */
  /* The task that it interrupts, if any, and the EVENTS of that one then.  */
  uint32_t host_events;
  uint8_t host;
  uint8_t may_be_host; /* It may just be deeper on the stack of that task.  */
};

/* For each task, the time that a counter or a family has been given.  */
struct meter
{
  uint64_t given[TASK_LIMIT];
  uint32_t open; /* A bit for each task that is inside one of its calls.  */
};

/* A timer keeps this in its function's frame.  Nothing else points to it, so a
   call can be abandoned.  */
struct timed_call
{
  uint64_t start, overhead;
  uint64_t self, counter, family; /* The meters at the start.  */
  struct innermost outer;
  uint32_t resets, setbacks, serial; /* At the start.  */
  uint8_t is_open, task;
  uint8_t was_counter_open, was_family_open;
};

/* What all timers share.  */
struct timer_state
{
  uint64_t last_reading;
  uint32_t setbacks; /* How often the clock has gone backwards.  */
  uint32_t serial;
  uint32_t open_tasks; /* A bit for each.  */
  uint32_t is_busy;
  struct task tasks[TASK_LIMIT];
};

#endif
