/* Following operator new and operator delete.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_OPERATORS_H
#define DYNCOUNT_RUNTIME_HEAP_OPERATORS_H

#include "runtime/heap/library.h"

/* The operators whose calls are to be redirected have a function here.  It
   ends with a null name.  */
extern struct own_entry operator_entries[];

/* If operator new is that of an allocator such as jemalloc, which does not
   call malloc, this is the function.  Otherwise it is null.  */
extern const void *allocators_new;

/* Fill in those two.  */
void find_operators (void);

/* The call to operator new that is under way, until it calls malloc.  */
extern THREAD_LOCAL struct open_new
{
  const char *name; /* Null if there is none.  */
  size_t size, alignment;
} open_new;

#endif
