/* The commands.  */

#ifndef DYNCOUNT_TOOL_COMMANDS_COMMANDS_H
#define DYNCOUNT_TOOL_COMMANDS_COMMANDS_H

#include "tool/commands/options.h"

enum
{
  EXIT_GROWTH = 1, /* A gate has found too much.  */
  /* The status of `run' when the trouble is its own, as with env and nice.  */
  EXIT_RUN_TROUBLE = 125
};

struct command
{
  const char *name;
  int (*perform) (struct options *options); /* Returns the exit status.  */
  unsigned takes;                           /* Its option_sets.  */
  size_t least_operands, most_operands;
  const char *operands; /* What it needs, for a complaint.  */
  const char *usage, *help, *example;
};

/* It ends in one without a name.  */
extern const struct command command_table[];

/* Return the command called NAME, or null.  */
const struct command *command_named (const char *name);

int command_run (struct options *options);
int command_report (struct options *options);
int command_top (struct options *options);
int command_annotate (struct options *options);
int command_diff (struct options *options);
int command_check (struct options *options);
int command_growth (struct options *options);
int command_on (struct options *options);
int command_off (struct options *options);

#endif
