/* Keeping the front end from folding away what is to be counted.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_FOLDING_H
#define DYNCOUNT_PLUGIN_FRONTEND_FOLDING_H

/* Keep every access to DECL, a variable or field, as it is written.  */
void hold_accesses (tree decl);

/* If VARIABLE is a const pointer to a held variable, keep C from replacing an
   access through it by one to that variable.  */
void hold_alias (tree variable);

/* Keep every call to FUNCTION, until the front end has finished.  */
void hold_calls (tree function);
bool are_calls_held (tree function);

/* FUNCTION counts, so it is neither const nor pure, whatever it claims.  */
void make_impure (tree function);

/* Keep C++ from evaluating calls to FUNCTION, if it is constexpr, except where
   the language says that they are constant.  */
void hold_constexpr_calls (tree function);

/* Three changes stop folding but would make a constant expression invalid: a
   held built-in becomes an ordinary function, a held bit-field volatile, and a
   held pointer not const.  They must be off wherever the parser may need a
   constant.  */
enum disguises
{
  DISGUISES_OFF,
  DISGUISES_ON
};
void set_disguises (disguises state);

/* Undo what was done for the variables of FUNCTION and for REFERENCE.  */
void release_locals (tree function);
void release_reference (tree reference);

/* Undo all that is left, before anything is gimplified.  */
void release_all ();

#endif
