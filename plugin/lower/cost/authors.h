/* Which source function each instruction belongs to, and under which frames.
 */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_AUTHORS_H
#define DYNCOUNT_PLUGIN_LOWER_COST_AUTHORS_H

#include "abi/shapes.h"

/* Let the code of HOLDER belong to FUNCTION, as a coroutine's parts do.  */
void attribute_code (tree holder, tree function);

/* Return the function as the user knows it that holds the code of DECL, or
   null if that is not to be counted.  */
tree author_of (tree decl);

/* Return true if FUNCTION is to be seen as part of its callers, as GCC's
   intrinsics and glibc's fortified wrappers ask to be.  */
static inline bool
is_transparent (tree function)
{
  return function != current_function_decl
         && lookup_attribute ("artificial", DECL_ATTRIBUTES (function));
}

/* Return true if the current function has any code that is to be counted.  */
bool has_counted_code ();

/* Where an instruction comes from.  */
struct origin
{
  tree author;   /* Null if it is not counted.  */
  uint32_t path; /* The frames that were inlined around it.  */
  location_t location;
};

/* Return the origin of code at LOCATION in the current function.  */
origin origin_at (location_t location);

/* Return the placed site for instructions from ORIGIN, which has an author. */
uint32_t instruction_site (const origin &origin);

/* Return that for the calls or the bytes, as SHAPE says, that ORIGIN hands to
   the function SYMBOL, or through a pointer if that is null.  */
uint32_t outside_site (const origin &origin, const char *symbol,
                       enum shape shape);

#endif
