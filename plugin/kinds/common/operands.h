/* Taking parameters, arguments and results, for the kinds that record them. */

#ifndef DYNCOUNT_PLUGIN_KINDS_COMMON_OPERANDS_H
#define DYNCOUNT_PLUGIN_KINDS_COMMON_OPERANDS_H

#include "plugin/emit/sites.h"
#include "plugin/frontend/notes.h"

/* A parameter, argument or result that is to be recorded.  */
struct operand
{
  struct counter counter;
  const struct body &body;
  location_t location;
  tree type;         /* As declared, less any reference.  */
  bool has_modifier; /* One of its patterns has.  */
};

/* What becomes of operands.  */
struct recorder
{
  enum group group;
  const char *verb;   /* For the error "cannot VERB x".  */
  note_kind omission; /* For an operand to which it objects.  */
  /* Return null if it can record OPERAND, and otherwise what that is not.  */
  const char *(*objection) (const operand &operand);
  /* Return a probe that records VALUE at a new site.  */
  tree (*probe) (const operand &operand, tree value);
};

/* Record the parameters and the result of BODY that KIND selects.  */
void record_in_body (kind &kind, const recorder &recorder, const body &body);

/* Record the arguments and results that KIND selects of the calls in BODY.  */
void record_at_calls (kind &kind, const recorder &recorder, const body &body);

/* Say whether TEXT can name an operand of the one or the other.  */
bool is_body_operand (const std::string &text);
bool is_call_operand (const std::string &text);

/* Return the parameters that the user gave FUNCTION.  */
std::vector<tree> parameters_of (tree function);

/* Return VALUE, or what it refers to.  */
tree referent (tree value);

#endif
