/* The data of a freestanding unit, laid out as abi/firmware.h says.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_UNIT_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_UNIT_H

#include "abi/firmware.h"

/* Return the address of the piece that has the COUNT slots from FIRST, which
   are those of one site's shape.  */
tree shape_piece (uint32_t first, uint32_t count);

/* Choose the piece for the current function's counts, and return its address.
 */
tree open_count_piece ();

/* Extend that piece to the slots allocated so far, and return the index of
   SLOT within it.  */
uint32_t place_in_count_piece (uint32_t slot);

/* Make the linker keep the pieces that the current function has used, for as
   long as it keeps the function.  */
void keep_used_pieces ();

/* Return the address of SIZE bytes that all units share under this NAME.  */
tree shared_data (const std::string &name, size_t size);

/* Define these and the table.  Counters added later begin a new unit.  */
void emit_firmware_unit ();

#endif
