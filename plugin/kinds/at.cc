/* at=FILE:LINE: times that a line was reached.  */

#include "plugin/frontend/arrivals.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/source.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"

namespace
{

/* What has been seen of the file that an at= names.  */
struct file_survey
{
  location_t nearest = UNKNOWN_LOCATION;
  int nearest_line = 0;
  /* The line lies within a function that this unit defines.  */
  bool is_spanned = false;
};

}

static std::unordered_map<const pattern *, file_survey> surveys;

/* Return the line that LOCATION has in the file that PATTERN names, or 0.  */
static int
line_in (const pattern &pattern, location_t location)
{
  for (const place &place :
       { place_of (location), physical_place_of (location) })
    if (matches_file (pattern.glob, place.file))
      return place.line;
  return 0;
}

/* Return a probe if LOCATION in BODY is on the line that PATTERN names.  FIRST
   is the first line of BODY in that file so far.  */
static tree
probe_point (pattern &pattern, const body &body, location_t location,
             int &first)
{
  const int wanted = parse_position (pattern.argument);
  const int line = line_in (pattern, location);
  file_survey &survey = surveys[&pattern];

  if (line == 0)
    return NULL_TREE;
  first = first ? MIN (first, line) : line;
  survey.is_spanned |= first <= wanted && wanted <= line;
  if (survey.nearest_line == 0
      || abs (line - wanted) < abs (survey.nearest_line - wanted)
      || (line > wanted && line - wanted == wanted - survey.nearest_line))
    {
      survey.nearest = location;
      survey.nearest_line = line;
    }
  if (line != wanted || body.is_excluded || !options_reach (location))
    return NULL_TREE;

  counter counter = { GROUP_COUNTERS, pattern.text };
  counter.location = location;
  pattern.has_matched = true;
  return count_probe (counter, body, location);
}

static void
count_points (const body &body,
              void (*insert) (const struct body &, const arrival_probe &))
{
  std::vector<int> first_lines (at_kind.patterns.size ());

  if (body.is_generated)
    return;
  insert (body, [&] (location_t location) {
    tree probes = NULL_TREE;
    for (size_t i = 0; i < first_lines.size (); i++)
      if (tree probe
          = probe_point (at_kind.patterns[i], body, location, first_lines[i]))
        probes = probes ? sequence (probes, probe) : probe;
    return probes;
  });
}

/* A line of a header may have code in some other unit, as when it is in a
   template, so it is in error only inside a function that this one has.  */
static void
check_points ()
{
  for (const pattern &pattern : at_kind.patterns)
    {
      const file_survey &survey = surveys[&pattern];

      if (survey.nearest_line == parse_position (pattern.argument)
          || !(survey.is_spanned
               || matches_file (pattern.glob, main_input_filename)))
        continue;
      if (survey.nearest_line == 0)
        error_at (UNKNOWN_LOCATION,
                  "dyncount: no code at %qs, or in that file",
                  pattern.text.c_str ());
      else
        error_at (user_location (survey.nearest),
                  "dyncount: no code at %qs; the nearest line with code is %d",
                  pattern.text.c_str (), survey.nearest_line);
    }
}

kind at_kind = {
  .reads_statements = true,
  .groups = IN_GROUP (COUNTERS),
  .option = "at",
  .value = "FILE:LINE",
  .help = "times that a line was reached (attribute count, on a label)",
  .accepts = is_position,
  .instrument = [] (const body &body) { count_points (body, probe_arrivals); },
  .surround
  = [] (const body &body) { count_points (body, probe_coroutine_entry); },
  .finish = check_points
};
