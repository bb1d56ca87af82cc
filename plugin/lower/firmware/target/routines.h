/* The functions that freestanding code calls in place of a runtime.

   They run on the target, and must not need libgcc.  That rules out division,
   counting bits, and wide shifts by a variable.  They have no data of their
   own, since the plugin keeps only their code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_ROUTINES_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_TARGET_ROUTINES_H

#include "abi/firmware.h"
#include "plugin/lower/firmware/target/state.h"

/* Ends a declaration, and gives it the symbol that the plugin knows it by.  */
#define SYMBOL(NAME)                                                          \
  __asm__(FIRMWARE_PREFIX NAME) __attribute__ ((visibility ("hidden")))

/* Starts the definition of a function that only routines call.  A static one
   would have no symbol by which the linker could keep one copy.  */
#define HELPER(TYPE, NAME, PARAMETERS)                                        \
  TYPE NAME PARAMETERS SYMBOL (#NAME);                                        \
  TYPE NAME PARAMETERS

/* Add one, or AMOUNT, to SLOT.  */
void bump (volatile uint64_t *slot) SYMBOL ("bump");
void add (volatile uint64_t *slot, uint64_t amount) SYMBOL ("add");

/* Add VALUE to the distribution at SLOTS.  SIGN is an enum value_sign.  */
void add_value (volatile uint64_t *slots, uint64_t value, unsigned sign)
    SYMBOL ("add_value");

/* Start or stop the timer at SLOTS.  COUNTER and FAMILY are its meters, and
   are the same if it has no family.  FRAME_BASE is the upper end of the
   caller's frame, and PLACE is an enum timer_place.  */
void enter (volatile uint64_t *slots, struct timed_call *call,
            struct meter *counter, struct meter *family, void *frame_base,
            unsigned place) SYMBOL ("enter");
void leave (volatile uint64_t *slots, struct timed_call *call,
            struct meter *counter, struct meter *family) SYMBOL ("leave");

/* The plugin defines these.  */
uint64_t program_clock (void) SYMBOL ("clock");
extern volatile uint64_t epochs[EPOCH_LIMIT] SYMBOL ("epochs");
extern struct timer_state timers SYMBOL ("timers");

#endif
