/* Keeping interrupt handlers out of a stretch of code.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_FREESTANDING_INTERRUPTS_H
#define DYNCOUNT_PLUGIN_EMIT_FREESTANDING_INTERRUPTS_H

#include "plugin/emit/freestanding/notation.h"

bool can_mask_interrupts ();

/* Write BODY, with interrupts masked if they can be.  */
void with_interrupts_masked (function_writer &writer,
                             const function_writer::block &body);

#endif
