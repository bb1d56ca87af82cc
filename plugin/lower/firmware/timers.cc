/* The routines at the two ends of a timed scope.  */

#include "plugin/lower/firmware/bodies.h"
#include "plugin/lower/firmware/interrupts.h"
#include "plugin/lower/firmware/unit.h"
#include "plugin/emit/synthesis.h"

namespace
{

/* What both ends of a timer work on.

   A meter holds the time that its scopes have been given so far: all scopes,
   those of one counter, or those of one family.  A scope that ends is given
   its duration, less what the meter has gained since it began.  That yields
   self time, and totals in which recursion counts once, without a stack.  */
struct scope
{
  enum shared_slot
  {
    SELF_METER,
    /* The meter of the counter whose call is being timed, until the function
       has entered a scope of the same counter.  */
    AWAITED,
    IS_IN_CLOCK,
    SHARED_SLOT_COUNT
  };

  explicit scope (function_writer &w)
      : slots (w.parameter (0)), cookie (w.parameter (1)),
        shared (shared_slots ("timers", SHARED_SLOT_COUNT)),
        meters ({ { SCOPE_TOTAL, w.parameter (2).at (0) },
                  { SCOPE_FAMILY, w.parameter (3).at (0) },
                  { SCOPE_SELF, shared.at (SELF_METER) } }),
        epoch (expression (epoch_slots ()).at (EPOCH_RESETS) + 1)
  {
  }

  /* The clock may itself call functions that are timed.  */
  expression
  read_clock (function_writer &w) const
  {
    w.set (shared.at (IS_IN_CLOCK), 1);

    const expression now = w.let (call_through (
        external_function (CLOCK_FUNCTION, false), uint64_type_node, {}));
    w.set (shared.at (IS_IN_CLOCK), 0);
    return now;
  }

  expression slots, cookie, shared;
  std::vector<std::pair<int, expression>> meters; /* With their slots.  */
  expression epoch;
};

}

void
write_enter (function_writer &w)
{
  const scope t (w);
  const expression counter = w.parameter (2).as (sizetype);
  const expression is_around_call = w.parameter (4);
  const expression awaited = t.shared.at (scope::AWAITED);
  const auto open = [&] {
    w.set (t.cookie.at (COOKIE_EPOCH), t.epoch);
    w.set (t.cookie.at (COOKIE_AWAITED), awaited);
    w.when (is_around_call, [&] { w.set (awaited, counter); });
    for (const auto &meter : t.meters)
      w.set (t.cookie.at (meter.first), meter.second);
    w.set (t.cookie.at (COOKIE_START), t.read_clock (w));
  };

  w.set (t.cookie.at (COOKIE_EPOCH), 0);
  with_interrupts_masked (w, [&] {
    w.when ((awaited == counter) & (is_around_call == 0),
            [&] { w.set (awaited, 0); },
            [&] {
              w.run (call_routine (
                  ROUTINE_BUMP, { t.slots.address_at (SCOPE_CALLS).value }));
              w.when (t.shared.at (scope::IS_IN_CLOCK) == 0, open);
            });
  });
}

/* A call that began before the last reset adds nothing.  */
void
write_leave (function_writer &w)
{
  const scope t (w);
  const expression epoch = w.let (t.cookie.at (COOKIE_EPOCH));
  const auto close = [&] {
    const expression end = t.read_clock (w);
    const expression start = t.cookie.at (COOKIE_START);
    const expression duration = w.let (wide (0));

    w.when (end > start, [&] { w.set (duration, end - start); });
    for (const auto &meter : t.meters)
      {
        const expression within
            = w.let (meter.second - t.cookie.at (meter.first));

        w.when (duration > within, [&] {
          w.add (meter.second, duration - within);
          w.add (t.slots.at (meter.first), duration - within);
        });
      }
    w.run (call_routine (ROUTINE_ADD_VALUE,
                         { t.slots.address_at (FIXED_TIMER_VALUES).value,
                           duration.value, expression (0).value }));
  };

  w.set (t.cookie.at (COOKIE_EPOCH), 0);
  with_interrupts_masked (w, [&] {
    w.when (epoch, [&] {
      w.set (t.shared.at (scope::AWAITED), t.cookie.at (COOKIE_AWAITED));
      w.when (epoch == t.epoch, close);
    });
  });
}
