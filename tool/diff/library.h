/* Telling the C++ library from the user's code.  */

#ifndef DYNCOUNT_TOOL_DIFF_LIBRARY_H
#define DYNCOUNT_TOOL_DIFF_LIBRARY_H

#include "report/rows/stacks.h"

bool is_library_function (const char *name);

/* Return STACK without the frames of the C++ library at its end, unless it has
   no others.  Set *CALLEE to the first of those, or to null.  */
const struct stack *users_frame (const struct stack *stack,
                                 const char **callee);

#endif
