/* The data of a freestanding unit, laid out as abi/firmware.h says.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_UNIT_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_UNIT_H

#include "abi/firmware.h"

/* Return the address of the unit's slots.  */
tree firmware_slots ();

/* Return the address of COUNT slots that all units share under this NAME.  */
tree shared_slots (const std::string &name, size_t count);

/* Define these and the table.  Counters added later begin a new unit.  */
void emit_firmware_unit ();

#endif
