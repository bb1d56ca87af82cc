/* The order in which control can pass the statements of a body.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_FLOW_H
#define DYNCOUNT_PLUGIN_FRONTEND_FLOW_H

#include "plugin/options/kind.h"

/* A place that control passes.  */
struct point
{
  enum sort_of_point
  {
    JOIN,    /* Only brings paths together.  */
    ARRIVAL, /* Counts if control comes from another line.  */
    REENTRY, /* Always counts: a function's entry, a loop's next round.  */
    PASSAGE  /* Puts control on its line, or on none, without counting.  */
  } sort;
  location_t location;
  /* Inserts a statement there, after any that it has inserted before.  */
  std::function<void (tree)> insert;
  /* All points that may come just before it, and perhaps a few more.  */
  std::vector<point *> sources;
};

/* The control-flow graph of code that GCC will compile as one function.  */
struct flow_graph
{
  tree *code;
  std::vector<std::unique_ptr<point>> points;
};

/* Return the graph of BODY, and one for each OpenMP construct in it.  */
std::vector<flow_graph> find_flow_graphs (const body &body);

#endif
