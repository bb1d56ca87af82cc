/* Telling the C++ library from the user's code.  */

#include "tool/diff/library.h"

#include <string.h>

bool
is_library_function (const char *name)
{
  return strncmp (name, "std::", strlen ("std::")) == 0
         || strncmp (name, "__gnu_cxx::", strlen ("__gnu_cxx::")) == 0
         || strncmp (name, "operator new", strlen ("operator new")) == 0;
}

const struct stack *
users_frame (const struct stack *stack, const char **callee)
{
  const struct stack *frame = stack;

  for (*callee = NULL; frame && is_library_function (frame->name);
       frame = frame->parent)
    *callee = frame->function;
  if (!frame)
    *callee = NULL;
  return frame ? frame : stack;
}
