/* What the plugin passes to the routines, and makes room for.  */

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

/* A timer keeps this in its function's frame, so a call that is abandoned
   leaves nothing behind.  */
struct timed_call
{
  uint64_t epoch; /* The number of resets plus one, or 0 if it is not open.  */
  uint64_t start;
  uint64_t awaited;
  uint64_t self, counter, family; /* The meters at the start.  */
};

/* What all timers share.  */
struct timer_state
{
  uint64_t self_meter;
  /* The meter of the counter whose call is being timed, until the callee has
     entered a scope of the same counter.  */
  uint64_t awaited;
  uint64_t is_in_clock;
};

#endif
