/* The notes which say that counts were lost, or a figure was not measured.  */

#ifndef DYNCOUNT_REPORT_READ_LOSSES_H
#define DYNCOUNT_REPORT_READ_LOSSES_H

#include "report/read/snapshot.h"
#include "report/rows/rows.h"

/* Note in REPORT what the process of SNAPSHOT has lost.  */
void note_losses (struct report *report, const struct snapshot *snapshot);

/* Note that SNAPSHOT, which has memory scopes, lacks their bytes, if so.  */
void note_unmetered_heap (struct report *report,
                          const struct snapshot *snapshot);

/* Note what has kept SNAPSHOT's process from following its scopes.  */
void note_scope_limits (struct report *report,
                        const struct snapshot *snapshot);

/* Likewise for the blocks that the group "heap" lacks.  */
void note_unfollowed_heap (struct report *report,
                           const struct snapshot *snapshot);

#endif
