/* The counters and sites of the unit being compiled.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_SITES_H
#define DYNCOUNT_PLUGIN_EMIT_SITES_H

#include "plugin/emit/counters.h"

/* Enter COUNTER in the table, so that it has a row even if it has no site.
   Return its index.  */
uint32_t add_counter (const counter &counter);

/* Return the index of a new site of COUNTER, at LOCATION in FUNCTION.  */
uint32_t add_site (const counter &counter, enum shape shape, tree function,
                   location_t location);

/* Return a new site like SITE, but at LOCATION in FUNCTION.  */
uint32_t copy_site (uint32_t site, tree function, location_t location);

/* Record that SYMBOL leads to the function whose region starts at SLOT.  */
void add_entrance (const std::string &symbol, uint32_t slot);

/* Record that COUNTER has the instructions of the function of FRAME.  */
void add_frame_counter (uint32_t frame, uint32_t counter);

/* Give SITE, a tally of keys, the names of the enumerators of TYPE.  */
void label_keys (uint32_t site, tree type);

/* Let FUNCTION be named in sites that are added after the front end's data
   is gone.  */
void remember_function (tree function);

/* Work out the symbols of the counters so far.  Mangling a name any earlier
   could change it.  */
void resolve_symbols ();

/* Return true if the unit has a counter, or something to say.  */
bool unit_has_rows ();

/* Return true if it has a site whose shape is a scope.  */
bool unit_has_scopes ();

/* Return the first of the slots that SITE has by its shape.  */
uint32_t first_slot_of (uint32_t site);

const table_site &site_at (uint32_t site);
uint32_t counter_count ();

/* Return the frame in whose source SITE stands, or TABLE_NONE.  */
uint32_t frame_of_site (uint32_t site);

/* Return SITE in words, for a dump file.  */
std::string describe_site (uint32_t site);

/* Return the unit's table, set *SLOT_COUNT, and begin a new unit.  */
std::string take_table (uint32_t *slot_count);

#endif
