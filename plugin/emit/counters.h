/* Counters, and how they are named.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_COUNTERS_H
#define DYNCOUNT_PLUGIN_EMIT_COUNTERS_H

#include "abi/table.h"
#include "plugin/frontend/selection.h"

/* A row of the report.  */
struct counter
{
  enum group group;
  std::string name;
  std::string family = "";
  unsigned flags = 0;
  /* The function or variable whose identity it shares, if any.  */
  tree owner = NULL_TREE;
  /* If unknown, the report shows the place of its first site.  */
  location_t location = UNKNOWN_LOCATION;
  /* Its sites in system headers are those of header-sites.h.  */
  bool charges_callers = false;
  std::string symbol = ""; /* For one that has no owner.  */
};

/* Return a counter that the user has called NAME.  */
counter named_counter (enum group group, const std::string &name);

/* Return the counter for DECL, chosen by SELECTION.  SUFFIX follows DECL's
   name.  */
counter counter_of (enum group group, tree decl, const selection &selection,
                    const std::string &suffix = "");

#endif
