/* A model is one way in which counts reach memory.  Each has a folder in
   plugin/lower/, and the rest of the plugin knows it only by this interface.
 */

#ifndef DYNCOUNT_PLUGIN_OPTIONS_MODEL_H
#define DYNCOUNT_PLUGIN_OPTIONS_MODEL_H

#include "abi/shapes.h"

struct counter;

struct model
{
  /* If not null, the preprocessor defines this.  */
  const char *macro = NULL;
  /* If not null, timers call the program's function of this name, which must
     not itself be counted.  */
  const char *clock_function = NULL;
  /* The pass before which marks are lowered, unless -flto needs it sooner.  */
  const char *lowers_before = gcc_names::last_gimple_pass;

  /* The hooks, in the order in which they are called.  Those that start as
     null must be given.  */

  /* Add any passes of the model's own.  */
  void (*add_passes) () = [] {};
  /* Return the shape that stands for SHAPE, at a site of COUNTER.  */
  enum shape (*adapt_shape) (enum shape shape, const counter &counter,
                             location_t location)
      = [] (enum shape shape, const counter &, location_t) { return shape; };
  /* Look at the current function's BODY before its probes become marks.  */
  void (*prepare_body) (gimple_seq body) = [] (gimple_seq) {};
  /* Return the statement that stands for PROBE, a call to a service, while GCC
     optimises.  */
  gimple *(*adapt_service) (gcall *probe)
      = [] (gcall *probe) -> gimple * { return probe; };
  /* Under -flto, do the work of those passes for the current function.  */
  void (*prepare_for_lto) () = [] {};
  /* Turn the current function's marks and probes into code.  Return true if
     the function has changed.  */
  bool (*lower_function) () = NULL;
  /* The same for one MARK that was added afterwards.  */
  void (*lower_late_mark) (gimple *mark) = NULL;
  /* Define the unit's table and all that its code uses.  Counters that are
     added later begin a new unit.  */
  void (*emit_unit) () = NULL;
};

#endif
