/* Finding where control arrives at each source line.

   Nearly every point is reached only from other lines, or only from its own.
   For the rest, a variable keeps the line on which control last was:

     line = 3;                at each point that may come before
     if (line != 4) probe;    at the point  */

#include "plugin/frontend/arrivals.h"

#include "plugin/frontend/building.h"
#include "plugin/frontend/flow.h"
#include "plugin/frontend/source.h"

/* Return the points other than joins that may come just before TARGET.  */
static std::vector<point *>
points_before (const point &target)
{
  std::vector<point *> found, pending = target.sources;
  std::unordered_set<point *> seen;

  while (!pending.empty ())
    {
      point *source = pending.back ();

      pending.pop_back ();
      if (!seen.insert (source).second)
        continue;
      if (source->sort == point::JOIN)
        pending.insert (pending.end (), source->sources.begin (),
                        source->sources.end ());
      else
        found.push_back (source);
    }
  return found;
}

/* Return a number that only the line of LOCATION has.  */
static tree
line_number (location_t location)
{
  static std::map<place, unsigned> numbers;
  const place place = place_of (location);

  return build_int_cst (
      unsigned_type_node,
      place.file ? numbers.emplace (place, numbers.size () + 1).first->second
                 : 0);
}

static void
probe_graph (const flow_graph &graph, const arrival_probe &probe)
{
  tree line = NULL_TREE;
  std::unordered_set<const point *> tracked;

  for (const auto &point : graph.points)
    {
      const place here = place_of (point->location);
      if (!here.file
          || (point->sort != point::ARRIVAL && point->sort != point::REENTRY))
        continue;

      const std::vector<struct point *> sources
          = point->sort == point::ARRIVAL ? points_before (*point)
                                          : std::vector<struct point *> ();
      const size_t on_this_line = std::count_if (
          sources.begin (), sources.end (), [&] (const struct point *source) {
            return place_of (source->location) == here;
          });
      tree code = on_this_line > 0 && on_this_line == sources.size ()
                      ? NULL_TREE
                      : probe (point->location);
      if (code && on_this_line > 0)
        {
          line = line ? line : new_variable (unsigned_type_node);
          code = build3 (COND_EXPR, void_type_node,
                         build2 (NE_EXPR, boolean_type_node, line,
                                 line_number (point->location)),
                         code, void_node);
          tracked.insert (sources.begin (), sources.end ());
        }
      if (code)
        point->insert (code);
    }
  if (!line)
    return;
  for (const auto &point : graph.points)
    if (tracked.count (point.get ()))
      point->insert (assign (line, line_number (point->location)));
  prepend (graph.code, assign (line, integer_zero_node));
  bind_variables (graph.code, { line });
}

void
probe_arrivals (const body &body, const arrival_probe &probe)
{
  for (const flow_graph &graph : find_flow_graphs (body))
    probe_graph (graph, probe);
}

void
probe_coroutine_entry (const body &body, const arrival_probe &probe)
{
  if (body.is_coroutine)
    if (tree code = probe (DECL_SOURCE_LOCATION (body.function)))
      prepend (body.code, code);
}
