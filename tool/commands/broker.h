/* Opening data files for the processes of `run' that cannot: see abi/broker.h.
 */

#ifndef DYNCOUNT_TOOL_COMMANDS_BROKER_H
#define DYNCOUNT_TOOL_COMMANDS_BROKER_H

/* Start to listen for requests about DIRECTORY, and tell the environment
   where.  Return a descriptor that is readable when there is one.  */
int broker_start (const char *directory);

/* Answer the requests that have come.  */
void broker_serve (void);

void broker_stop (void);

#endif
