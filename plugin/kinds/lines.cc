/* count_lines, lines=: executions of each line.  */

#include "plugin/frontend/arrivals.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/common/line-counters.h"
#include "plugin/kinds/kinds.h"

static void
count_lines (const body &body,
             void (*insert) (const struct body &, const arrival_probe &))
{
  const selection chosen = select (lines_kind, body);

  if (!chosen)
    return;

  const line_counters counters (GROUP_LINES, body, chosen);
  std::map<place, uint32_t> sites;
  insert (body, [&] (location_t location) {
    const auto site = sites.emplace (place_of (location), 0);
    if (site.second)
      site.first->second = add_site (counters.at (location), SHAPE_COUNT,
                                     body.function, location);
    return count_probe (site.first->second);
  });
}

kind lines_kind = {
  .attribute = "count_lines",
  .subjects = ON_FUNCTION,
  .reads_statements = true,
  .groups = IN_GROUP (LINES),
  .option = "lines",
  .help = "executions of each line of functions",
  .instrument = [] (const body &body) { count_lines (body, probe_arrivals); },
  .surround
  = [] (const body &body) { count_lines (body, probe_coroutine_entry); }
};
