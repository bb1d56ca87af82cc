/* The services of standby.  */

#include "runtime/services/services.h"

#include "runtime/switches.h"

void
serve_add_switches (struct module *module, const struct unit *unit,
                    uint8_t **states, size_t count)
{
  struct guard guard;

  if (guard_enter (&guard))
    {
      switches_add (module, unit, states, count);
      guard_leave (&guard);
    }
}

void
serve_switch (const char *globs, uint64_t is_on)
{
  struct guard guard;

  if (globs && guard_enter (&guard))
    {
      switches_set (globs, is_on ? POSITION_ON : POSITION_OFF);
      guard_leave (&guard);
    }
}
