/* count_key, keys=: tallies by parameters and results.  */

#include "plugin/emit/symbols.h"
#include "plugin/kinds/common/tallies.h"
#include "plugin/kinds/kinds.h"

static void
surround (const body &body)
{
  record_in_body (keys_kind, key_recorder, body);
}

kind keys_kind
    = { .attribute = "count_key",
        .subjects = ON_FUNCTION | ON_PARAMETER,
        .groups = IN_GROUP (COUNTERS),
        .option = "keys",
        .value = "FUNCTION:PARAMETER[:string]",
        .help = "tally by a parameter, by name or position, or by \"return\"",
        .accepts = is_body_operand,
        .modifier = "string",
        .surround = surround,
        .finish = name_variables };
