/* Numbers for functions and variables, and what tells each from others of its
   name.  report/read/namesakes.h says how a report uses that.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_IDENTITIES_H
#define DYNCOUNT_PLUGIN_EMIT_IDENTITIES_H

#include "abi/table.h"

/* Enter DECL, whose display_name is NAME, in the table.  Return its
   number, which is the same in every unit.  The front end must have finished,
   and must still have its data.  */
uint64_t identify (tree decl, const std::string &name);

/* Likewise, but return the text for a key that stands for DECL's address.  */
std::string identified_name (tree decl);

/* Keep GCC from merging the unit's functions that have the same code.  */
void keep_functions_apart ();

/* Have HOLDER go by the identity of FUNCTION at link time.  */
void carry_identity (tree holder, tree function);

/* Return the contents of SECTION_IDENTITIES.  INTERN enters a string.  */
std::vector<table_identity>
    table_identities (uint32_t (*intern) (const std::string &));

#endif
