/* The routines in target/, as the plugin sees them.  Each unit defines those
   that it needs, and the linker keeps one copy.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ROUTINES_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ROUTINES_H

/* target/routines.h has their prototypes.  */
enum routine
{
  ROUTINE_ENTER,
  ROUTINE_LEAVE,
  ROUTINE_ADD_VALUE,
  ROUTINE_BUMP,
  ROUTINE_ADD,
  ROUTINE_LIMIT
};

tree routine_function (enum routine routine);

/* Define those that have been asked for.  */
void define_routines ();

#endif
