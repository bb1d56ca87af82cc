/* The statements with which counted code reaches its thread's slab.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_SLABS_ACCESS_H
#define DYNCOUNT_PLUGIN_LOWER_SLABS_ACCESS_H

/* Return true if code must attach before it loads the base.  Otherwise the
   load does both.  */
bool attach_is_separate ();

/* Return code that sees to it that the thread has a slab.  */
gimple_seq build_attach ();

/* Return code that sets BASE to the address of the unit's slots in it.  */
gimple_seq build_load (tree base);

/* Where the target allows, make the calls that load BASE in the current
   function run only while the thread has no slab.  */
void bypass_slab_calls (tree base);

/* Define what all that code has used, as for emit_hosted_unit.  */
void define_slab_access (tree *introductions);

#endif
