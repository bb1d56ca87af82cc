/* The ?: operators that the user wrote.  A COND_EXPR may also be the
   compiler's own, and folding may have swapped its arms, or left none at all.
 */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_CHOICES_H
#define DYNCOUNT_PLUGIN_FRONTEND_CHOICES_H

#include "plugin/options/kind.h"

struct choice
{
  location_t location;
  bool is_inverted; /* Its condition is the opposite of what was written.  */
};

struct choice_survey
{
  std::unordered_map<tree, choice> written; /* By COND_EXPR.  */
  /* Where there was one of which too little is left to count it.  */
  std::vector<location_t> lost;
};

/* Have the C parser show its operands from now on.  */
void watch_c_operands ();

/* Return the choices in BODY, in C.  Its operands have been watched.  */
choice_survey survey_c_choices (const body &body);

/* Forget the operands so far, since no more bodies will hold them.  */
void forget_c_operands ();

/* C++ has just finished VARIABLE.  If it has folded a ?: in its initialiser,
   or made one, undo that.  */
void unfold_initialiser (tree variable);

/* Return the choices in BODY, in C++.  */
choice_survey survey_cxx_choices (const body &body);

#endif
