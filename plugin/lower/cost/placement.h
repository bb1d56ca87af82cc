/* Putting the snippets that count cost into the current function.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_PLACEMENT_H
#define DYNCOUNT_PLUGIN_LOWER_COST_PLACEMENT_H

#include "plugin/lower/cost/ledger.h"

void place_snippets (machine_body &body, const std::vector<stretch> &stretches,
                     const ledger &ledger);

#endif
