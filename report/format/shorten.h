/* Fitting names and places into a column.  Results lie in ARENA, or are the
   argument itself.  */

#ifndef DYNCOUNT_REPORT_FORMAT_SHORTEN_H
#define DYNCOUNT_REPORT_FORMAT_SHORTEN_H

#include "report/rows/rows.h"

/* Texts that must still differ once they are shortened.  All zero, it is
   empty.  */
struct lookalikes
{
  struct lookalike *first;
  size_t count;      /* Of distinct texts.  */
  bool have_heading; /* It names them, so their template arguments suffice. */
};

void lookalikes_add (struct arena *arena, struct lookalikes *all,
                     const char *text);

/* Return the words at which TEXT first differs from each of ALL, or null if
   ALL has fewer than two texts.  The functions below keep those words.  */
const struct differences *find_differences (struct arena *arena,
                                            const struct lookalikes *all,
                                            const char *text);

/* Return TEXT in at most WIDTH columns, with "..." for its middle.  */
const char *shorten_text (struct arena *arena, const char *text, size_t width);

/* Drop parts of the C++ NAME until it fits WIDTH: the scopes of its template
   arguments, inner arguments, then its own outer scopes and those of its
   parameters.  The result may still be wider.  */
const char *abridge_name (struct arena *arena, const char *name,
                          const struct differences *differences, size_t width);

/* Likewise for a CONTEXT.  A stack loses its outer frames first.  */
const char *abridge_context (struct arena *arena, const char *context,
                             size_t width);

/* These abridge, and then cut characters until the result fits.  */
const char *shorten_name (struct arena *arena, const char *name,
                          const struct differences *differences, size_t width);
const char *shorten_context (struct arena *arena, const char *context,
                             const struct differences *differences,
                             size_t width);

/* Return "FILE:LINE", less as many directories as it takes to fit WIDTH, or ""
   if PLACE has no file.  Those that tell it from another file stay, so the
   result may still be wider.  A "+" follows if the row has other sites.  */
const char *abridge_place (struct arena *arena, const struct place *place,
                           size_t width);

#endif
