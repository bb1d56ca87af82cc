/* The dyncount command: reading the command line.  */

#include <getopt.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#include "tool/commands/help.h"
#include "tool/input/inputs.h"
#include "tool/support/messages.h"

/* getopt knows an option without a letter by its index plus this.  */
enum
{
  FIRST_LONG_CODE = 256
};

static const struct command *
known_command (const char *name)
{
  if (!command_named (name))
    usage_error ("unknown command '%s': expected run, report, top, annotate, "
                 "diff, check, growth, on or off",
                 name);
  return command_named (name);
}

static const struct command *
find_command (char *const *words)
{
  const char *name = words[0];

  if (!name)
    usage_error ("missing command");
  if (strcmp (name, "--help") == 0 || strcmp (name, "-h") == 0)
    print_help (NULL);
  if (strcmp (name, "--version") == 0)
    print_version ();
  if (strcmp (name, "--complete") == 0)
    print_completions (words + 1);
  if (strcmp (name, "help") == 0)
    {
      if (words[1] && words[2])
        usage_error ("help takes at most one command");
      print_help (words[1] && *words[1] != '-' && strcmp (words[1], name) != 0
                      ? known_command (words[1])
                      : NULL);
    }
  return known_command (name);
}

/* Entries of one name have one code.  */
static int
code_of (const struct option_info *option)
{
  while (option > option_table && strcmp (option[-1].name, option->name) == 0)
    option--;
  return option->letter ? option->letter
                        : FIRST_LONG_CODE + (int)(option - option_table);
}

/* Return the table of options as getopt needs it.  The caller frees it.  */
static struct option *
list_long_options (void)
{
  size_t count = 0;

  while (option_table[count].name)
    count++;

  struct option *list = XCNEWVEC (struct option, count + 1);
  for (size_t i = 0; i < count; i++)
    list[i] = (struct option){ .name = option_table[i].name,
                               .has_arg = option_table[i].argument
                                              ? required_argument
                                              : no_argument,
                               .val = code_of (&option_table[i]) };
  return list;
}

/* Obey the option for which getopt gave CODE.  WORD is the last it read.  */
static void
obey_option (struct options *options, const struct command *command, int code,
             const char *word)
{
  const struct option_info *option = option_table;

  if (code == ':')
    usage_error ("option '%s' requires an argument", word);
  if (code == '?' && optopt > 0 && optopt < FIRST_LONG_CODE)
    usage_error ("unrecognized option '-%c'", optopt);
  if (code == '?')
    usage_error ("unrecognized option '%s'", word);
  if (code == 'h')
    print_help (command);
  while (code_of (option) != code)
    option++;
  while (!option_is_taken (option, command->takes) && option[1].name
         && code_of (option + 1) == code)
    option++;
  if (!option->obey)
    print_version ();
  if (!option_is_taken (option, command->takes))
    usage_error ("%s does not take --%s", command->name, option->name);

  const char *expected = option->obey (options, optarg);
  if (expected)
    usage_error ("invalid argument '%s' for --%s: expected %s", optarg,
                 option->name, expected);
}

static void
complain_of_variable (const char *variable, const char *value,
                      const char *expected)
{
  complain ("ignoring %s=%s: expected %s", variable, value, expected);
}

/* Read the arguments of COMMAND, whose name is ARGV[0].  */
static void
read_arguments (struct options *options, const struct command *command,
                int argc, char **argv)
{
  /* The options of `run' end where its command starts.  */
  const char *letters = command->takes & TAKES_RUN ? "+:ho:" : ":ho:";
  struct option *list = list_long_options ();

  *options = (struct options){ .takes = command->takes,
                               .view = report_view_from_environment (
                                   complain_of_variable),
                               .filter.max_count = UINT64_MAX,
                               .delay_millionths = MILLION };
  options->view.stacks.data = &options->filter;
  for (int code; (code = getopt_long (argc, argv, letters, list, NULL)) != -1;)
    obey_option (options, command, code, argv[optind - 1]);
  free (list);
  options->operands = argv + optind;
  options->operand_count = (size_t)(argc - optind);
  if (options->operand_count < command->least_operands
      || options->operand_count > command->most_operands)
    usage_error ("%s needs %s", command->name, command->operands);
}

/* When memory runs out libiberty would exit with 1, which means growth.  */
static void
exit_in_trouble (void)
{
  exit (fatal_status);
}

int
main (int argc, char **argv)
{
  static struct options options;

  xmalloc_set_program_name ("dyncount");
  xatexit (exit_in_trouble);
  if (_setjmp (last_resort.target) != 0)
    fatal ("%s", last_resort.cause);

  const struct command *command = find_command (argv + (argc > 0));
  if (command->takes & TAKES_RUN)
    fatal_status = EXIT_RUN_TROUBLE;
  read_arguments (&options, command, argc - 1, argv + 1);
  return command->perform (&options);
}
