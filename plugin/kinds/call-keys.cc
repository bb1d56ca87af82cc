/* call-keys=: a tally by an argument or result, taken at the calls.  */

#include "plugin/emit/symbols.h"
#include "plugin/kinds/common/call-sites.h"
#include "plugin/kinds/common/tallies.h"
#include "plugin/kinds/kinds.h"

static void
instrument (const body &body)
{
  record_at_calls (call_keys_kind, key_recorder, body);
}

kind call_keys_kind
    = { .counts_uses = true,
        .groups = IN_GROUP (COUNTERS),
        .option = "call-keys",
        .value = "TARGET:POSITION[:string]",
        .help = "tally by an argument, or by \"return\", taken at the calls",
        .accepts = is_call_operand,
        .modifier = "string",
        .start = [] { hold_simple_inlines (call_keys_kind); },
        .declare = [] (tree decl) { hold_if_target (call_keys_kind, decl); },
        .instrument = instrument,
        .finish = name_variables };
