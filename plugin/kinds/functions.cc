/* count, functions=: entries to a function.  */

#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/kinds/common/entries.h"
#include "plugin/kinds/kinds.h"

static void
surround (const body &body)
{
  selection chosen = select (functions_kind, body);
  const location_t location = DECL_SOURCE_LOCATION (body.function);

  if (!chosen)
    return;
  /* With a name of its own, several functions may share the counter.  */
  if (chosen.has_context && chosen.attribute && !chosen.given_name ())
    say_later ([=, name = display_name (body.function)] {
      warning_at (
          location, OPT_Wattributes,
          "%qs beside %qs tags %qs with its own name; use %qs to count "
          "by caller",
          "count_context", "count", name.c_str (), "count_calls");
    });
  count_entries (body, chosen);
}

kind functions_kind = { .attribute = "count",
                        .subjects = ON_FUNCTION | ON_CLASS,
                        .groups = IN_GROUP (FUNCTIONS),
                        .option = "functions",
                        .help = "entries to functions",
                        .surround = surround };
