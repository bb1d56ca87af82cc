/* What the command says about itself.  */

#include "tool/commands/help.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tool/support/messages.h"

enum
{
  HELP_COLUMN = 28,
  HELP_WIDTH = 79 - HELP_COLUMN
};

static _Noreturn void
finish (void)
{
  if (fflush (stdout) != 0 || ferror (stdout))
    fatal ("cannot write to standard output: %s", strerror (errno));
  exit (EXIT_SUCCESS);
}

static void
print_option (const struct option_info *option)
{
  const char *text = option->help;
  int column = option->letter ? printf ("  -%c, ", option->letter)
                              : printf ("      ");

  column += printf ("--%s", option->name);
  if (option->argument)
    column += printf ("=%s", option->argument);
  for (; strlen (text) > HELP_WIDTH; column = 0)
    {
      const char *space = memrchr (text, ' ', HELP_WIDTH + 1);

      printf ("%*s%.*s\n", HELP_COLUMN - column, "", (int)(space - text),
              text);
      text = space + 1;
    }
  printf ("%*s%s\n", HELP_COLUMN - column, "", text);
}

static void
print_overview (void)
{
  for (const struct command *command = command_table; command->name; command++)
    printf ("%s dyncount %s %s\n",
            command == command_table ? "Usage:" : "  or: ", command->name,
            command->usage);
  puts ("Show what programs built with the dyncount plugin have counted.\n\n"
        "Commands:");
  for (const struct command *command = command_table; command->name; command++)
    printf ("  %-10s%s\n", command->name, command->help);
  puts ("'dyncount help COMMAND' has the options of one, and an example.");
}

void
print_help (const struct command *command)
{
  if (command)
    printf ("Usage: dyncount %s %s\n%c%s.\n", command->name, command->usage,
            toupper ((unsigned char)*command->help), command->help + 1);
  else
    print_overview ();
  if (!command || strstr (command->help, "PATH")
      || strstr (command->usage, "PATH"))
    puts (
        "\n"
        "A PATH is a data file, a directory of them, a JSON report, or - for\n"
        "standard input.  Programs keep data files where DYNCOUNT_DATA says.");
  puts ("\nOptions:");
  for (const struct option_info *option = option_table; option->name; option++)
    if (!command || option_is_taken (option, command->takes))
      print_option (option);
  if (command)
    printf ("\nExample:\n  dyncount %s %s\n", command->name, command->example);
  else
    puts (
        "\n"
        "Exit status is 0 if all is well, 1 if a limit is exceeded, "
        "and 2 on\n"
        "trouble.  run exits as COMMAND did, or with 125 to 127 as env does.");
  finish ();
}

void
print_version (void)
{
  puts ("dyncount " DYNCOUNT_VERSION "\n"
        "License MIT.\n"
        "This is free software: you are free to change and redistribute it.\n"
        "There is NO WARRANTY, to the extent permitted by law.");
  finish ();
}

/* Print the words that OPTION accepts in a command that TAKES these.  */
static void
print_values (const struct option_info *option, unsigned takes)
{
  struct options options = { .takes = takes };

  for (size_t i = 0; option->word (i); i++)
    if (!option->obey (&options, option->word (i)))
      puts (option->word (i));
}

void
print_completions (char *const *words)
{
  const struct command *command = words[0] ? command_named (words[0]) : NULL;

  for (const struct command *each = command_table; !words[0] && each->name;
       each++)
    puts (each->name);
  for (const struct option_info *option = option_table;
       command && option->name; option++)
    if (!option_is_taken (option, command->takes))
      continue;
    else if (!words[1])
      printf ("--%s%s\n", option->name, option->argument ? "=" : "");
    else if (option->word && strcmp (words[1], option->name) == 0)
      print_values (option, command->takes);
  finish ();
}
