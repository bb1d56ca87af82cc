/* Running a command so that its processes leave data files.  */

#ifndef DYNCOUNT_TOOL_COMMANDS_RUN_H
#define DYNCOUNT_TOOL_COMMANDS_RUN_H

#include "tool/commands/options.h"

/* Takes the DIRECTORY of the data files, which is removed afterwards.  */
typedef void run_reader (struct options *options, char *directory, void *data);

/* Run the command ARGV, set *STATUS as waitpid does, call READER and return 0.
   If it cannot start, return why, as an errno value.  The signals that were
   passed on to it stay blocked.  */
int run_counted (struct options *options, char **argv, int *status,
                 run_reader *reader, void *data);

#endif
