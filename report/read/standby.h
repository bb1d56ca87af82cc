/* What a report makes of counters that were not on all the time.  */

#ifndef DYNCOUNT_REPORT_READ_STANDBY_H
#define DYNCOUNT_REPORT_READ_STANDBY_H

#include "report/read/snapshot.h"
#include "report/read/unit-rows.h"

/* Return false if the COUNTER of SOURCE is on standby, and has never been on.
 */
bool counter_was_on (const struct snapshot_unit *source, uint32_t counter);

/* The same for SITE, which UNIT reads.  Note a counter that has been both on
   and off, in this store or in those before.  */
bool site_was_on (struct unit_reader *unit, const struct snapshot_unit *source,
                  const struct table_site *site);

/* Return true if COUNTER, which has no site, would be on standby if it had. */
static inline bool
is_idle_standby (const struct table_counter *counter)
{
  return (counter->flags & COUNTER_STANDBY) && counter->group < GROUP_LIMIT
         && group_table[counter->group].sum != FIGURE_NONE;
}

/* Return true if the data files of REPORT have a counter of this GROUP and
   interned NAME on standby, and it was never on.  */
bool counter_stayed_off (const struct report *report, enum group group,
                         const char *name);

#endif
