/* A header site lies in a function of a system header, which means little to
   the user.  Where GCC has inlined it into the user's code, a copy replaces
   it. So it gets no row of its own unless it is found to be in use.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_HEADER_SITES_H
#define DYNCOUNT_PLUGIN_EMIT_HEADER_SITES_H

#include "abi/table.h"

void add_header_site (uint32_t site);
bool is_header_site (uint32_t site);
bool unit_has_header_sites ();

/* Record that SITE is in use, if it is a header site.  */
void keep_header_site (uint32_t site);

/* Take their rows from the unused ones among the unit's SITES, and forget all
   header sites.  */
void drop_header_sites (std::vector<table_site> &sites);

#endif
