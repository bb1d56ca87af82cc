/* The plugin's own warnings and notes.  */

#include "plugin/frontend/notes.h"

#include "plugin/frontend/names.h"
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

std::vector<own_note> pending_notes;

static std::vector<std::function<void ()>> deferred;

/* What only a wildcard selects, by the reason why it is not counted.  */
static std::map<std::string, std::vector<omission>> omissions;

void
say_later (const std::function<void ()> &say)
{
  deferred.push_back (say);
}

std::string
own_note::text (note_part part) const
{
  const struct note note = { .kind = kind,
                             .subject = subject.c_str (),
                             .cause = cause.c_str (),
                             .groups = groups,
                             .is_loss = false,
                             .function = NULL,
                             .file = NULL,
                             .path = NULL };
  std::string result (note_write (&note, part, NULL), '\0');

  note_write (&note, part, &result[0]);
  return result;
}

static void
omit (severity severity, location_t location, tree function, own_note note)
{
  /* The report has a note for each file and group.  The compiler says each
     sentence once.  */
  static std::map<std::string, std::set<std::pair<std::string, uint32_t>>>
      given;
  auto &places = given[note.text (WHOLE_SENTENCE)];

  /* An ad-hoc location may hold a block, which will have been freed.  */
  location = get_pure_location (user_location (location));
  if (const char *file = place_of (location).file)
    {
      note.file = remap_macro_filename (file);
      note.path = remap_macro_filename (absolute_path (file).c_str ());
    }
  if (!places.emplace (note.path, note.groups).second)
    return;
  note.function = function ? display_name (function) : "";
  pending_notes.push_back (note);
  if (places.size () > 1)
    return;
  if (severity == AS_WARNING)
    say_later ([=] {
      warning_at (location, 0, "dyncount %s",
                  note.text (WHOLE_SENTENCE).c_str ());
    });
  else
    omissions[note.cause].push_back ({ location, note.text (ONLY_WORDS) });
}

void
cannot_count (const selection &selection, location_t location, tree function,
              const own_note &note)
{
  note_matches (selection);
  omit (selection.is_explicit () ? AS_WARNING : AS_NOTE, location, function,
        note);
}

void
warn_not_counted (location_t location, tree function, const own_note &note)
{
  omit (AS_WARNING, location, function, note);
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
