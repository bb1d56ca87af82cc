/* The bodies of the routines.  They are compiled with the user's flags, so
   they suit any processor and ABI.  They must not need libgcc, which rules out
   division, counting bits, and wide shifts by a variable.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_BODIES_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_BODIES_H

#include "plugin/lower/firmware/notation.h"
#include "plugin/lower/firmware/routines.h"

/* Return a call to ROUTINE, in GENERIC.  */
tree call_routine (enum routine routine, std::vector<tree> arguments);

void write_add_value (function_writer &w);
void write_enter (function_writer &w);
void write_leave (function_writer &w);

#endif
