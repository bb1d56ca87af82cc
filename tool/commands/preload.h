/* Having the programs that the command starts follow their heaps.  */

#ifndef DYNCOUNT_TOOL_COMMANDS_PRELOAD_H
#define DYNCOUNT_TOOL_COMMANDS_PRELOAD_H

/* Set DYNCOUNT_HEAP, and put the libraries first in LD_PRELOAD.  */
void preload_heap_library (void);

#endif
