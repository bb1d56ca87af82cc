/* Probes: calls to functions that do not exist, which stand in a body for
   what is to be counted there.  The kinds build them in GENERIC.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_PROBES_H
#define DYNCOUNT_PLUGIN_FRONTEND_PROBES_H

#include "abi/module.h"

enum probe
{
  PROBE_NONE,
  PROBE_COUNT,    /* (site, amount)  */
  PROBE_COUNT_AT, /* (first site, index, number of sites)  */
  PROBE_SERVICE,  /* (service, site or TABLE_NONE, the service's others...)  */
};

/* Return which probe a call to FUNCTION is.  FUNCTION may be null.  */
enum probe probe_of (const_tree function);

/* Return true if T is a probe.  */
bool is_probe (const_tree t);

/* Return how many probes have been built.  */
unsigned long probes_built ();

/* Return a probe that adds AMOUNT, or 1, to SITE.  */
tree count_probe (uint32_t site, tree amount = NULL_TREE);

/* Return a probe that adds 1 to site FIRST + INDEX, of COUNT sites.  */
tree count_at_probe (uint32_t first, tree index, uint32_t count);

/* Return a probe that calls SERVICE with the slots of SITE, unless that is
   TABLE_NONE, and then with ARGUMENTS.  Its value is a uint64_t.  */
tree service_probe (enum service service, uint32_t site,
                    std::initializer_list<tree> arguments = {});

static inline bool
is_timer_service (enum service service)
{
  return service == SERVICE_ENTER_TIMER || service == SERVICE_ENTER_CALL
         || service == SERVICE_LEAVE_TIME;
}

/* Return the function that such a probe calls.  */
tree service_probe_function (enum service service);

#endif
