/* count_value, values=: distributions of parameters and results.  */

#include "plugin/kinds/common/distributions.h"
#include "plugin/kinds/kinds.h"

static void
surround (const body &body)
{
  record_in_body (values_kind, value_recorder, body);
}

kind values_kind
    = { .attribute = "count_value",
        .subjects = ON_FUNCTION | ON_PARAMETER,
        .groups = IN_GROUP (VALUES),
        .option = "values",
        .value = "FUNCTION:PARAMETER",
        .help
        = "distribution of a parameter, by name or position, or of \"return\"",
        .accepts = is_body_operand,
        .surround = surround };
