/* Switching the counters of a unit on standby, from inside or outside.  */

#ifndef DYNCOUNT_REPORT_READ_SWITCHES_H
#define DYNCOUNT_REPORT_READ_SWITCHES_H

#include "abi/store.h"
#include "report/read/table-check.h"

/* Return true if SITE, of TABLE, runs only while its counter is on.  */
bool is_on_standby (const struct table_parts *table,
                    const struct table_site *site);

/* What switching has found, in rising order.  */
enum switch_outcome
{
  OUTCOME_UNMATCHED,
  OUTCOME_UNCHANGED,
  OUTCOME_CHANGED
};

/* Give STATE the bits SWITCH_IS_ON and SWITCH_BY_COMMAND of WANTED.  */
enum switch_outcome set_switch (uint8_t *state, unsigned wanted);

/* Do so for the counters of TABLE that GLOB matches, whose switch_states are
   at STATES.  */
enum switch_outcome switch_counters (const struct table_parts *table,
                                     uint8_t *states, const char *glob,
                                     unsigned wanted);

enum
{
  GLOB_SIZE_LIMIT = 512
};

/* Copy the next of the globs at *LIST, which commas part, to GLOB.  Return
   false if there is none.  One that is too long comes out empty.  */
bool next_glob (const char **list, char glob[GLOB_SIZE_LIMIT]);

#endif
