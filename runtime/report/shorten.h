/* Fitting names and places into a column.  Results lie in ARENA, or are the
   argument itself.  */

#ifndef DYNCOUNT_SHORTEN_H
#define DYNCOUNT_SHORTEN_H

#include "rows.h"

/* Return TEXT in at most WIDTH columns, with "..." for its middle.  */
const char *shorten_text (struct arena *arena, const char *text, size_t width);

/* Likewise for a name in C++, which first loses the scopes of its template
   arguments, then the inner arguments, then its own outer scopes.  */
const char *shorten_name (struct arena *arena, const char *name, size_t width);

/* Likewise for a NAME whose first HEAD and last TAIL bytes are the same in
   the rows around it, so that what lies between matters most.  */
const char *shorten_sibling (struct arena *arena, const char *name,
                             size_t head, size_t tail, size_t width);

/* Return "FILE:LINE" in about WIDTH columns, less directories if need be, or
   "" if PLACE has no file.  */
const char *shorten_place (struct arena *arena, const struct place *place,
                           size_t width);

#endif
