/* The plugin's own warnings and notes.  */

#include "plugin/frontend/notes.h"

#include "abi/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/options/options.h"

namespace
{

enum severity
{
  AS_NOTE,
  AS_WARNING
};

struct omission
{
  location_t location;
  std::string what;
};

}

std::set<std::string> pending_notes;

static std::vector<std::function<void ()>> deferred;

/* What only a wildcard selects, by the reason why it is not counted.  */
static std::map<std::string, std::vector<omission>> omissions;

void
say_later (const std::function<void ()> &say)
{
  deferred.push_back (say);
}

static void
omit (severity severity, location_t location, const std::string &what,
      const char *reason)
{
  if (!pending_notes
           .insert (OMISSION_PREFIX + what + OMISSION_SEPARATOR + reason)
           .second)
    return;
  /* An ad-hoc location may hold a block, which will have been freed.  */
  location = get_pure_location (user_location (location));
  if (severity == AS_WARNING)
    say_later ([=] {
      warning_at (location, 0, "dyncount cannot count %s: %s", what.c_str (),
                  reason);
    });
  else
    omissions[reason].push_back ({ location, what });
}

void
cannot_count (const selection &selection, location_t location,
              const std::string &what, const char *reason)
{
  note_matches (selection);
  omit (selection.is_explicit () ? AS_WARNING : AS_NOTE, location, what,
        reason);
}

void
warn_not_counted (location_t location, const std::string &what,
                  const char *reason)
{
  omit (AS_WARNING, location, what, reason);
}

static void
note_omissions (const char *reason, const std::vector<omission> &list)
{
  if (options.verbose || list.size () <= OMISSION_EXAMPLES + 1)
    for (const omission &omission : list)
      inform (omission.location, "dyncount cannot count %s: %s",
              omission.what.c_str (), reason);
  else
    {
      std::string examples;
      for (size_t i = 0; i < OMISSION_EXAMPLES; i++)
        examples += list[i].what + ", ";
      inform (UNKNOWN_LOCATION,
              "dyncount cannot count %sand %d more in %s: %s; %qs lists them",
              examples.c_str (), (int)list.size () - OMISSION_EXAMPLES,
              main_input_filename, reason, "verbose");
    }
}

void
give_own_diagnostics ()
{
  for (const auto &say : deferred)
    say ();
  for (const auto &entry : omissions)
    note_omissions (entry.first.c_str (), entry.second);
}
