/* The plugin's own warnings and notes.  They are given when the compiler ends,
   apart from GCC's, and those with one cause together.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_NOTES_H
#define DYNCOUNT_PLUGIN_FRONTEND_NOTES_H

#include "plugin/frontend/selection.h"

extern "C"
{
#include "abi/notes.h"
}

/* A struct note that owns its strings.  */
struct own_note
{
  note_kind kind;
  std::string subject;
  std::string cause = "";
  uint32_t groups = 0;
  std::string function = "", file = "", path = "";

  std::string text (note_part part) const;
};

/* Give NOTE, an omission at LOCATION, when the compiler ends and in the
   report. FUNCTION is the one that holds its subject, or null.  It is a
   warning if SELECTION names that very thing.  */
void cannot_count (const selection &selection, location_t location,
                   tree function, const own_note &note);

/* The same, but always as a warning.  */
void warn_not_counted (location_t location, tree function,
                       const own_note &note);

/* Have SAY give any other diagnostic that is not an error.  */
void say_later (const std::function<void ()> &say);

void give_own_diagnostics ();

/* The notes for the report that no table holds yet.  */
extern std::vector<own_note> pending_notes;

#endif
