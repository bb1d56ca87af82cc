/* Code that interrupt handlers may call, and keeping them out of it.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_INTERRUPTS_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_INTERRUPTS_H

#include "plugin/lower/firmware/notation.h"

/* Return the argument of the attribute "target", if any, for code that a
   handler may call: handlers need not save floating-point registers.  */
const char *handler_target ();

bool can_mask_interrupts ();

/* Write BODY, with interrupts masked if they can be.  */
void with_interrupts_masked (function_writer &writer,
                             const function_writer::block &body);

#endif
