/* Deciding what the user has asked to count.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_SELECTION_H
#define DYNCOUNT_PLUGIN_FRONTEND_SELECTION_H

#include "plugin/options/kind.h"

/* Why something is counted.  */
struct selection
{
  tree attribute = NULL_TREE;
  std::vector<pattern *> patterns;
  /* The type that was selected whole, if this is one of its members.  */
  tree type = NULL_TREE;
  bool has_context = false;

  explicit operator bool () const { return attribute || !patterns.empty (); }

  /* Return the name that the attribute gives, or null.  */
  const char *given_name () const;

  /* Return true if one of the patterns has no wildcard.  */
  bool has_literal () const;

  /* Return true if the user named this very thing, and so expects a warning
     rather than a note if it cannot be counted.  */
  bool is_explicit () const;
};

/* Return how KIND's attribute and option select DECL, itself or by its class.
   The option counts only if it reaches SITE; UNKNOWN_LOCATION stands for any
   site.  */
selection select (kind &kind, tree decl, location_t site);

/* The same for the function of BODY, if it may be counted in at all.  */
selection select (kind &kind, const body &body);

/* Let the patterns that name FUNCTION say that it has no body, unless it
   proves to have one.  */
void hint_at_declaration (tree function);

/* Return how KIND's attribute alone selects DECL.  */
selection select_by_attribute (const kind &kind, tree decl);

/* Return the patterns of LIST that match ENTITY, a declaration or type.  */
std::vector<pattern *> patterns_for (pattern_list &list, tree entity);

/* Return those that select a use of ENTITY at SITE, though that is shut out:
   the ones without a wildcard, unless files= has said where to count.  */
std::vector<pattern *> patterns_in_header (pattern_list &list, tree entity,
                                           location_t site);

/* Return true if LOCATION is in a system header that system-headers= does not
   name.  */
bool is_shut_out (location_t location);

/* Return true if options may select what is at LOCATION.  */
bool options_reach (location_t location);

/* Return true if no_count or exclude= covers FUNCTION, or timers call it.  */
bool is_excluded (tree function);

/* Return whether FUNCTION is the model's clock_function.  */
bool is_program_clock (tree function);

/* Record that SELECTION's patterns have matched something.  */
void note_matches (const selection &selection);

#endif
