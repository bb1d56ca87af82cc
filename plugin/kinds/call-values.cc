/* call-values=: the distribution of an argument or result, taken at the calls.
 */

#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/distributions.h"
#include "plugin/kinds/kinds.h"

static void
instrument (const body &body)
{
  record_at_calls (call_values_kind, value_recorder, body);
}

kind call_values_kind
    = { .counts_uses = true,
        .groups = IN_GROUP (VALUES),
        .option = "call-values",
        .value = "TARGET:POSITION",
        .help
        = "distribution of an argument, or of \"return\", taken at the calls",
        .accepts = is_call_operand,
        .start = [] { hold_simple_inlines (call_values_kind); },
        .declare = [] (tree decl) { hold_if_target (call_values_kind, decl); },
        .instrument = instrument };
