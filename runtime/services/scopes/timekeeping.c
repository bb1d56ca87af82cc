/* Finding out what timers cost, by timing empty ones.

   An empty scope measures the cost between its two readings, which each stop
   takes off.  Each start takes off the rest of the cost of a scope.  Both
   depend on the speed of the processor, so they are measured again as a busy
   thread goes on.  */

#include "runtime/services/scopes/timekeeping.h"

#include <string.h>

#include "abi/clock.h"
#include "runtime/services/scopes/watches.h"
#include "runtime/services/services.h"

enum
{
  BATCHES = 5,
  BATCH_SIZE = 16,
  /* In nanoseconds of overhead, so that calibrating adds some 0.2%.  */
  CALIBRATION_INTERVAL = 4000000
};

/* How the clock is being read.  */
enum source
{
  SOURCE_KERNEL,
  SOURCE_COUNTER,
  SOURCE_COUNT
};

/* The latest costs that any thread has measured, or zeros.  */
static uint64_t known_costs[SOURCE_COUNT][EDGE_COUNT];

/* A thread with one timer, in which to measure.  Needs the lock.  */
static struct
{
  struct scope_state state;
  struct thread_record record;
  struct fibre fibre;
  struct scope scopes[2];
  struct nesting nesting;
  uint64_t slots[TIMER_SLOT_COUNT], sentinel_slots[TIMER_SLOT_COUNT];
  uint64_t *octaves[OCTAVE_LIMIT], counts[OCTAVE_PARTS];
} bench;

static void
set_up_bench (const struct clock *clock)
{
  struct scope *scopes = bench.scopes;

  memset (&bench, 0, sizeof bench);
  for (size_t i = 0; i < OCTAVE_LIMIT; i++)
    bench.octaves[i] = bench.counts;
  bench.slots[TIMER_VALUES + VALUES_DIRECTORY] = (uintptr_t)bench.octaves;
  bench.slots[SCOPE_FAMILY_NESTING] = (uintptr_t)&bench.nesting;
  *scopes
      = (struct scope){ .slots = bench.sentinel_slots, .frame = UINTPTR_MAX };
  bench.fibre.stacks[METER_TIME] = (struct scope_stack){ .bottom = scopes,
                                                         .top = scopes,
                                                         .last = &scopes[1] };
  bench.state.window.size = UINTPTR_MAX;
  bench.state.fibre = &bench.fibre;
  bench.state.record = &bench.record;
  bench.state.time.clock = *clock;
}

/* Insert VALUE among the COUNT that are SORTED.  */
static void
insert_sorted (uint64_t *sorted, size_t count, uint64_t value)
{
  for (; count > 0 && sorted[count - 1] > value; count--)
    sorted[count] = sorted[count - 1];
  sorted[count] = value;
}

/* Set COSTS to the medians of some batches, which passes over one that was
   cold or interrupted.  Needs the lock.  */
static void
calibrate (const struct clock *clock, uint64_t *costs)
{
  /* Counted code calls through pointers too.  */
  __typeof__ (scopes_enter_timer) *volatile enter = scopes_enter_timer;
  __typeof__ (scopes_leave_time) *volatile leave = scopes_leave_time;
  struct scope_state *const state = this_state;
  uint64_t sums[EDGE_COUNT][BATCHES];

  set_up_bench (clock);
  this_state = &bench.state;
  for (size_t batch = 0; batch < BATCHES; batch++)
    {
      const uint64_t start = bench.state.time.now;

      bench.slots[SCOPE_TOTAL] = 0;
      for (size_t i = 0; i < BATCH_SIZE; i++)
        {
          enter (bench.slots, &bench, 0);
          leave (&bench);
        }

      const uint64_t inside = bench.slots[SCOPE_TOTAL] / 2;
      insert_sorted (sums[EDGE_STOP], batch, inside);
      insert_sorted (sums[EDGE_START], batch,
                     bench.state.time.now - start - inside);
    }
  this_state = state;
  for (enum edge edge = 0; edge < EDGE_COUNT; edge++)
    slot_write (&costs[edge],
                (sums[edge][BATCHES / 2] + BATCH_SIZE / 2) / BATCH_SIZE);
}

uint64_t
time_read_slowly (struct scope_state *state, enum edge edge)
{
  struct timekeeper *time = &state->time;
  const uint64_t now
      = time_advance (state, clock_set (&time->clock), time->costs[edge]);
  uint64_t *costs
      = known_costs[time->clock.reach != 0 ? SOURCE_COUNTER : SOURCE_KERNEL];
  struct guard guard;

  if (state == &bench.state || !clock_is_real ())
    return now;
  if ((slot_read (&costs[EDGE_STOP]) == 0
       || (int64_t)(state->record->overhead - time->calibrated_at)
              > CALIBRATION_INTERVAL)
      && guard_enter (&guard))
    {
      calibrate (&time->clock, costs);
      guard_leave (&guard);
      time_resume (state);
      time->calibrated_at = state->record->overhead;
    }
  for (enum edge i = 0; i < EDGE_COUNT; i++)
    time->costs[i] = slot_read (&costs[i]);
  return now;
}

void
time_pause (struct scope_state *state)
{
  time_advance (state, nanoseconds (CLOCK_MONOTONIC), 0);
}

void
time_resume (struct scope_state *state)
{
  if (clock_is_real ())
    {
      const uint64_t real = nanoseconds (CLOCK_MONOTONIC);

      time_advance (state, real, real - state->record->meters.clock);
    }
}
