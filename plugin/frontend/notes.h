/* The plugin's own warnings and notes.  They are given when the compiler ends,
   apart from GCC's, and those with one cause together.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_NOTES_H
#define DYNCOUNT_PLUGIN_FRONTEND_NOTES_H

#include "plugin/frontend/selection.h"

/* Say, then and in the report, that WHAT at LOCATION is not counted.  It is a
   warning if SELECTION names that very thing.  */
void cannot_count (const selection &selection, location_t location,
                   const std::string &what, const char *reason);

/* The same, but always as a warning.  */
void warn_not_counted (location_t location, const std::string &what,
                       const char *reason);

/* Have SAY give any other diagnostic that is not an error.  */
void say_later (const std::function<void ()> &say);

void give_own_diagnostics ();

/* The lines for the report that no table holds yet.  */
extern std::set<std::string> pending_notes;

#endif
