/* The data and helper functions that a unit with counters gets.  The
   accessors create them on first use.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_MODULE_H
#define DYNCOUNT_PLUGIN_EMIT_MODULE_H

#include "abi/module.h"

/* The index of a field of struct module, which the target has as an array of
   pointers.  */
#define MODULE_FIELD(FIELD) (offsetof (struct module, FIELD) / sizeof (void *))

/* Return true if the unit joins others in a module, so that the thread's base
   is a distance and not an address.  */
bool module_is_shared ();

/* Return a reference to the field with this INDEX, as a TYPE.  */
tree module_field (size_t index, tree type = ptr_type_node);

tree module_address ();

/* Return a variable that all units of an executable or library share.  */
tree common_variable (const char *name, tree type);

/* Return a call to SERVICE, in GENERIC.  */
tree call_service (enum service service,
                   std::initializer_list<tree> arguments);

/* Return the address of the unit's own slots.  */
tree slots_address ();

/* Return references to the thread's base, and to the word that is nonzero
   once that is set.  */
tree base_word ();
tree ready_word ();

/* Return a reference to the pointer to a switch_state for each counter.  */
tree switches_pointer ();

/* Return true if any code has used the module.  */
bool unit_has_module ();

/* Define all that has been used, and the table.  Append to *INTRODUCTIONS what
   tells the runtime of them, and return the address of the struct unit.  */
tree define_module (tree *introductions);

/* Let the accessors begin a new unit.  */
void forget_module ();

#endif
